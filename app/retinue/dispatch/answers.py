"""Telling whether a sentence answers an open question."""

from typing import get_args

from retinue.dispatch.words import WORDS
from retinue_agents.kit import Choice, Clause, Question
from retinue_agents.language.data import word_list
from retinue_agents.language.money import find_currency
from retinue_agents.language.numbers import parse_number
from retinue_agents.language.text import Language, Span, fold, without
from retinue_agents.language.time import Direction, Viewpoint, When, read_time

_PART_OF_DAY_HOURS = 3
_BARE_HOUR: dict[Language, str] = {"en": "at {}", "zh": "{}点"}


def is_yes(sentence: Clause) -> bool:
    return WORDS["yes"].fullmatch(sentence.folded) is not None


def is_no(sentence: Clause) -> bool:
    return WORDS["no"].fullmatch(sentence.folded) is not None


def chosen(question: Question, sentence: Clause, viewpoint: Viewpoint) -> Choice | None:
    """The one choice that the sentence names, by its place or by what its label says."""
    choices = question.choices
    sentence = Clause(without(sentence.text, WORDS.spans("counter", sentence.folded)))
    places = {str(number): choice for number, choice in enumerate(choices, 1)}
    words = _core(sentence, [])
    if words in places:
        return places[words]
    ordinals = [*zip(word_list("dialogue")["ordinals"], choices, strict=False)]
    for pattern, choice in [*ordinals, *(("{last}", last) for last in choices[-1:])]:
        if WORDS.compile(pattern).fullmatch(words):
            return choice
    named = [choice for choice in choices if _describes(sentence, Clause(choice.label), viewpoint)]
    return named[0] if len(named) == 1 else None


def _describes(sentence: Clause, label: Clause, viewpoint: Viewpoint) -> bool:
    """Whether the label has each of the sentence's times, numbers and words."""
    figures = [*sentence.times, *(amount.span for amount in sentence.amounts)]
    words = _core(sentence, figures).split()
    if not all(word in label.folded for word in words):
        return False
    labelled = read_time(label.text, viewpoint, "future").whens
    labelled += read_time(label.text, viewpoint, "past").whens
    numbers = {amount.value for amount in label.amounts}
    numbers |= {when.clock.hour % 12 or 12 for when in labelled if when.clock}
    has_times = not sentence.times or any(
        _is_within(candidate, said)
        for direction in get_args(Direction)
        for said in read_time(sentence.text, viewpoint, direction).whens
        for candidate in labelled
    )
    has_numbers = all(amount.value in numbers for amount in sentence.amounts)
    return bool(words or figures) and has_times and has_numbers


def _is_within(candidate: When, said: When) -> bool:
    days, day = said.days, candidate.days and candidate.days.first
    if said.names_day and not (days and day and days.first <= day <= days.last):
        return False
    if said.clock is None:
        return said.names_day
    if candidate.clock is None:
        return False
    hours_apart = abs(candidate.clock.hour - said.clock.hour)
    if said.rough:
        return hours_apart <= _PART_OF_DAY_HOURS
    same_hour = hours_apart == 0 or (said.open_half and hours_apart == 12)
    return same_hour and candidate.clock.minute == said.clock.minute


def bare_answer(
    question: Question, asked_about: str, sentence: Clause, language: Language
) -> str | None:
    """The time, amount or currency that was asked for, if the sentence holds nothing else new."""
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
    if not spans or any(word not in fold(asked_about) for word in _core(sentence, spans).split()):
        return None
    return sentence.text[min(spans).start : max(span.end for span in spans)]


def resumed(question: Question, asked_about: str, answer: str, *, addressed: bool) -> Clause:
    opening = asked_about if question.resume is None else question.resume
    text = f"{opening} {answer}".lstrip()
    return Clause(text, answer=Span(len(text) - len(answer), len(text)), addressed=addressed)


def _core(sentence: Clause, spans: list[Span]) -> str:
    return without(sentence.folded, [*spans, *WORDS.spans("filler", sentence.folded)])
