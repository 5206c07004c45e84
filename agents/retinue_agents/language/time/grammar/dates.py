"""Dates by their names and numbers: 5 May, 5/5/27, 五月五号, 农历八月十五, Friday the 5th."""

from collections.abc import Callable

from retinue_agents.language.numbers import parse_number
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
from retinue_agents.language.time.grammar.numerals import same, short_year
from retinue_agents.language.time.relations import Agreed, Shifted
from retinue_agents.language.time.tokens import Numeral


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


def _lunar(month: int, day: int) -> Days | None:
    return Lunar(month, day) if day <= 30 else None


def _lunar_in_year(year: int, month: int, day: int) -> Days:
    return Inside(Year(year), Lunar(month, day))


def _han_year(digits: str) -> int | None:
    """九八年, as against the length 十八年."""
    value = parse_number(digits)
    is_spelled = len(digits) == 2 and value is not None and "十" not in digits
    return short_year(Numeral(int(value or 0), digits)) if is_spelled else None


def _weekday_digit(number: Numeral) -> int | None:
    """周5."""
    return number.value - 1 if number.digits == 1 and 1 <= number.value <= 7 else None


def _date(day: int) -> Days | None:
    return DayOfMonth(day) if day <= 31 else None


def agreed(day: Days, check: Days) -> Days | None:
    """A date with its weekday, or with a word such as "tomorrow"."""
    if day.grain != "day" or check.grain != "day" or names_weekday(day):
        return None
    if isinstance(day, Shifted) and day.length.unit == "week":
        return None  # "Tuesday in three weeks" picks a day of that week.
    is_label = isinstance(check, Relative) or names_weekday(check)
    fits = isinstance(check, Weekday) or (is_label and not isinstance(day, Relative))
    return Agreed(day, check) if fits else None


def names_weekday(days: Days) -> bool:
    return isinstance(days.inner if isinstance(days, Inside) else days, Weekday)


def _numeric_rules(separator: str) -> tuple[Rule, ...]:
    """Both separators are the same, which keeps 5/1-15 a range."""
    patterns: dict[str, Callable[..., Days | None]] = {
        "FullYear _ Small|MonthName _ Small day_mark?": _full_date,
        "DayNumber _ DayNumber _ FullYear|ShortYear": _figures,
        "DayNumber _ MonthName _ FullYear|ShortYear": lambda d, m, y: _full_date(y, m, d),
        "MonthName _ DayNumber _ FullYear": lambda m, d, y: _full_date(y, m, d),
    }
    return tuple(
        Rule("Days", pattern.replace(" _ ", f" {separator} "), build)
        for pattern, build in patterns.items()
    )


RULES = (
    Rule("Days", "DayWord", lambda shift: Relative("day", shift)),
    Rule("Weekday", "week_mark Number", _weekday_digit),
    Rule("Days", "Weekday stop?", Weekday),
    Rule("Days", "Feast", Feast),
    Rule("Year", "FullYear year_mark", same),
    Rule("Year", "the? Unit FullYear", lambda unit, year: year if unit == "year" else None),
    Rule("Year", "FullYear Unit", lambda year, unit: year if unit == "year" else None),
    Rule("Year", "HanDigits year_mark", _han_year),
    Rule("Days", "Year", Year),
    Rule("Month", "MonthName stop?", same),
    Rule("Month", "Small month_mark", same),
    Rule("Days", "Month", Month),
    Rule("Days", "the? Unit of MonthName", lambda unit, m: Month(m) if unit == "month" else None),
    # A Date is a day of the month that says so; a BareDate may be any other number.
    Rule("Date", "DayNumber day_mark", DayOfMonth),
    Rule("Date", "the DigitOrdinal", _date),
    Rule("BareDate", "the? DayNumber|Ordinal", DayOfMonth),
    Rule("OrdinalDate", "the? Ordinal", _date),
    Rule("Days", "Date", same),
    Rule("Days", "Month Small day_mark", month_day),
    Rule("Days", "Month dash|slash|comma? BareDate", lambda m, day: Inside(Month(m), day)),
    Rule("Days", "BareDate dash|slash|stop? MonthName stop?", lambda d, m: Inside(Month(m), d)),
    Rule("Days", "BareDate of Days", lambda day, month: _day_of(month, day)),
    Rule("Days", "OrdinalDate Days", lambda day, month: _day_of(month, day)),
    Rule("Days", "Days comma? on? OrdinalDate", _day_of),
    Rule("Days", "DayNumber slash DayNumber", _figures),
    Rule("Days", "MonthNumber dot|slash DayNumber day_mark", month_day),
    Rule("Dotted", "MonthNumber dot DayNumber", month_day),
    Rule("Dashed", "DayNumber dash DayNumber", _figures),
    *(rule for separator in ("slash", "dash", "dot") for rule in _numeric_rules(separator)),
    Rule("Days", "FullYear Number Number", _spaced),
    Rule("Days", "DayNumber DayNumber LikelyYear", _figures),
    Rule("Days", "Number", _compact),
    Rule("Days", "FullYear slash|dash|dot MonthNumber|MonthName", _month_of),
    Rule("Days", "MonthNumber slash|dash FullYear", lambda month, year: _month_of(year, month)),
    Rule("Days", "solar Days", same),
    Rule("LunarDay", "chu? DayNumber day_mark?", same),
    Rule("Days", "lunar? LunarMonthName LunarDay", _lunar),
    Rule("Days", "lunar de? MonthNumber month_mark|slash LunarDay", _lunar),
    Rule("Days", "MonthNumber month_mark chu DayNumber", _lunar),
    Rule("Days", "lunar? leap MonthNumber month_mark LunarDay", lambda m, d: Lunar(m, d, True)),
    Rule("Days", "lunar Year MonthNumber month_mark LunarDay", _lunar_in_year),
    Rule("Days", "lunar Year LunarMonthName LunarDay", _lunar_in_year),
    Rule("Days", "Days comma? Days", lambda check, day: agreed(day, check)),
    Rule("Days", "Days comma|on? Days", agreed),
    Rule("Days", "Days open Days close", lambda a, b: agreed(a, b) or agreed(b, a)),
    Rule("Days", "Days dash Days", lambda a, b: agreed(b, a) if names_weekday(a) else None),
    Rule("Days", "Weekday comma? OrdinalDate", lambda check, day: Agreed(day, Weekday(check))),
)
