"""Dates that only their column's heading shows to be dates: 45353, 240302, or 03/02 alone."""

import re
from collections.abc import Callable, Sequence

from retinue_agents.documents.table_values import serial_day
from retinue_agents.documents.tables import Line
from retinue_agents.ledger.bills.headings import filled, mostly
from retinue_agents.ledger.bills.statement import says

_SIX_DIGITS = re.compile(r"(\d\d)([0-3]\d)(\d\d)")
_MONTH_AND_DAY = re.compile(r"([01]?\d)[-/月]([0-3]?\d)日?|([01]\d)([0-3]\d)")
_YEAR_AND_MONTH = re.compile(r"(?<!\d)(20\d\d)[-/年]([01]?\d)(?!\d)")


def spell_out_dates(rows: Sequence[Line], columns: list[int], surroundings: str) -> None:
    """Rewrites the cells of each column that is mostly written in one such way."""
    spellings: list[Callable[[str], str | None]] = [_from_serial, _from_six_digits]
    months = [(int(year), int(month)) for year, month in _YEAR_AND_MONTH.findall(surroundings)]
    if months and says("simplified_chinese", surroundings):
        spellings.append(lambda cell: _with_year(cell, *max(months)))
    for column in columns:
        for spell in (each for each in spellings if mostly(each, filled(rows, column))):
            for cells in (row.cells for row in rows if column < len(row.cells)):
                cells[column] = spell(cells[column]) or cells[column]


def _from_serial(cell: str) -> str | None:
    return day.isoformat() if (day := serial_day(cell)) else None


def _from_six_digits(cell: str) -> str | None:
    return "/".join(match.groups()) if (match := _SIX_DIGITS.fullmatch(cell)) else None


def _with_year(cell: str, year: int, last_month: int) -> str | None:
    """A January statement's December rows are of the year before."""
    if not (match := _MONTH_AND_DAY.fullmatch(cell)):
        return None
    month, day = filter(None, match.groups())
    return f"{year - (int(month) > last_month + 1)}-{month}-{day}"
