"""Repeats: every other Tuesday, weekdays, 每月最后一天, the 1st of every month."""

from dataclasses import replace

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import Days, Each, Weekday
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.grammar.periods import nth
from retinue_agents.language.time.lengths import Length, Unit
from retinue_agents.language.time.portions import Edge, Nth, Place, WeekPart
from retinue_agents.language.time.repeats import Repeat, weekdays_of


def _every(count: int, unit: Unit) -> Repeat | None:
    return Repeat.every(Length.of(count, unit))


def _on(days: tuple[Days, ...], interval: int = 1) -> Repeat | None:
    cycle = days[0].cycle
    return Repeat(cycle, interval).falling_on(days) if cycle else None


def _skipping(length: Length) -> Repeat | None:
    """每隔一天 is every other day, though 每隔两天 and 每隔一小时 are said for what they count."""
    repeat = Repeat.every(length)
    return (
        replace(repeat, interval=2)
        if repeat and repeat.interval == 1 and not length.seconds
        else repeat
    )


def _week_part(name: str) -> Repeat:
    return Repeat.weekly_on(WeekPart(Each("week"), name), workdays=name == "workdays")


def _at_place(repeat: Repeat, place: Place) -> Repeat | None:
    days = nth(place, Each(repeat.unit))
    return days and repeat.falling_on((days,))


def _at_edge(repeat: Repeat, name: str) -> Repeat | None:
    return repeat.falling_on((Edge(Each(repeat.unit), name),))


def _at_weeks(repeat: Repeat, first: int, second: int, weekday: int) -> Repeat | None:
    """The first and third Monday."""
    places = (Place(index, weekday=weekday) for index in (first, second))
    return repeat.falling_on(tuple(Nth(Each("month"), place) for place in places))


def _except(repeat: Repeat, days: tuple[Days, ...]) -> Repeat | None:
    left_out = {Weekday(number) for day in days for number in weekdays_of(day)}
    every_day = tuple(map(Weekday, range(7))) if repeat == Repeat("day") else repeat.on
    kept = tuple(day for day in every_day if day not in left_out)
    return replace(repeat, unit="week", on=kept) if 0 < len(kept) < len(every_day) else None


RULES = (
    Rule("Repeat", "every ge? DaysList", _on),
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
    Rule(
        "Repeat", "Number times per Unit", lambda n, unit: _every(1, unit) if n.value == 1 else None
    ),
    Rule("Repeat", "Number times Repeat", lambda n, repeat: repeat if n.value == 1 else None),
    Rule("Repeat", "Repeat Number times", lambda repeat, n: repeat if n.value == 1 else None),
    Rule(
        "Repeat",
        "Length Number times",
        lambda length, n: Repeat.every(length) if n.value == 1 else None,
    ),
    Rule("Repeat", "Repeat de|on|comma? Place", _at_place),
    Rule("Repeat", "on? Place of|in? Repeat", lambda place, repeat: _at_place(repeat, place)),
    Rule("Repeat", "Repeat de? HanEdge", _at_edge),
    Rule("Repeat", "at? the? Edge of Repeat", lambda name, repeat: _at_edge(repeat, name)),
    Rule("Repeat", "on? OrdinalDate of Repeat", lambda day, repeat: repeat.falling_on((day,))),
    Rule(
        "Repeat", "on? Index and Index Weekday of Repeat", lambda a, b, d, r: _at_weeks(r, a, b, d)
    ),
    Rule("Repeat", "every Index and Index Weekday", lambda *at: _at_weeks(Repeat("month"), *at)),
    Rule(
        "Repeat",
        "Repeat of Period",
        lambda repeat, month: repeat if repeat.unit == month.unit else None,
    ),
    Rule("Excepted", "except DaysList|Plural excepted?", same),
    Rule("Excepted", "except WeekParts", lambda name: _week_part(name).on),
    Rule("Repeat", "Repeat comma? Excepted", _except),
    Rule("Repeat", "Excepted comma? Repeat", lambda days, repeat: _except(repeat, days)),
    Rule("Repeat", "repeating Repeat", same),
    Rule("Repeat", "Repeat repeating", same),
)
