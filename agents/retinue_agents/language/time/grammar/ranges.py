"""Ranges and lists of days: 5 to 8 May, since Monday, 周一三五, the 1st and 15th."""

from retinue_agents.language.numbers import parse_number
from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import TODAY, Days, Inside, Month, Relative, Weekday, Year
from retinue_agents.language.time.grammar.dates import names_weekday
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.grammar.periods import inside
from retinue_agents.language.time.lengths import SATURDAY
from retinue_agents.language.time.relations import Following, Range

DaysList = tuple[Days, ...]
_SUNDAY = Weekday(6)


def _range(start: Days, end: Days) -> Days | None:
    return None if isinstance(start, Range) or isinstance(end, Range) else Range(start, end)


def _dated_range(start: Days, end: Days) -> Days | None:
    """One end is a bare number, which is a day of the month only if the other end is."""
    is_dated = not any(names_weekday(day) or isinstance(day, Relative) for day in (start, end))
    return Range(start, end) if is_dated and start.grain == end.grain == "day" else None


def _year_range(start: Days, end: Days) -> Days | None:
    """Both ends have a year: 2027-Q2 is one quarter."""
    return None if start.cycle or end.cycle else _range(start, end)


def _weekday_range(start: Days, ends: DaysList) -> Days | None:
    """周一到五."""
    return Range(start, ends[0]) if names_weekday(start) and len(ends) == 1 else None


def _weekday_digits(digits: str) -> DaysList | None:
    """The 三五 of 周一三五."""
    values = [int(parse_number(digit) or 0) for digit in digits]
    is_list = all(1 <= value <= 6 for value in values) and "两" not in digits
    return tuple(Weekday(value - 1) for value in values) if is_list else None


def _listed(earlier: DaysList, more: DaysList) -> DaysList | None:
    """A later item takes its week or month from the first."""
    head = earlier[0]
    if any(day.grain != "day" for day in (head, *more)):
        return None
    borrows = more[0].cycle in ("week", "month") and more[0].cycle != head.cycle
    return (*earlier, *(Following(head, day) if borrows else day for day in more))


def _more_weekdays(earlier: DaysList, more: DaysList) -> DaysList | None:
    return _listed(earlier, more) if names_weekday(earlier[0]) else None


def _run_of_weekdays(earlier: DaysList, more: DaysList) -> DaysList | None:
    """周一三五 and 周六日. One digit more is too often another word's, as in 周一二面."""
    is_weekend = more == (_SUNDAY,) and _last_weekday(earlier) == Weekday(SATURDAY)
    return _more_weekdays(earlier, more) if len(more) > 1 or is_weekend else None


def _last_weekday(days: DaysList) -> Days:
    return days[-1].inner if isinstance(days[-1], Inside) else days[-1]


def _more_dates(earlier: DaysList, date: Days) -> DaysList | None:
    return _listed(earlier, (date,)) if earlier[0].cycle in ("month", "year") else None


RULES = (
    Rule("Days", "from|between? Days to Days", _range),
    Rule("Days", "between Days and Days", _range),
    Rule("Days", "Days and Days among", _range),
    Rule("Days", "from|between? Days to BareDate", _dated_range),
    Rule("Days", "from|between? BareDate to Days", _dated_range),
    Rule("Days", "between Days and BareDate", _dated_range),
    Rule("Days", "between BareDate and Days", _dated_range),
    Rule("Days", "from? Dotted dao Dotted|Days", _range),
    Rule("Days", "from? Days dao Dotted", _range),
    Rule("Days", "from? Days to WeekdayDigits", _weekday_range),
    Rule("Days", "from? OrdinalDate to OrdinalDate", Range),
    Rule("BareDates", "from? BareDate to BareDate", Range),
    Rule("BareDates", "between BareDate and|to BareDate", Range),
    Rule("Days", "BareDates of|in? Days", lambda dates, month: inside(month, dates)),
    Rule("Days", "Days BareDates", inside),
    Rule("Days", "MonthNumber to MonthNumber month_mark", lambda a, b: Range(Month(a), Month(b))),
    Rule("BareYear", "LikelyYear", Year),
    Rule("Days", "from|between? BareYear to BareYear|Days", _year_range),
    Rule("Days", "between BareYear and BareYear|Days", _year_range),
    Rule("Days", "from|between? Days to BareYear", _year_range),
    Rule("Days", "from|between? now to|and Days", lambda end: _range(TODAY, end)),
    Rule("Past", "from|between? Outer to|and now", same),
    Rule("Past", "since Outer", same),
    Rule("Past", "from? Outer so_far", same),
    Rule("Past", "so_far Days", same),
    Rule("Days", "Past", lambda start: _range(start, TODAY)),
    Rule("WeekdayDigits", "HanDigits", _weekday_digits),
    Rule("WeekdayDigits", "sunday", lambda: (_SUNDAY,)),
    Rule("OneWeekday", "Weekday", lambda day: (Weekday(day),)),
    Rule("DaysList", "Days", lambda days: (days,)),
    Rule("DaysList", "DaysList and WeekdayDigits", _more_weekdays),
    Rule("DaysList", "DaysList WeekdayDigits", _run_of_weekdays),
    Rule("DaysList", "DaysList slash|comma? OneWeekday", _more_weekdays),
    Rule("DaysList", "DaysList comma? and Days", lambda earlier, day: _listed(earlier, (day,))),
    Rule("DaysList", "DaysList and|comma OrdinalDate|Date", _more_dates),
    Rule("DaysList", "BareDate and Date", lambda *dates: dates),
    Rule("DaysList", "OrdinalDate and OrdinalDate", lambda *dates: dates),
)
