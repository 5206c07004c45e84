"""Dates and numbers in a table's cells. How to read one often shows only in its whole column."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from retinue_agents.language.money import is_currency

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal[".", ","]

DATE_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")

_MONTH_LANGUAGES = "en de fr es pt it nl sv da nb pl cs tr ru id ro hu"
_WORD = r"[^\W\d_年月日년월일]{3,12}"
_JOIN = r"(?:st|nd|rd|th)?(?: de |[-/.,' 年月년월]{1,3})"
_DATE = re.compile(
    r"'?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
    rf"(?:(\d{{1,4}}|{_WORD}){_JOIN}(\d{{1,2}}|{_WORD}){_JOIN}(\d{{4}}|\d\d?)[日일.]?"
    rf"|(\d\d?)({_WORD})(\d{{4}}|\d\d)"
    r"|((?:19|20)\d\d)([01]\d)([0-3]\d)(?:\d{4}|\d{6}(?:\.\d+)?(?:\[.{1,12}\])?)?"
    r"|([0-3]\d)([0-3]\d)((?:19|20)\d\d))"
    r"(?:[ ,t]+(?:at |[上下]午 ?)?\d\d?[:.]\d\d.{0,30}|(?<=日)\d\d?:\d\d.{0,9}| ?\(\w+\)| 星期.)?"
)
_CLOCK = re.compile(r"(下午)? ?(?<![\d+])(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])\.?m)?", re.IGNORECASE)
_UNIT = r"[^\d\s()+\-.,;|/:]{1,4}\.?"
_NUMBER = re.compile(
    rf"(?P<open>\()?(?P<early>[-+])? ?(?P<before>{_UNIT})? ?(?P<inner>[-+(])? ?"
    r"(?P<digits>\d{1,3}(?:[.,' ]\d{2,3})*[.,' ]\d{3}(?:[.,]\d*)?|\d+(?:[.,]\d*)?|\.\d+)"
    rf"(?P<late>[-+])?\)?(?: |/(?=[A-Z]{{3}}))?(?P<after>{_UNIT})??\)? ?"
    r"(?P<side>(?i:cr|dr|db|[cdsh]))?\.?(?P<last>[-+])?(?:\((?P<remark>[^\x00-\x7f].*)\))?"
)
_PLAIN_NUMBER = re.compile(r"[-+]?\d{1,15}\.\d\d")
_EITHER_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_VARIANTS = str.maketrans("−–—’‘", "---''", "`\u200e\u200f")
_SIDES = {"cr": 1, "c": 1, "h": 1, "dr": -1, "db": -1, "d": -1, "s": -1}
_REMARKED_SIDES = {"存入": 1, "收入": 1, "支出": -1}
_CENTURY_TURN = 70
_SERIAL = re.compile(r"([2-6]\d{4})(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)


class Exact(str):
    """A number from a workbook, whose point is a decimal point whatever the column holds."""

    __slots__ = ()


class Figure(NamedTuple):
    value: Decimal
    unit: str = ""
    """A sign or a code, as written."""
    side: int = 0
    """1 if it is marked as a credit, and -1 as a debit."""


def _normal(cell: str) -> str:
    return cell if cell.isascii() else unicodedata.normalize("NFKC", cell).translate(_VARIANTS)


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    return {
        name.lower().rstrip("."): number
        for language in reversed(_MONTH_LANGUAGES.split())
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in Locale(language).months[context][width].items()
    } | {"sept": 9, "mrz": 3}


@lru_cache(4096)
def date_parts(cell: str) -> tuple[str, ...] | None:
    """The three parts of what is written like a date, in the order written."""
    match = _DATE.fullmatch(_normal(cell).lower())
    return tuple(filter(None, match.groups())) if match else None


def is_date(cell: str) -> bool:
    parts = date_parts(cell)
    return parts is not None and any(read_date(parts, order) for order in DATE_ORDERS)


def read_date(parts: tuple[str, ...], order: DateOrder) -> date | None:
    """A month's name or a leading year of four digits overrules `order`."""
    if parts[0].isalpha():
        order = "mdy"
    elif len(parts[0]) == 4:
        order = "ymd"
    elif parts[1].isalpha():
        order = "dmy"
    year, month, day = (parts[order.index(part)] for part in "ymd")
    try:
        century = 0 if len(year) > 2 else 2000 if int(year) < _CENTURY_TURN else 1900
        number = _months()[month] if month.isalpha() else int(month)
        return date(century + int(year), number, int(day))
    except (KeyError, ValueError):
        return None


def serial_day(cell: str) -> date | None:
    """A spreadsheet's date that has lost its format is a count of days."""
    match = _SERIAL.fullmatch(cell)
    return _SERIAL_ZERO + timedelta(int(match[1])) if match else None


def date_orders(dates: Iterable[tuple[str, ...]]) -> list[DateOrder]:
    """The orders that fit most dates and give different days. More than one means doubt."""
    distinct = list(set(dates))
    readings = {order: [read_date(parts, order) for parts in distinct] for order in DATE_ORDERS}
    fewest = min(days.count(None) for days in readings.values())
    fitting: dict[DateOrder, list[date | None]] = {}
    for order, days in readings.items():
        if days.count(None) == fewest and days not in fitting.values():
            fitting[order] = days
    # Two-digit years rarely come first: only if that brings the days closer together.
    others = [_spread(days) for order, days in fitting.items() if order != "ymd"]
    if "ymd" in fitting and others and _spread(fitting["ymd"]) >= min(others):
        del fitting["ymd"]
    return list(fitting)


def _spread(days: list[date | None]) -> int:
    numbers = [day.toordinal() for day in days if day]
    return max(numbers, default=0) - min(numbers, default=0)


def read_clock(cell: str) -> str:
    """As HH:MM, or empty. Midnight is what a spreadsheet adds to a bare date."""
    if ":" not in cell or not (match := _CLOCK.search(cell)):
        return ""
    hour, half = int(match[2]), "p" if match[1] else (match[4] or "").lower()
    hour = hour % 12 + 12 * (half == "p") if half else hour
    return "" if (clock := f"{hour:02}:{match[3]}") == "00:00" else clock


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_normal(cell)) is not None


def _mark_of(digits: str) -> str | None:
    """Empty for a whole number, and None for one such as 1.234, which could be either."""
    if _EITHER_MARK.fullmatch(digits):
        return None
    last = max(".,", key=digits.rfind)
    if digits.count(last) == 1:
        return last
    return "" if last not in digits else ".,".replace(last, "")


def decimal_marks(cells: Iterable[str]) -> tuple[set[str], str | None]:
    """The marks that some cell proves, and a cell that could be read in two ways."""
    proven, doubtful = set(), None
    for cell in set(cells):
        if isinstance(cell, Exact):
            continue
        if _PLAIN_NUMBER.fullmatch(cell):
            proven.add(".")
        elif match := _NUMBER.fullmatch(_normal(cell)):
            if (mark := _mark_of(match["digits"])) is None:
                doubtful = min(cell, doubtful or cell)
            elif mark:
                proven.add(mark)
    return proven, doubtful


def read_figure(cell: str, mark: DecimalMark) -> Figure | None:
    """`mark` settles only what the cell itself leaves open."""
    if isinstance(cell, Exact) or _PLAIN_NUMBER.fullmatch(cell):
        return Figure(Decimal(cell))
    if not (match := _NUMBER.fullmatch(_normal(cell))):
        return None
    digits = match["digits"]
    own = _mark_of(digits)
    whole, _, fraction = digits.partition(own or mark)
    if fraction and not fraction.isdigit():
        return None
    value = Decimal(f"{re.sub('[^0-9]', '', whole) or 0}.{fraction}")
    signs = match.group("open", "early", "inner", "late", "last")
    unit, side = match["before"] or match["after"] or "", match["side"] or ""
    if is_currency((unit + side).upper()):  # USD ends like a debit
        unit, side = unit + side, ""
    is_negative = signs.count("-") == 1 or "(" in signs  # one bank writes a deposit as --5.00
    way = _SIDES.get(side.lower()) or _REMARKED_SIDES.get(match["remark"], 0)
    return Figure(-value if is_negative else value, unit, way)
