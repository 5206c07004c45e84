"""Dates by their names and numbers: 5 May, 5/5/27, 五月五号, 农历八月十五, Friday the 5th."""

from retinue_agents.language.time.almanac import Feast, Lunar
from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.days import (
    DayOfMonth,
    Days,
    Figures,
    Inside,
    Month,
    Relative,
    Weekday,
    Year,
    month_day,
)
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.relations import Agreed
from retinue_agents.language.time.tokens import Numeral

_SEPARATORS = ("slash", "dash", "dot")


def _full_date(year: int, month: int, day: int) -> Days:
    return Inside(Year(year), month_day(month, day))


def _figures(left: int, right: int, year: int | None = None) -> Days | None:
    if min(left, right) > 12:
        return None
    return Inside(Year(year), Figures(left, right)) if year else Figures(left, right)


def _compact(number: Numeral) -> Days | None:
    """20270310."""
    year, month, day = number.value // 10000, number.value // 100 % 100, number.value % 100
    is_date = 1900 <= year < 2100 and 1 <= month <= 12 and 1 <= day <= 31
    return _full_date(year, month, day) if is_date else None


def _spaced(year: int, month: Numeral, day: Numeral) -> Days | None:
    """2027 03 10."""
    is_date = month.digits == day.digits == 2 and month.value <= 12 and day.value <= 31
    return _full_date(year, month.value, day.value) if is_date else None


def _month_of(year: int, month: int) -> Days:
    return Inside(Year(year), Month(month))


def _day_of(month: Days, day: Days) -> Days | None:
    return Inside(month, day) if month.grain == "month" else None


def in_year(days: Days, year: int) -> Days | None:
    return Inside(Year(year), days) if days.cycle == "year" else None


def _lunar(month: int, day: int) -> Days | None:
    return Lunar(month, day) if day <= 30 else None


def agreed(day: Days, check: Days) -> Days | None:
    """A date with its weekday, or with a word such as "tomorrow"."""
    if day.grain != "day" or check.grain != "day" or isinstance(day, Weekday):
        return None
    if isinstance(check, Weekday):
        return None if _is_weekday(day) else Agreed(day, check)
    is_label = isinstance(check, Relative) or _is_weekday(check)
    is_date = not (isinstance(day, Relative) or _is_weekday(day))
    return Agreed(day, check) if is_label and is_date else None


def _is_weekday(days: Days) -> bool:
    return isinstance(days, Inside) and isinstance(days.inner, Weekday)


RULES = (
    Rule("Days", "DayWord", lambda shift: Relative("day", shift)),
    Rule(
        "Weekday",
        "week_mark Number",
        lambda n: n.value - 1 if 0 < n.value <= 7 * (n.digits == 1) else None,
    ),
    Rule("Days", "Weekday stop?", Weekday),
    Rule("Days", "Feast", Feast),
    Rule("Year", "FullYear year_mark", same),
    Rule("Year", "the? Unit FullYear", lambda unit, year: year if unit == "year" else None),
    Rule("Year", "FullYear Unit", lambda year, unit: year if unit == "year" else None),
    Rule("Days", "Year", Year),
    Rule("Month", "MonthName stop?", same),
    Rule("Month", "Small month_mark", same),
    Rule("Days", "Month", Month),
    Rule("Days", "the Unit of MonthName", lambda unit, m: Month(m) if unit == "month" else None),
    # A Date is a day of the month that says so; a BareDate may be any other number.
    Rule("Date", "DayNumber day_mark", DayOfMonth),
    Rule("Date", "the DigitOrdinal", lambda day: DayOfMonth(day) if day <= 31 else None),
    Rule("BareDate", "the? DayNumber|Ordinal", DayOfMonth),
    Rule("OrdinalDate", "the? Ordinal", lambda day: DayOfMonth(day) if day <= 31 else None),
    Rule("Days", "Date", same),
    Rule("Days", "Month Small day_mark", month_day),
    Rule("Days", "Month dash|slash|comma? BareDate", lambda m, day: Inside(Month(m), day)),
    Rule("Days", "BareDate dash|slash|stop? MonthName stop?", lambda d, m: Inside(Month(m), d)),
    Rule("Days", "BareDate of Days", lambda day, month: _day_of(month, day)),
    Rule("Days", "OrdinalDate Days", lambda day, month: _day_of(month, day)),
    Rule("Days", "Days comma? on? OrdinalDate", _day_of),
    Rule("Days", "DayNumber slash DayNumber", _figures),
    Rule("Days", "MonthNumber dot|slash|dash DayNumber day_mark", month_day),
    Rule("Dotted", "MonthNumber dot DayNumber", month_day),
    Rule("Dashed", "DayNumber dash DayNumber", _figures),
    *(Rule("Days", f"FullYear {s} Small {s} Small day_mark?", _full_date) for s in _SEPARATORS),
    *(
        Rule("Days", f"DayNumber {s} DayNumber {s} FullYear|ShortYear", _figures)
        for s in _SEPARATORS
    ),
    Rule("Days", "FullYear Number Number", _spaced),
    Rule("Days", "Number", _compact),
    Rule("Days", "FullYear slash|dash|dot MonthNumber", _month_of),
    Rule("Days", "MonthNumber slash|dash FullYear", lambda month, year: _month_of(year, month)),
    Rule("Days", "Days LikelyYear", in_year),
    Rule("Days", "Days comma|of|in|slash|dash FullYear", in_year),
    Rule("Days", "Days apostrophe ShortYear", in_year),
    *(
        Rule("Days", f"DayNumber {s} MonthName {s} ShortYear", lambda d, m, y: _full_date(y, m, d))
        for s in ("slash", "dash")
    ),
    Rule("Days", "LikelyYear slash|dash|comma? Days", lambda year, days: in_year(days, year)),
    Rule("Days", "ShortYear year_mark Days", lambda year, days: in_year(days, year)),
    Rule("Days", "solar Days", same),
    Rule("LunarDay", "chu? DayNumber day_mark?", same),
    Rule("Days", "lunar? LunarMonthName LunarDay", _lunar),
    Rule("Days", "lunar de? MonthNumber month_mark|slash LunarDay", _lunar),
    Rule("Days", "MonthNumber month_mark chu DayNumber", _lunar),
    Rule("Days", "lunar? leap MonthNumber month_mark LunarDay", lambda m, d: Lunar(m, d, True)),
    Rule(
        "Days",
        "lunar Year MonthNumber month_mark LunarDay",
        lambda y, m, d: in_year(Lunar(m, d), y),
    ),
    Rule("Days", "Days comma|dash? Days", lambda check, day: agreed(day, check)),
    Rule("Days", "Days comma|on? Days", agreed),
    Rule("Days", "Days open Days close", lambda a, b: agreed(a, b) or agreed(b, a)),
    Rule("Days", "Days comma? OrdinalDate", lambda check, day: agreed(day, check)),
)
