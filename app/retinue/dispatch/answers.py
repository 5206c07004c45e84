"""Telling whether a sentence answers an open question."""

from retinue.dispatch.words import WORDS
from retinue_agents.kit import Choice, Clause, Question
from retinue_agents.language.data import word_list
from retinue_agents.language.money import find_currency
from retinue_agents.language.numbers import parse_number
from retinue_agents.language.text import Language, Span, fold, without

_BARE_HOUR: dict[Language, str] = {"en": "at {}", "zh": "{}点"}


def is_yes(sentence: Clause) -> bool:
    return WORDS["yes"].fullmatch(sentence.folded) is not None


def is_no(sentence: Clause) -> bool:
    return WORDS["no"].fullmatch(sentence.folded) is not None


def chosen(question: Question, sentence: Clause) -> Choice | None:
    """The one choice that the sentence names, by its place or by words of its label."""
    choices, folded = question.choices, sentence.folded
    places = {str(number): choice for number, choice in enumerate(choices, 1)}
    words = _core(sentence, WORDS.spans("counter", folded))
    if words in places:
        return places[words]
    ordinals = [*zip(word_list("dialogue")["ordinals"], choices, strict=False)]
    for pattern, choice in [*ordinals, *(("{last}", last) for last in choices[-1:])]:
        if WORDS.compile(pattern).fullmatch(words):
            return choice
    named = [c for c in choices if words and all(word in fold(c.label) for word in words.split())]
    return named[0] if len(named) == 1 else None


def bare_answer(question: Question, sentence: Clause, language: Language) -> str | None:
    """The time, amount or currency that was asked for, if the sentence holds nothing else."""
    amounts = [amount.span for amount in sentence.amounts]
    spans: list[Span] = []
    if question.expects == "time":
        core = _core(sentence, [])
        if not sentence.times and parse_number(core) is not None:
            return _BARE_HOUR[language].format(core)
        spans = [*sentence.times, *amounts] if sentence.times else []
    elif question.expects == "money" and amounts:
        spans = [*amounts, *sentence.times]
    elif question.expects == "currency" and (currency := find_currency(sentence.text)):
        spans = [currency[1], *amounts]
    if not spans or _core(sentence, spans):
        return None
    return sentence.text[min(spans).start : max(span.end for span in spans)]


def resumed(question: Question, asked_about: str, answer: str, *, addressed: bool) -> Clause:
    opening = asked_about if question.resume is None else question.resume
    text = f"{opening} {answer}".lstrip()
    return Clause(text, answer=Span(len(text) - len(answer), len(text)), addressed=addressed)


def _core(sentence: Clause, spans: list[Span]) -> str:
    return without(sentence.folded, [*spans, *WORDS.spans("filler", sentence.folded)])
