"""Days named by way of others: next week, the end of May, two days after Friday, 5 to 8 May."""

from retinue_agents.language.numbers import parse_number
from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import TODAY, Days, Each, Inside, Relative, Weekday, Year
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.lengths import SECONDS, Length, Unit
from retinue_agents.language.time.portions import Around, Edge, Nth, Place, Share, WeekPart
from retinue_agents.language.time.relations import (
    Beyond,
    Counted,
    Following,
    Range,
    Remainder,
    Rolling,
    Shifted,
    Stretch,
)

_PERIODS: tuple[Unit, ...] = ("week", "month", "quarter", "half", "year")
_SUNDAY = Weekday(6)


def _relative(shift: int, unit: Unit) -> Days | None:
    return Relative(unit, shift) if unit in _PERIODS or (unit == "workday" and shift) else None


def _shifted(shift: int, days: Days) -> Days | None:
    """Next Friday is in next week; next June is the first June after this month."""
    if days.cycle == "week":
        return Inside(Relative("week", shift), days)
    if days.cycle != "year":
        return None
    return Counted(days, shift) if shift else Inside(Relative("year", 0), days)


def _each(unit: Unit) -> Days | None:
    return Each(unit) if unit in _PERIODS else None


def inside(outer: Days, inner: Days) -> Days | None:
    """Friday of next week, or of the week that holds "two weeks from now"."""
    unit = outer.length.unit if isinstance(outer, Shifted) else outer.grain
    return Inside(outer, inner) if inner.cycle and inner.cycle == unit else None


def _place(index: int, unit: Unit, count: int = 1) -> Place | None:
    return None if unit in SECONDS else Place(index, unit, count=count)


def nth(place: Place, outer: Days) -> Days | None:
    if outer.grain not in _PERIODS:
        return None
    fits = Length.of(1, place.unit).roughly < Length.of(1, outer.grain).roughly
    return Nth(outer, place) if fits else None


def _nth_alone(place: Place) -> Days | None:
    """The third quarter is a year's, and the first Friday a month's."""
    if place.unit in ("quarter", "half") and place.index > 0:
        return Nth(Each("year"), place)
    return Nth(Each("month"), place) if place.weekday is not None and place.index > 0 else None


def _numbered(unit: Unit, index: int, most: int) -> Days | None:
    return Nth(Each("year"), Place(index, unit)) if index <= most else None


def _edge(name: str, outer: Days) -> Days | None:
    return Edge(outer, name) if outer.grain in _PERIODS else None


def _share(name: str, outer: Days) -> Days | None:
    share = Share(outer, name)
    return share if share.exists else None


def _half(index: int, outer: Days) -> Days | None:
    return _share("first_half" if index == 1 else "second_half", outer) if index <= 2 else None


def _around(unit: Unit, day: Days) -> Days | None:
    return Around(day, unit) if unit == "week" and day.grain == "day" else None


def _after(length: Length, base: Days) -> Days | None:
    return None if length.unit in SECONDS or length.seconds else Shifted(base, length)


def _unit_after(unit: Unit, sign: int, base: Days) -> Days | None:
    """The day after Friday is a day, and the week after Easter a whole week."""
    day = _after(Length.of(sign, unit), base)
    return Around(day, unit) if day and unit in _PERIODS else day


def _stretch(length: Length, start: Days) -> Days | None:
    return None if length.seconds else Stretch(start, length)


def _rolling(sign: int, length: Length) -> Days | None:
    return Rolling(length, sign) if length.unit not in ("minute", "second") else None


def _range(start: Days, end: Days) -> Days | None:
    """A range has two plain ends, and "Friday - 12 March" is one day."""
    if start.grain is None or end.grain is None:
        return None
    return Range(start, end)


def _dated_range(start: Days, end: Days) -> Days | None:
    """One end is a bare number, which is a day of the month only if the other end is."""
    has_weekday = any(day.cycle == "week" or isinstance(day, Relative) for day in (start, end))
    return None if has_weekday or {start.grain, end.grain} != {"day"} else Range(start, end)


def _weekday_digits(digits: str) -> tuple[Days, ...] | None:
    """The 三五 of 周一三五."""
    values = [int(parse_number(digit) or 0) for digit in digits]
    is_list = all(1 <= value <= 6 for value in values) and "两" not in digits
    return tuple(Weekday(value - 1) for value in values) if is_list else None


def _listed(earlier: tuple[Days, ...], more: tuple[Days, ...]) -> tuple[Days, ...] | None:
    """A later item takes its week or month from the first."""
    head = earlier[0]
    if any(day.grain != "day" for day in (head, *more)):
        return None
    borrows = (day.cycle in ("week", "month") and day.cycle != head.cycle for day in more)
    return (*earlier, *(Following(head, d) if b else d for d, b in zip(more, borrows, strict=True)))


def _names_weekday(days: Days) -> bool:
    return isinstance(days.inner if isinstance(days, Inside) else days, Weekday)


def _more_weekdays(earlier: tuple[Days, ...], more: tuple[Days, ...]) -> tuple[Days, ...] | None:
    return _listed(earlier, more) if _names_weekday(earlier[0]) else None


def _more_dates(earlier: tuple[Days, ...], date: Days) -> tuple[Days, ...] | None:
    return _listed(earlier, (date,)) if earlier[0].cycle in ("month", "year") else None


RULES = (
    Rule("Days", "from? Days dao|to Days", lambda a, b: None if _is_label(a, b) else _range(a, b)),
    Rule("Days", "between Days and|to Days", _range),
    Rule("Days", "from|between? Days to BareDate", _dated_range),
    Rule("Days", "from|between? BareDate to Days", _dated_range),
    Rule("Days", "between Days and BareDate", _dated_range),
    Rule("Days", "between BareDate and Days", _dated_range),
    Rule("Days", "from? Dotted dao Dotted|Days", Range),
    Rule("Days", "from? Days to Dotted", Range),
    Rule(
        "Days",
        "from? Days to WeekdayDigits",
        lambda a, b: Range(a, b[0]) if _names_weekday(a) else None,
    ),
    Rule("BareDates", "from? BareDate to BareDate", Range),
    Rule("BareDates", "between BareDate and|to BareDate", Range),
    Rule("Days", "BareDates of|in? Days", lambda dates, month: inside(month, dates)),
    Rule("Days", "Days BareDates", inside),
    Rule("Days", "from? OrdinalDate to OrdinalDate", Range),
    Rule("Days", "from? Days to now", lambda start: _range(start, TODAY)),
    Rule("Days", "between Days and now", lambda start: _range(start, TODAY)),
    Rule("Days", "from|between? now to|and Days", lambda end: _range(TODAY, end)),
    Rule("Days", "since Days", lambda start: Range(start, TODAY)),
    Rule("Days", "from? Days to_now", lambda start: Range(start, TODAY)),
    Rule("Days", "since LikelyYear", lambda year: Range(Year(year), TODAY)),
    Rule("Days", "from|between? LikelyYear to|and Days", lambda year, end: _range(Year(year), end)),
    Rule(
        "Days",
        "from|between? LikelyYear to|and LikelyYear|Year",
        lambda a, b: Range(Year(a), Year(b)),
    ),
    Rule("Days", "Days so_far", lambda period: Remainder(period, ahead=False)),
    Rule("Days", "so_far Days", lambda period: Remainder(period, ahead=False)),
    Rule("Days", "the? rest of Days|Period", lambda period: Remainder(period, ahead=True)),
    Rule("Days", "Days rest_of_it", lambda period: Remainder(period, ahead=True)),
    # A Period is "the month" with nothing said about which.
    Rule("Period", "the? Unit", _each),
    Rule("Days", "the? Shift ge? Unit", _relative),
    Rule(
        "Days", "the? Shift ge half Unit", lambda n, u: Relative("half", n) if u == "year" else None
    ),
    Rule("Days", "the? Unit after_next", lambda unit: _relative(2, unit)),
    Rule("Days", "the? Unit before_last", lambda unit: _relative(-2, unit)),
    Rule("Days", "the? Days after_next", lambda days: _shifted(2, days)),
    Rule("Days", "the? Days before_last", lambda days: _shifted(-2, days)),
    Rule("Days", "the? nearest Days", lambda days: days if days.cycle == "week" else None),
    Rule("Days", "the? latest Days", lambda days: Counted(days, -1) if days.cycle else None),
    Rule("Days", "the? Shift ge? Days", _shifted),
    Rule("Days", "Shift Weekdays", lambda shift, day: _shifted(shift, Weekday(day))),
    Rule("Days", "the? WeekPart", lambda name: WeekPart(Each("week"), name)),
    Rule("Days", "the? WeekPart of Days", lambda name, day: WeekPart(Around(day, "week"), name)),
    Rule("Days", "the? Rolling de|ge? Term|Vague", _rolling),
    Rule("Days", "the? Small Rolling Unit", lambda n, sign, u: _rolling(sign, Length.of(n, u))),
    Rule("Days", "the? latest Unit", lambda unit: _rolling(-1, Length.of(1, unit))),
    Rule("Days", "Offset", lambda length: _after(length, TODAY)),
    Rule("Days", "for Length from Days", _stretch),
    Rule("Days", "for? Length starting Days", _stretch),
    Rule("Days", "from? Days onwards de|lasting? Term", lambda day, n: _stretch(n, day)),
    Rule("Days", "Length from|after Days", _after),
    Rule("Days", "Length before Days", lambda length, base: _after(length * -1, base)),
    Rule(
        "Days",
        "Days de? qian Term",
        lambda base, n: base.grain == "day" and _after(n * -1, base) or None,
    ),
    Rule(
        "Days", "Days de? hou Term", lambda base, n: base.grain == "day" and _after(n, base) or None
    ),
    Rule("Days", "the? Unit after Days", lambda unit, base: _unit_after(unit, 1, base)),
    Rule("Days", "the? Unit before Days", lambda unit, base: _unit_after(unit, -1, base)),
    Rule("Days", "the Weekday after Days", lambda day, base: Beyond(base, Weekday(day), True)),
    Rule("Days", "the Weekday before Days", lambda day, base: Beyond(base, Weekday(day), False)),
    Rule("Days", "Small Weekday|Weekdays later", lambda n, day: Counted(Weekday(day), n)),
    Rule("Days", "in Small Weekdays", lambda n, day: Counted(Weekday(day), n)),
    Rule("Days", "Small Weekday|Weekdays ago", lambda n, day: Counted(Weekday(day), -n)),
    Rule("Index", "the? Ordinal", same),
    Rule("Index", "the? last", lambda: -1),
    Rule("Index", "last Number ge", lambda number: -1 if number.value == 1 else None),
    Rule("Index", "the? Ordinal to? last", lambda index: -index),
    Rule("Index", "backwards Ordinal", lambda index: -index),
    Rule("Place", "Index Unit", _place),
    Rule("Place", "Index Weekday", lambda index, day: Place(index, weekday=day)),
    Rule("Place", "Index Small ge? Unit", lambda i, n, u: _place(i, u, n) if abs(i) == 1 else None),
    Rule("Place", "qian Small ge? Unit", lambda count, unit: _place(1, unit, count)),
    Rule("Place", "hou Small ge? Unit", lambda count, unit: _place(-1, unit, count)),
    Rule(
        "Place", "Unit Small", lambda unit, index: _place(index, unit) if unit == "week" else None
    ),
    Rule("Outer", "Days", same),
    Rule("Outer", "LikelyYear", Year),
    Rule("Days", "Place of|in? Outer", nth),
    Rule("Days", "Place of|in Period", nth),
    Rule("Days", "Outer de? Place", lambda outer, place: nth(place, outer)),
    Rule(
        "Days", "Index WeekPart of|in Outer", lambda i, name, outer: _nth_week_part(i, name, outer)
    ),
    Rule("Days", "Outer de? Index WeekPart", lambda outer, i, name: _nth_week_part(i, name, outer)),
    Rule("Days", "Place", _nth_alone),
    Rule("Days", "q Small", lambda index: _numbered("quarter", index, 4)),
    Rule("Days", "Small q", lambda index: _numbered("quarter", index, 4)),
    Rule("Days", "h Small", lambda index: _numbered("half", index, 2)),
    Rule("Days", "Small han_quarter", lambda index: _numbered("quarter", index, 4)),
    Rule("Days", "the? Edge of Outer|Period", _edge),
    Rule("Days", "Days|Period de? HanEdge", lambda outer, name: _edge(name, outer)),
    Rule("Days", "Third dash|in? Outer", _share),
    Rule("Days", "Third dash|in? Period", _share),
    Rule("Days", "Days|Period de? HanThird", lambda outer, name: _share(name, outer)),
    Rule("Days", "Index half of Outer|Period", lambda index, outer: _half(index % 3, outer)),
    Rule(
        "Days",
        "Outer de? Half ge? Unit",
        lambda o, name, u: _share(name, o) if o.grain == u else None,
    ),
    Rule("Days", "Half ge? Unit", lambda name, unit: _share(name, Relative(unit, 0))),
    Rule("Days", "the? Unit of Days|OrdinalDate", _around),
    Rule("Days", "the? week_of Days|OrdinalDate", lambda day: _around("week", day)),
    Rule("Days", "Days de? that Unit", lambda day, unit: _around(unit, day)),
    Rule("Days", "Days de|comma|on|in? Days", inside),
    Rule("Days", "Days of|in|from|comma? Days", lambda inner, outer: inside(outer, inner)),
    Rule("WeekdayDigits", "HanDigits", _weekday_digits),
    Rule("WeekdayDigits", "sunday", lambda: (_SUNDAY,)),
    Rule("DaysList", "Days", lambda days: (days,)),
    Rule("DaysList", "DaysList and? WeekdayDigits", _more_weekdays),
    Rule(
        "DaysList", "DaysList slash|comma? Weekday", lambda l, d: _more_weekdays(l, (Weekday(d),))
    ),
    Rule("DaysList", "DaysList comma? and Days", lambda earlier, day: _listed(earlier, (day,))),
    Rule("DaysList", "DaysList and|comma OrdinalDate|Date", _more_dates),
    Rule("DaysList", "BareDate and Date", lambda first, second: (first, second)),
    Rule("DaysList", "OrdinalDate and OrdinalDate", lambda first, second: (first, second)),
)


def _is_label(start: Days, end: Days) -> bool:
    return _names_weekday(start) and end.cycle == "year"


def _nth_week_part(index: int, name: str, outer: Days) -> Days | None:
    saturday = nth(Place(index, weekday=5), outer)
    return saturday and WeekPart(Around(saturday, "week"), name)
