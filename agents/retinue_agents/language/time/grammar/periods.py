"""Periods and their parts: next week, Q2, the end of May, 下个月第一个周五, Friday of next week."""

from functools import partial

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import Days, Each, Inside, Relative, Weekday, Year
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.lengths import SATURDAY, SECONDS, Length, Unit
from retinue_agents.language.time.portions import Around, Edge, Nth, Place, Share, WeekPart
from retinue_agents.language.time.relations import Counted, Remainder, Shifted

PERIODS: tuple[Unit, ...] = ("week", "month", "quarter", "half", "year")


def inside(outer: Days, inner: Days) -> Days | None:
    """Friday of next week, or of the week that holds "in three weeks"."""
    unit = outer.length.unit if isinstance(outer, Shifted) else outer.grain
    return Inside(outer, inner) if inner.cycle and inner.cycle == unit else None


def nth(place: Place, outer: Days) -> Days | None:
    if outer.grain not in PERIODS:
        return None
    fits = Length.of(1, place.unit).roughly < Length.of(1, outer.grain).roughly
    return Nth(outer, place) if fits else None


def _relative(shift: int, unit: Unit) -> Days | None:
    return Relative(unit, shift) if unit in PERIODS or (unit == "workday" and shift) else None


def _half_year(shift: int, unit: Unit) -> Days | None:
    return Relative("half", shift) if unit == "year" else None


def _in_week(shift: int, days: Days) -> Days | None:
    """Next Friday is in next week."""
    return inside(Relative("week", shift), days)


def _in_year(shift: int, days: Days) -> Days | None:
    """Next June is the first June after this month."""
    if days.cycle != "year":
        return None
    return Counted(days, shift) if shift else Inside(Relative("year", 0), days)


def _second_away(sign: int, days: Days, shift: int) -> Days | None:
    """The week after next, the Friday before last."""
    if shift != sign:
        return None
    if isinstance(days, Each):
        return Relative(days.unit, 2 * shift)
    return _in_week(2 * shift, days) or _in_year(2 * shift, days)


def _place(index: int, unit: Unit, count: int = 1) -> Place | None:
    is_clear = count == 1 or abs(index) == 1
    return Place(index, unit, count=count) if is_clear and unit not in SECONDS else None


def _nth_alone(place: Place) -> Days | None:
    """The third quarter is a year's, and the first Friday a month's."""
    if place.index < 0:
        return None
    if place.weekday is not None:
        return Nth(Each("month"), place)
    return Nth(Each("year"), place) if place.unit == "quarter" else None


def _of_year(unit: Unit, index: int, most: int) -> Days | None:
    return Nth(Each("year"), Place(index, unit)) if index <= most else None


def _nth_week_part(index: int, name: str, outer: Days) -> Days | None:
    saturday = nth(Place(index, weekday=SATURDAY), outer)
    return saturday and _week_part_of(name, saturday)


def _week_part_of(name: str, day: Days) -> Days | None:
    week = _around("week", day)
    return week and WeekPart(week, name)


def _same_in(outer: Days, inner: Days) -> Days | None:
    """去年的今天, the same month last year."""
    match outer, inner:
        case Shifted(), Relative("day", 0):
            return outer
        case Relative(unit, shift), Relative("day", 0) if unit in PERIODS:
            return Shifted(inner, Length.of(shift, unit))
        case Relative("year", shift), Relative("month", 0):
            return Relative("month", 12 * shift)
    return None


def edge(name: str, outer: Days) -> Days | None:
    return Edge(outer, name) if outer.grain in PERIODS else None


def _share(name: str, outer: Days) -> Days | None:
    share = Share(outer, name)
    return share if share.exists else None


def _half(index: int, outer: Days) -> Days | None:
    return _share("first_half" if index == 1 else "second_half", outer) if index <= 2 else None


def _named_half(outer: Days | None, name: str, unit: Unit) -> Days | None:
    """上半年, 后年上半年."""
    outer = outer or Relative(unit, 0)
    return _share(name, outer) if outer.grain == unit else None


def _around(unit: Unit, day: Days) -> Days | None:
    return Around(day, unit) if unit == "week" and day.grain == "day" else None


RULES = (
    # A Period is "the month", with nothing said about which.
    Rule("Period", "the? Unit", lambda unit: Each(unit) if unit in PERIODS else None),
    Rule("Outer", "Days", same),
    Rule("Outer", "LikelyYear", Year),
    Rule("Days", "the? Shift ge? Unit", _relative),
    Rule("Days", "Shift ge half Unit", _half_year),
    Rule("Days", "the? Days|Period after Shift", partial(_second_away, 1)),
    Rule("Days", "the? Days|Period before Shift", partial(_second_away, -1)),
    Rule("Days", "the? nearest Days", lambda days: days if days.cycle == "week" else None),
    Rule("Days", "the? latest Days", lambda days: Counted(days, -1) if days.cycle else None),
    Rule("Days", "the? Shift ge? Days", _in_week),
    Rule("Days", "the? YearShift Days", _in_year),
    Rule("Days", "Shift ge Days", _in_year),
    Rule("Days", "Shift Weekdays", lambda shift, day: _in_week(shift, Weekday(day))),
    Rule("Days", "the? WeekPart", lambda name: WeekPart(Each("week"), name)),
    Rule("Days", "the? WeekPart of Days", _week_part_of),
    Rule("Index", "the? Ordinal|HanOrdinal", same),
    Rule("Index", "the? last", lambda: -1),
    Rule("Index", "last Small ge", lambda count: -1 if count == 1 else None),
    Rule("Index", "the? Ordinal to? last", lambda index: -index),
    Rule("Index", "backwards HanOrdinal", lambda index: -index),
    Rule("Place", "Index Unit", _place),
    Rule("Place", "Index Weekday", lambda index, day: Place(index, weekday=day)),
    Rule("Place", "Index Small ge? Unit", lambda index, count, unit: _place(index, unit, count)),
    Rule("Place", "qian Small ge? Unit", lambda count, unit: _place(1, unit, count)),
    Rule("Place", "hou Small ge? Unit", lambda count, unit: _place(-1, unit, count)),
    Rule("WeekNumber", "Unit Small", lambda unit, n: Place(n, unit) if unit == "week" else None),
    Rule("Days", "Place|WeekNumber of|in|comma? Outer", nth),
    Rule("Days", "Place of|in Period", nth),
    Rule("Days", "Outer de? Place", lambda outer, place: nth(place, outer)),
    Rule("Days", "Index WeekPart of|in Outer", _nth_week_part),
    Rule("Days", "Outer de? Index WeekPart", lambda o, n, name: _nth_week_part(n, name, o)),
    Rule("Days", "Place", _nth_alone),
    Rule("Days", "week_number Small", lambda index: _of_year("week", index, 53)),
    Rule("Days", "q Small", lambda index: _of_year("quarter", index, 4)),
    Rule("Days", "Small q|jidu", lambda index: _of_year("quarter", index, 4)),
    Rule("Days", "ShortYear q Small", lambda y, n: nth(Place(n, "quarter"), Year(y))),
    Rule("Days", "h Small", lambda index: _of_year("half", index, 2)),
    Rule("Days", "the? Edge of Outer|Period", edge),
    Rule("Days", "Days|Period de? HanEdge", lambda outer, name: edge(name, outer)),
    Rule("Days", "Third dash|in? Outer|Period", _share),
    Rule("Days", "Days|Period de? HanThird", lambda outer, name: _share(name, outer)),
    Rule("Days", "HanThird", lambda name: _share(name, Each("month"))),
    Rule("Days", "Index half of Outer|Period", lambda index, outer: _half(index % 3, outer)),
    Rule("Days", "Outer? de? Half ge? Unit", _named_half),
    Rule("Days", "the? rest of? Days|Period", Remainder),
    Rule("Days", "Days rest_of_it", Remainder),
    Rule("Days", "the? Unit of|starting Days|OrdinalDate", _around),
    Rule("Days", "the? week_of Days|OrdinalDate", lambda day: _around("week", day)),
    Rule("Days", "Days de? that Unit", lambda day, unit: _around(unit, day)),
    Rule("Days", "Days de|comma|on|in|apostrophe_s? Days", inside),
    Rule("Days", "Days of|in|from|comma? Days", lambda inner, outer: inside(outer, inner)),
    Rule("Days", "Days de? Days", _same_in),
    Rule("Days", "Days Days", lambda inner, outer: _same_in(outer, inner)),
    Rule("Days", "Days LikelyYear", lambda days, year: inside(Year(year), days)),
    Rule("Days", "Days comma|of|in|slash|dash FullYear", lambda days, y: inside(Year(y), days)),
    Rule("Days", "Days comma? apostrophe ShortYear", lambda days, y: inside(Year(y), days)),
    Rule("Days", "LikelyYear slash|dash|comma? Days", lambda year, days: inside(Year(year), days)),
    Rule("Days", "ShortYear year_mark Days", lambda year, days: inside(Year(year), days)),
)
