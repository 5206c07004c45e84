"""Days counted from today or from another day: in 3 weeks, the last 7 days, 春节前三天."""

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import TODAY, Days, Weekday
from retinue_agents.language.time.grammar.periods import PERIODS
from retinue_agents.language.time.lengths import Length, Unit
from retinue_agents.language.time.portions import Around
from retinue_agents.language.time.relations import Counted, Rolling, Shifted, Stretch


def _after(length: Length, base: Days) -> Days | None:
    return None if length.seconds or length.unit == "second" else Shifted(base, length)


def _after_day(base: Days, length: Length) -> Days | None:
    """After a longer period, 前三天 is its first three days instead."""
    return _after(length, base) if base.grain == "day" else None


def _unit_after(unit: Unit, sign: int, base: Days) -> Days | None:
    """The day after Friday is a day, and the week after Easter a whole week."""
    day = _after(Length.of(sign, unit), base)
    return Around(day, unit) if day and unit in PERIODS else day


def _weekday_after(count: int | None, weekday: int, sign: int, base: Days) -> Days:
    return Counted(Weekday(weekday), sign * (count or 1), base)


def _week_on(unit: Unit, day: Days) -> Days | None:
    """A week on Friday, a fortnight tomorrow."""
    return _after_day(day, Length.of(1, unit)) if unit in ("week", "fortnight") else None


def _stretch(length: Length, start: Days) -> Days | None:
    return None if length.seconds else Stretch(start, length)


def _rolling(sign: int, length: Length) -> Days | None:
    return Rolling(length, sign) if length.unit not in ("minute", "second") else None


RULES = (
    Rule("Days", "the? Rolling de|ge? Term|Vague", _rolling),
    Rule("Days", "the? Small Rolling Unit", lambda n, sign, u: _rolling(sign, Length.of(n, u))),
    Rule("Days", "the? latest Unit", lambda unit: _rolling(-1, Length.of(1, unit))),
    Rule("Days", "these Term|Vague", lambda length: Rolling(length, None, with_today=True)),
    Rule("Days", "Offset", lambda length: _after(length, TODAY)),
    Rule("Days", "for Length from Days", _stretch),
    Rule("Days", "for? Length starting Days", _stretch),
    Rule("Days", "from? Days onwards de|lasting? Term", lambda day, n: _stretch(n, day)),
    Rule("Days", "Length from|after Days", _after),
    Rule("Days", "a Unit on? Days", _week_on),
    Rule("Days", "Length before Days", lambda length, base: _after(length * -1, base)),
    Rule("Days", "Days de? qian Term", lambda base, length: _after_day(base, length * -1)),
    Rule("Days", "Days de? hou Term", _after_day),
    Rule("Days", "Days de? later HanOrdinal Unit", lambda d, n, u: _after_day(d, Length.of(n, u))),
    Rule("Days", "the? Unit after Days", lambda unit, base: _unit_after(unit, 1, base)),
    Rule("Days", "the? Unit before Days", lambda unit, base: _unit_after(unit, -1, base)),
    Rule("Days", "the? Ordinal? Weekday after Days", lambda n, d, b: _weekday_after(n, d, 1, b)),
    Rule("Days", "the? Ordinal? Weekday before Days", lambda n, d, b: _weekday_after(n, d, -1, b)),
    Rule("Days", "Small Weekday|Weekdays later", lambda n, day: Counted(Weekday(day), n)),
    Rule("Days", "in Small Weekdays", lambda n, day: Counted(Weekday(day), n)),
    Rule("Days", "Small Weekday|Weekdays ago", lambda n, day: Counted(Weekday(day), -n)),
)
