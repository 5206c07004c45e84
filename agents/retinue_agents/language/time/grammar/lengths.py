"""Lengths of time: 20 min, an hour and a half, 一个半小时, 1h30."""

from fractions import Fraction

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.lengths import Length, Unit

_HALF = Fraction(1, 2)


def _counted(amount: Fraction | int, unit: Unit) -> Length | None:
    """2027年 is a year, not a length."""
    return None if unit == "year" and amount > 100 else Length.of(amount, unit)


def _sum(larger: Length, smaller: Length) -> Length | None:
    fits = smaller.roughly < Length.of(1, larger.unit).roughly
    return larger + smaller if fits else None


def _and_a_half(length: Length) -> Length:
    return length + Length.of(_HALF, length.unit)


def _with_minutes(length: Length, minutes: int) -> Length | None:
    return length + Length.of(minutes, "minute") if length.unit == "hour" else None


def _quarters(count: int | None) -> Length:
    return Length.of(15 * (count or 1), "minute")


def _quarters_of(count: int | None, unit: Unit) -> Length | None:
    return _quarters(count) if unit == "hour" else None


def _brief(amount: Fraction | int, unit: Unit) -> Length | None:
    """2h is a length wherever it stands; 5m and 3d are that only after a word such as "in"."""
    return Length.of(amount, unit) if unit == "hour" and amount <= 12 else None


RULES = (
    # A Term is a length that cannot be mistaken for anything else.
    Rule("Term", "Amount ge|dash|more? Unit", _counted),
    Rule("Term", "a Unit", lambda unit: Length.of(1, unit) if unit == "hour" else None),
    Rule("Term", "Amount BriefUnit", _brief),
    Rule("Term", "Small ke", _quarters),
    Rule("Term", "a? Small? dash? quarter of? a Unit", _quarters_of),
    Rule("Term", "a quarter Unit", lambda unit: _quarters_of(1, unit)),
    Rule("Term", "Length and a half", _and_a_half),
    Rule("Term", "Unit and a half", lambda unit: Length.of(1 + _HALF, unit)),
    Rule("Term", "Term half", _and_a_half),
    Rule("Term", "Term and|comma|oh? Length", _sum),
    Rule("Term", "Amount h Minute", lambda h, m: _with_minutes(Length.of(h, "hour"), m)),
    Rule("Length", "Term", same),
    Rule("Length", "a|another Unit", lambda unit: Length.of(1, unit)),
    Rule("Length", "a Unit and Length", lambda unit, rest: _sum(Length.of(1, unit), rest)),
    Rule("Length", "another Term", same),
    Rule("Length", "Amount BriefUnit", _counted),
    Rule("Length", "Term and Minute", _with_minutes),
    Rule("Vague", "a? Few ge? Unit", Length.of),
    # An Offset is a length away from now, with its sign.
    Rule("Offset", "in|after about? Length time|later?", same),
    Rule("Offset", "in Term Minute", _with_minutes),
    Rule("Offset", "elapse ge? Length later?", same),
    Rule("Offset", "about? Length later", same),
    Rule("Offset", "about? Length ago", lambda length: length * -1),
    Rule("Offset", "in? Length from_this_moment", lambda n: n + Length.of(0, "second")),
)
