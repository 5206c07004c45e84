"""What a number can be: an hour, a minute, a day of the month, a year, an amount."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.tokens import Numeral

Value = TypeVar("Value")
_YEARS = range(1900, 2100)
_ROUND_SUMS = (1900, 1950, 2000)
_LARGEST_AMOUNT = 9999


def same(value: Value) -> Value:
    return value


def _between(low: int, high: int) -> Callable[[Numeral], int | None]:
    return lambda number: (
        number.value if low <= number.value <= high and number.digits < 3 else None
    )


def _minute(number: Numeral) -> int | None:
    """Minutes that need no word after them: 05, 30, thirty, 零五; not 5."""
    is_plain = number.digits == 2 or (not number.digits and len(number.text) > 1)
    return number.value if (is_plain or number.value == 10) and number.value < 60 else None


def _compound_ordinal(tens: Numeral, ones: int) -> int | None:
    return tens.value + ones if tens.value in (20, 30) and not tens.digits and ones < 10 else None


def _spoken_year(century: Numeral, rest: Numeral) -> int | None:
    """Nineteen ninety-five."""
    is_spoken = not century.digits and not rest.digits and 10 <= rest.value < 100
    return century.value * 100 + rest.value if is_spoken and century.value in (19, 20) else None


def short_year(number: Numeral) -> int | None:
    if number.value > 99 or len(number.text) != 2:
        return None
    return number.value + (2000 if number.value < 60 else 1900)


def _decimal(whole: Numeral, fraction: Numeral) -> Fraction | None:
    return Fraction(f"{whole.text}.{fraction.text}") if whole.value <= _LARGEST_AMOUNT else None


def _fraction(top: Numeral, bottom: Numeral) -> Fraction | None:
    return Fraction(top.value, bottom.value) if 0 < top.value < bottom.value <= 4 else None


RULES = (
    Rule("Hour", "Number", _between(0, 24)),
    Rule("Minute", "Number", _minute),
    Rule("Minute", "oh Number", _between(1, 9)),
    Rule("Small", "Number", _between(1, 59)),
    Rule("Ordinal", "OrdinalWord", same),
    Rule("Ordinal", "Number dash? OrdinalWord", _compound_ordinal),
    Rule("DigitOrdinal", "Number ordinal_mark", _between(1, 99)),
    Rule("Ordinal", "DigitOrdinal", same),
    Rule("HanOrdinal", "di Small ge?", same),
    Rule("DayNumber", "Number", _between(1, 31)),
    Rule("MonthNumber", "Number", _between(1, 12)),
    Rule("FullYear", "Number", lambda number: number.value if number.value in _YEARS else None),
    Rule("FullYear", "Number Number", _spoken_year),
    # After a month, a round number is more often a price.
    Rule("LikelyYear", "FullYear", lambda year: None if year in _ROUND_SUMS else year),
    Rule("ShortYear", "Number", short_year),
    Rule("Amount", "Number", lambda n: n.value if 0 < n.value <= _LARGEST_AMOUNT else None),
    Rule("Amount", "Number dot Number", _decimal),
    Rule("Amount", "Number slash Number", _fraction),
    Rule("Amount", "Small and a half", lambda whole: whole + Fraction(1, 2)),
    Rule("Amount", "Small ge half", lambda whole: whole + Fraction(1, 2)),
    Rule("Amount", "a? half a|ge?", lambda: Fraction(1, 2)),
    Rule("Amount", "a? Few", lambda few: few if few == 2 else None),
)
