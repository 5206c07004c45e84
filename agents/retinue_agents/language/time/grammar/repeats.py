"""Repeats: every other Tuesday, weekdays, 每月最后一天, the 1st of every month."""

from functools import partial

from retinue_agents.language.time.almanac import Lunar, LunarDay
from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import Days, Each, Weekday
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.grammar.periods import edge, nth
from retinue_agents.language.time.lengths import Length, Unit
from retinue_agents.language.time.portions import Nth, Place, WeekPart
from retinue_agents.language.time.repeats import Repeat


def _every(count: int, unit: Unit) -> Repeat | None:
    return Repeat.every(Length.of(count, unit))


def _on(days: tuple[Days, ...], interval: int = 1) -> Repeat | None:
    cycle = days[0].cycle
    return Repeat(cycle, interval).falling_on(days) if cycle else None


def _skipping(length: Length) -> Repeat | None:
    """每隔一天 is every other day, though 每隔两天 and 每隔一小时 are said for what they count."""
    repeat = Repeat.every(length)
    is_alternate = repeat and repeat.interval == 1 and not length.seconds
    return Repeat.every(length * 2) if is_alternate else repeat


def _week_part(name: str) -> Repeat:
    return Repeat.weekly_on(WeekPart(Each("week"), name), workdays=name == "workdays")


def _at_place(repeat: Repeat, place: Place) -> Repeat | None:
    days = nth(place, Each(repeat.unit))
    return repeat.falling_on((days,)) if days else None


def _at_edge(repeat: Repeat, name: str) -> Repeat | None:
    days = edge(name, Each(repeat.unit))
    return repeat.falling_on((days,)) if days else None


def _at_weeks(first: int, second: int, weekday: int, repeat: Repeat) -> Repeat | None:
    """The first and third Monday."""
    places = (Place(index, weekday=weekday) for index in (first, second))
    return repeat.falling_on(tuple(Nth(Each("month"), place) for place in places))


def _lunar_days(*days: int) -> tuple[Days, ...] | None:
    """Not every month has a 30th."""
    named = tuple(LunarDay(day) for day in days)
    return named if all(each.day < 30 for each in named) else None


def _on_lunar_date(repeat: Repeat, month: int, day: int) -> Repeat | None:
    return repeat.falling_on((Lunar(month, day),)) if day <= 30 else None


def _of_its_unit(repeat: Repeat, period: Days) -> Repeat | None:
    """Every last Friday of the month."""
    return repeat if repeat.unit == period.grain else None


RULES = (
    Rule("Repeat", "every ge? DaysList", _on),
    Rule("Repeat", "every Weekday WeekdayDigits", lambda day, more: _on((Weekday(day), *more))),
    Rule("Repeat", "every other DaysList", lambda days: _on(days, 2)),
    Rule("Repeat", "other|skipping DaysList", lambda days: _on(days, 2)),
    Rule("Repeat", "every ge? Unit", lambda unit: _every(1, unit)),
    Rule("Repeat", "every Length", Repeat.every),
    Rule("Repeat", "every other Unit", lambda unit: _every(2, unit)),
    Rule("Repeat", "every Ordinal Unit", _every),
    Rule("Repeat", "every OrdinalDate", lambda day: _on((day,))),
    Rule("Repeat", "every Place", lambda place: _at_place(Repeat("month"), place)),
    Rule("Repeat", "skipping Unit", lambda unit: _every(2, unit)),
    Rule("Repeat", "skipping Length", _skipping),
    Rule("Repeat", "on? WeekParts", _week_part),
    Rule("Plural", "Weekdays", lambda day: (Weekday(day),)),
    Rule("Plural", "Plural and|comma|slash? Weekdays|Weekday", lambda days, d: (*days, Weekday(d))),
    Rule("Repeat", "on? Plural", _on),
    Rule("Repeat", "Length Small times", lambda turn, n: Repeat.every(turn) if n == 1 else None),
    Rule("Repeat", "Repeat de|on|comma? Place", _at_place),
    Rule("Repeat", "on? Place of|in? Repeat", lambda place, repeat: _at_place(repeat, place)),
    Rule("Repeat", "Repeat de? HanEdge", _at_edge),
    Rule("Repeat", "at? the? Edge of Repeat", lambda name, repeat: _at_edge(repeat, name)),
    Rule("Repeat", "on? OrdinalDate of Repeat", lambda day, repeat: repeat.falling_on((day,))),
    Rule("Repeat", "on? Index and Index Weekday of Repeat", _at_weeks),
    Rule("Repeat", "every Index and Index Weekday", partial(_at_weeks, repeat=Repeat("month"))),
    Rule("LunarDays", "lunar? new_and_full_moon", lambda: _lunar_days(1, 15)),
    Rule("LunarDays", "lunar? chu DayNumber", _lunar_days),
    Rule("LunarDays", "lunar DayNumber day_mark?", _lunar_days),
    Rule("LunarDays", "lunar? chu DayNumber and|comma? DayNumber", _lunar_days),
    Rule("Repeat", "lunar? Repeat de? LunarDays", lambda repeat, days: repeat.falling_on(days)),
    Rule("Repeat", "every LunarDays", _on),
    Rule("Repeat", "lunar Repeat LunarMonthName LunarDay", _on_lunar_date),
    Rule("Repeat", "lunar Repeat MonthNumber month_mark LunarDay", _on_lunar_date),
    Rule("Repeat", "Repeat of Period", _of_its_unit),
    Rule("Excepted", "except DaysList|Plural excepted?", same),
    Rule("Excepted", "except WeekParts", lambda name: _week_part(name).on),
    Rule("Excepted", "DaysList left_out", same),
    Rule("Repeat", "repeating Repeat", same),
    Rule("Repeat", "Repeat repeating", same),
)
