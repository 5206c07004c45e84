"""Checking the numbers and dates in a model's sentence against a report's own.

One reader takes the figures out of both the facts and the sentence. A figure must have the same
value and unit as one in the facts, and belong to what its clause speaks of.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal

from retinue_agents.language.money import currency_of, find_amounts
from retinue_agents.language.numbers import EN_NUMERAL, ZH_NUMERAL, parse_number
from retinue_agents.language.text import Span, fold
from retinue_agents.language.time import Direction, Period, Viewpoint, When, read_time
from retinue_agents.report.words import WORDS

Claim = tuple[Decimal | None, str]
"""A value and its unit. A value that cannot be read matches nothing."""

_NUMBER = re.compile(f"[0-9]+(?:[.,][0-9]+)*[k万亿千]?|{EN_NUMERAL}|{ZH_NUMERAL}")
_DIRECTIONS: tuple[Direction, ...] = ("past", "future")
_MONEY = "money"
_SUBJECTS = (
    *("spending", "refund", "income", "transfer", "net", "budget"),
    *("events", "done", "overdue", "open", "notes"),
)


@dataclass(frozen=True)
class Fact:
    about: str
    """The pattern `about_<this>` finds a clause that speaks of it."""
    text: str
    """Written by code, with no words of the user's and no date."""
    name: str = ""
    """The category, payee or title that it concerns."""
    earlier: bool = False
    """It is about the period before."""


@dataclass(frozen=True)
class Evidence:
    facts: list[Fact] = field(default_factory=list)
    periods: list[Period] = field(default_factory=list)
    """All that a summary may name. The first is the report's own."""
    currency: str = ""
    """What a bare $ or 元 means."""


def holds(sentence: str, evidence: Evidence, viewpoint: Viewpoint) -> bool:
    text = fold(sentence)
    names = sorted({fold(fact.name) for fact in evidence.facts} - {""}, key=len, reverse=True)
    rest = text
    for name in filter(_has_letters, names):  # 7-Eleven claims no number
        rest = _blanked(rest, _places(name, rest))
    dateless = _without_known_dates(rest, evidence, viewpoint)
    if dateless is None or WORDS["uncheckable"].search(dateless):
        return False
    facts = evidence.facts
    for clause in _clauses(dateless):
        named = [fact for fact in evidence.facts if _places(fold(fact.name), clause.of(text))]
        subject = named or _spoken_of(clause.of(rest), evidence)
        facts = facts if subject is None else subject
        looks_back = WORDS["looks_back"].search(clause.of(rest))
        fitting = (fact for fact in facts if looks_back or not fact.earlier)
        known = {claim for fact in fitting for claim in _known_from(fact, evidence)}
        if not _claims(clause.of(dateless), evidence.currency) <= known:
            return False
    return True


def _has_letters(name: str) -> bool:
    return any(letter.isalpha() and not letter.isnumeric() for letter in name)


def _places(name: str, text: str) -> list[Span]:
    whole = f"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])" if name.isascii() else re.escape(name)
    return [Span(*found.span()) for found in re.finditer(whole, text) if name]


def _blanked(text: str, spans: Iterable[Span]) -> str:
    """Positions are kept."""
    for start, end in spans:
        text = text[:start] + "_" * (end - start) + text[end:]
    return text


def _clauses(text: str) -> list[Span]:
    ends = [pause.end() for pause in WORDS["pause"].finditer(text)]
    return list(map(Span, [0, *ends], [*ends, len(text)]))


def _spoken_of(clause: str, evidence: Evidence) -> list[Fact] | None:
    """None if the clause names no subject, and so goes on with that of the one before."""
    subjects = [each for each in _SUBJECTS if WORDS[f"about_{each}"].search(clause)]
    totals = [fact for fact in evidence.facts if fact.about in subjects and not fact.name]
    return totals if subjects else None


def _without_known_dates(text: str, evidence: Evidence, viewpoint: Viewpoint) -> str | None:
    """None if it names a time that the report does not."""
    # "This week" and "3 March" are read as of the report's own days.
    own = evidence.periods[0]
    day = min(max(viewpoint.now.date(), own.first), own.last)
    noon = datetime.combine(day, time(12), viewpoint.now.tzinfo)
    then = Viewpoint(noon, viewpoint.week_start, viewpoint.month_first)
    readings = [read_time(text, then, direction) for direction in _DIRECTIONS]
    if all(reading.problem for reading in readings):
        return None

    def is_known(when: When) -> bool:
        return when.days in evidence.periods and not (when.start or when.rrule)

    whens = [when for reading in readings for when in reading.whens]
    known = {span for when in whens if is_known(when) for span in when.spans}
    if any(span not in known for when in whens for span in when.spans):
        return None
    return _blanked(text, known)


def _known_from(fact: Fact, evidence: Evidence) -> set[Claim]:
    """A change may also be quoted with no direction, and an amount with no currency."""
    claims = _claims(fold(fact.text), evidence.currency)
    changes = {(value, "%") for value, unit in claims if unit.startswith("%")}
    amounts = {(value, "") for value, unit in claims if unit == _MONEY + evidence.currency}
    return {claim for claim in claims | changes | amounts if claim[0] is not None}


def _claims(text: str, home_currency: str) -> set[Claim]:
    amounts = [amount for amount in find_amounts(text) if amount.explicit]
    claims: set[Claim] = {
        (amount.value, _MONEY + (currency_of(amount, home_currency) or "")) for amount in amounts
    }
    text = WORDS["no_number"].sub("_", _blanked(text, (amount.span for amount in amounts)))
    claims |= {(parse_number(n[0]), _unit(text, n.end())) for n in _NUMBER.finditer(text)}
    stray = any(letter.isnumeric() for letter in _NUMBER.sub("", text))
    return claims | {(None, "")} if stray else claims


def _unit(text: str, position: int) -> str:
    if WORDS["percent"].match(text, position):
        return "%" + "".join(way for way in ("rise", "fall") if WORDS[way].search(text))
    return "hours" if WORDS["hours"].match(text, position) else ""
