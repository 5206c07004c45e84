"""Repeats as they were said, and as RFC 5545 rules."""

from collections import defaultdict
from dataclasses import dataclass, replace

from retinue_agents.language.time.almanac import Lunar, LunarDay
from retinue_agents.language.time.days import (
    DayOfMonth,
    Days,
    Each,
    Figures,
    Inside,
    Month,
    Weekday,
)
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.lengths import MONTHS, Length, Unit
from retinue_agents.language.time.portions import Edge, Nth, Place, WeekPart
from retinue_agents.language.time.relations import Range

WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES: dict[Unit, str] = {
    "minute": "MINUTELY",
    "hour": "HOURLY",
    "day": "DAILY",
    "week": "WEEKLY",
    "month": "MONTHLY",
    "year": "YEARLY",
}
_EDGE_DAYS = {"start": 1, "middle": 15, "end": -1}
_EDGE_WEEKDAYS = {"start": 0, "middle": 2, "end": 4}
_LAST_DAY = 31


@dataclass(frozen=True)
class Repeat:
    unit: Unit
    interval: int = 1
    on: tuple[Days, ...] = ()
    workdays: bool = False

    @staticmethod
    def every(length: Length) -> "Repeat | None":
        if length.unit == "workday":
            return Repeat.weekly_on(WeekPart(Each("week"), "workweek"), workdays=True)
        sizes: list[tuple[Unit, int, int]] = [
            ("year", length.months, 12),
            ("quarter", length.months if length.unit == "quarter" else 0, 3),
            ("month", length.months, 1),
            ("week", length.days if length.unit != "day" else 0, 7),
            ("day", length.days, 1),
            ("hour", length.seconds, 3600),
            ("minute", length.seconds, 60),
        ]
        if sum(map(bool, (length.months, length.days, length.seconds))) > 1:
            return None
        fitting = (Repeat(unit, n // size) for unit, n, size in sizes if n and not n % size)
        return next(fitting, None)

    @staticmethod
    def weekly_on(days: Days, *, workdays: bool = False) -> "Repeat":
        return Repeat("week", on=tuple(map(Weekday, weekdays_of(days))), workdays=workdays)

    def falling_on(self, days: tuple[Days, ...]) -> "Repeat | None":
        """This repeat on those days, if they are of a kind that can come round with it."""
        cycle = days[0].cycle
        if cycle is None or any(day.cycle != cycle for day in days):
            return None
        if cycle == "week" and (self.unit == "week" or self == Repeat("day")):
            weekdays = [Weekday(number) for day in days for number in weekdays_of(day)]
            return replace(self, unit="week", on=(*self.on, *weekdays)) if weekdays else None
        if cycle != self.unit or self.on:
            return None
        return replace(self, on=tuple(map(_in_every_turn, days)))

    def joined(self, other: "Repeat") -> "Repeat | None":
        """One repeat said twice over: 工作日每天, "every two weeks on Mondays"."""
        plain, detailed = sorted((self, other), key=lambda repeat: len(repeat.on))
        joined = plain.falling_on(detailed.on) if detailed.on else None
        if joined is None:
            return self if self == other else None
        interval = max(self.interval, other.interval)
        return replace(joined, interval=interval, workdays=detailed.workdays)

    def without(self, days: tuple[Days, ...]) -> "Repeat":
        left_out = {Weekday(number) for day in days for number in weekdays_of(day)}
        weekdays = tuple(map(Weekday, range(7))) if self == Repeat("day") else self.on
        kept = tuple(day for day in weekdays if day not in left_out)
        if not 0 < len(kept) < len(weekdays):
            raise TimeError("unread")
        return replace(self, unit="week", on=kept)

    def count_in(self, stretch: Length) -> int | None:
        """How many occurrences fit, where the stretch is a whole number of turns."""
        turn = Length.of(self.interval, self.unit)
        turns, rest = divmod(stretch.roughly, turn.roughly)
        is_exact = not rest and bool(turn.months) == bool(stretch.months)
        return turns * max(len(self.on), 1) if is_exact and stretch.unit != "workday" else None

    def rule(self) -> str:
        unit, interval = self.unit, self.interval
        if unit not in _FREQUENCIES:
            unit, interval = "month", interval * MONTHS[unit]
        parts: dict[str, list[object]] = defaultdict(list, FREQ=[_FREQUENCIES[unit]])
        if interval > 1:
            parts["INTERVAL"] = [interval]
        for name, value in (pair for days in self.on for pair in _rule_parts(days)):
            if value not in parts[name]:
                parts[name].append(value)
        if "BYDAY" in parts and "BYMONTHDAY" in parts:
            raise TimeError("unread")  # A rule would take the days that are both, not either.
        return ";".join(f"{name}={','.join(map(str, values))}" for name, values in parts.items())


def parts_of(rule: str) -> dict[str, str]:
    return {name: value for name, _, value in (part.partition("=") for part in rule.split(";"))}


def _in_every_turn(days: Days) -> Days:
    if isinstance(days, Lunar) and not days.leap:
        return replace(days, or_last=True)
    return Edge(Each("month"), "end") if days == DayOfMonth(_LAST_DAY) else days


def weekdays_of(days: Days) -> list[int]:
    match days:
        case Weekday(number):
            return [number]
        case Edge(Each("week"), name):
            return [_EDGE_WEEKDAYS[name]]
        case WeekPart():
            return list(days.weekdays)
        case Range(Weekday(first), Weekday(last)):
            return [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return []


def _rule_parts(days: Days) -> list[tuple[str, object]]:
    match days:
        case Weekday(number):
            return [("BYDAY", WEEKDAY_CODES[number])]
        case LunarDay() | Lunar(leap=False):
            month = [("BYMONTH", days.month)] if isinstance(days, Lunar) else []
            return [("RSCALE", "CHINESE"), *month, ("BYMONTHDAY", days.day)]
        case DayOfMonth(number):
            return [("BYMONTHDAY", number)]
        case Range(DayOfMonth(first), DayOfMonth(last)) if first < last:
            return [("BYMONTHDAY", number) for number in range(first, last + 1)]
        case Figures() | Month() | Inside(Month(), DayOfMonth()) | Edge(Each("year"), _):
            return []  # The start says it all.
        case Edge(Each("quarter"), "start" | "end" as name):
            return [("BYMONTHDAY", _EDGE_DAYS[name])]
        case Edge(Each("month") | Month() as outer, name):
            return [*_month_of(outer), ("BYMONTHDAY", _EDGE_DAYS[name])]
        case Nth(Each("month") | Month() as outer, Place(count=1) as place):
            return [*_month_of(outer), *_place_parts(place)]
        case Nth(Each("quarter"), Place(index=1 | -1, count=1) as place):
            return _place_parts(place)
    raise TimeError("unread")


def _month_of(outer: Days) -> list[tuple[str, object]]:
    return [("BYMONTH", outer.number)] if isinstance(outer, Month) else []


def _place_parts(place: Place) -> list[tuple[str, object]]:
    if place.weekday is not None:
        return [("BYDAY", f"{place.index}{WEEKDAY_CODES[place.weekday]}")]
    if place.unit == "day":
        return [("BYMONTHDAY", place.index)]
    if place.unit == "workday":
        return [("BYDAY", ",".join(WEEKDAY_CODES[:5])), ("BYSETPOS", place.index)]
    raise TimeError("unread")
