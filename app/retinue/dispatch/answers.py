"""Telling whether a sentence answers an open question."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import get_args

from retinue.dispatch.words import WORDS
from retinue_agents.kit import Choice, Clause, Question
from retinue_agents.language.data import word_list
from retinue_agents.language.money import find_currency
from retinue_agents.language.numbers import parse_number
from retinue_agents.language.small_talk import content_words, trimmed
from retinue_agents.language.text import Language, Span, fold, without
from retinue_agents.language.time import Direction, Viewpoint, When, read_time

_PART_OF_DAY_HOURS = 3
_BARE_HOUR: dict[Language, str] = {"en": "at {}", "zh": "{}点"}


def is_yes(sentence: Clause) -> bool:
    """Small talk may hide a doubt, as in "maybe ok", so it counts only after a firm yes."""
    is_plain = WORDS["yes"].search(sentence.folded) and WORDS["only_yes"].match(sentence.folded)
    return bool(is_plain) or (opens_with_firm_yes(sentence) and _says_only(sentence, "yes"))


def opens_with_firm_yes(sentence: Clause) -> bool:
    """As in "yes, they were duplicates", and not in "yes, but keep one"."""
    return bool(WORDS["yes"].match(sentence.folded)) and not any(
        WORDS[term].search(sentence.folded) for term in ("no", "reservation")
    )


def is_hesitation(sentence: Clause) -> bool:
    """It neither answers nor asks for anything else."""
    return not _content(sentence, WORDS.spans("hesitation", sentence.folded))


def declines(sentence: Clause, question: Question | None) -> bool:
    if question and question.takes_no and not WORDS["call_off"].search(sentence.folded):
        return False
    return _says_only(sentence, "no")


def _says_only(sentence: Clause, term: str) -> bool:
    spans = WORDS.spans(term, sentence.folded)
    return bool(spans) and not _content(sentence, spans)


def chosen(question: Question, sentence: Clause, viewpoint: Viewpoint) -> list[Choice]:
    """One, or for "both" all the records on offer. "Not the first" of two is the second."""
    choices = question.choices
    found = WORDS.spans("rejection", sentence.folded)
    labels = fold(question.with_choices)  # which may hold a "not" of their own
    rejections = [span for span in found if span.of(sentence.folded) not in labels]
    if not rejections and _says_only(sentence, "every_one"):
        return [choice for choice in choices if "id" in choice.args]
    if named := _named(choices, Clause(without(sentence.text, rejections)), viewpoint):
        return [named]
    rejected = _named(choices, sentence, viewpoint) if rejections else None
    others = [choice for choice in choices if choice is not rejected]
    return others if rejected and len(others) == 1 else []


def _named(choices: Sequence[Choice], sentence: Clause, viewpoint: Viewpoint) -> Choice | None:
    """The one choice that the sentence names, by its place or by what its label says."""
    ordinals = [*zip(word_list("dialogue")["ordinals"], choices, strict=False)]
    counters = WORDS.spans("counter", sentence.folded)
    for pattern, choice in [*ordinals, *(("{last}", last) for last in choices[-1:])]:
        place = WORDS.compile(pattern).search(sentence.folded)
        if place and not _content(sentence, [Span(*place.span()), *counters]):
            return choice
    sentence = Clause(without(sentence.text, counters))
    places = {str(number): choice for number, choice in enumerate(choices, 1)}
    if choice_at := places.get(" ".join(_content(sentence, []))):
        return choice_at
    named = [choice for choice in choices if _describes(sentence, Clause(choice.label), viewpoint)]
    return named[0] if len(named) == 1 else None


def _describes(sentence: Clause, label: Clause, viewpoint: Viewpoint) -> bool:
    """Whether the label has each of the sentence's times, numbers and words."""
    figures = sentence.figures
    words = _content(sentence, figures)
    if not all(word in label.folded for word in words):
        return False
    labelled = read_time(label.text, viewpoint, "future").whens
    labelled += read_time(label.text, viewpoint, "past").whens
    numbers = {amount.value for amount in label.amounts}
    numbers |= {Decimal(when.clock.hour % 12 or 12) for when in labelled if when.clock}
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
    figures = sentence.figures
    if question.expects == "currency" and (currency := find_currency(sentence.text)):
        figures = sorted([currency[1], *figures])
    elif question.expects == "time" and not sentence.times:
        hour = trimmed(sentence.text)
        return _BARE_HOUR[language].format(hour) if parse_number(fold(hour)) is not None else None
    elif question.expects != "time" and not (question.expects == "money" and sentence.amounts):
        return None
    repeated = WORDS.spans("repeats_request", sentence.folded)
    if any(word not in fold(asked_about) for word in _content(sentence, figures + repeated)):
        return None
    # "There is no 31st? The 30th, then."
    meant = [s for s in figures if not WORDS["rejecting"].search(sentence.folded, 0, s.start)]
    return " ".join(span.of(sentence.text) for span in meant or figures)


def before_request(sentence: Clause) -> tuple[Clause, Clause] | None:
    """The two sides of "40, and remind me at 6", if the first may be an answer."""
    for pause in WORDS.spans("firm_break", sentence.folded):
        if not sentence.is_inside_figure(pause.start):
            answer = replace(sentence, text=sentence.text[: pause.start].strip())
            request = replace(sentence, text=sentence.text[pause.end :].strip())
            # In "tomorrow, dentist at 3", the day is the dentist's.
            turns = not answer.times or WORDS["turning_link"].search(pause.of(sentence.folded))
            return (answer, request) if answer.text and request.text and turns else None
    return None


def resumed(question: Question, asked_about: str, answer: str, *, addressed: bool) -> Clause:
    opening = asked_about if question.resume is None else question.resume
    text = f"{opening} {answer}".lstrip()
    return Clause(text, answer=Span(len(text) - len(answer), len(text)), addressed=addressed)


def _content(sentence: Clause, leaving_out: list[Span]) -> list[str]:
    return content_words(without(sentence.folded, leaving_out))
