"""A table's columns as numbers, dates or text, and what had to be cleaned to get them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from retinue_agents.documents import table_values as values
from retinue_agents.documents.tables import TableError, read_content, sheets_in
from retinue_agents.kit import Args, RefusalError
from retinue_agents.language.money import find_currency
from retinue_agents.language.text import Language, fold
from retinue_agents.tasks.analysis.layout import Layout, is_missing, layout_of
from retinue_agents.tasks.record import Data
from retinue_agents.tasks.terms import TERMS

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
_ENOUGH = 0.7
"""The share of its cells that makes a column one of numbers, or of dates."""
_SAMPLE = 200
_SCIENTIFIC = re.compile(r"[-+]?\d{1,17}(?:\.\d*)?[eE][-+]?\d\d?")
_CODE = re.compile(r"0\d+|\d{16,}")
_YEAR_MONTH = re.compile(r"((?:19|20)\d\d)(?:[-/]|年)([01]?\d)月?")
_MONTH_YEAR = re.compile(r"([a-z]{3,9}|[01]?\d)[ /-]((?:19|20)\d\d)")


class Cleaning(Data):
    what: str
    """Names the phrase `cleaned.<what>`."""
    column: str = ""
    lines: list[int]
    """The first few."""
    count: int = 0
    example: str = ""


@dataclass
class Column:
    name: str
    kind: Literal["number", "date", "text"]
    values: list[Any]
    """None where a cell is empty, or could not be read."""
    units: list[str] = field(default_factory=list)
    """Row by row, if they differ: such numbers must not be added together."""
    is_named: bool = True


@dataclass
class Sheet:
    name: str
    lines: list[int]
    columns: list[Column] = field(default_factory=list)
    cleaned: list[Cleaning] = field(default_factory=list)

    @property
    def rows(self) -> int:
        return len(self.lines)

    def note(self, what: str, lines: Sequence[int], column: str = "", example: str = "") -> None:
        if lines:
            found: Args = {"lines": lines[:5], "count": len(lines), "example": example[:40]}
            self.cleaned.append(Cleaning(what=what, column=column, **found))


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in _WORKBOOKS


def is_table(path: Path) -> bool:
    is_lock_file = path.name.startswith("~$")
    return not is_lock_file and (is_workbook(path) or path.suffix.lower() in (".csv", ".tsv"))


def read_sheets(path: Path, language: Language, *, month_first: bool = True) -> list[Sheet]:
    """Those that have rows. `month_first` settles dates that could be read either way."""
    try:
        found = sheets_in(read_content(path))
    except TableError as error:
        raise RefusalError(f"{path.name}: {error.message(language)}") from error
    layouts = ((sheet.name, layout_of(sheet.lines)) for sheet in found if sheet.lines)
    return [_typed(name, layout, month_first) for name, layout in layouts if layout.rows]


def _typed(name: str, layout: Layout, month_first: bool) -> Sheet:
    sheet = Sheet(name, [row.number for row in layout.rows])
    for reason, lines in layout.left_out.items():
        sheet.note(reason, lines)
    sheet.note("no_header", [] if any(layout.header) else sheet.lines[:1])
    seen: dict[tuple[str, ...], int] = {}
    sheet.note("same", [n for n, cells in layout.rows if seen.setdefault(tuple(cells), n) != n])
    table = [
        ["" if is_missing(cell) else cell for cell in column]
        for column in zip(*(row.cells for row in layout.rows), strict=True)
    ]
    table = [_without_serials(*column) for column in zip(layout.header, table, strict=True)]
    dated = {place: parts for place, cells in enumerate(table) if (parts := _dates_in(cells))}
    marks = [values.decimal_marks(cells) if _has_numbers(cells) else None for cells in table]
    proven = {mark for place, each in enumerate(marks) if each for mark in each[0]}
    orders = values.date_orders(p for parts in dated.values() for p in parts.values() if p)
    for place, (title, cells) in enumerate(zip(_names(layout.header), table, strict=True)):
        if not any(cells) and not layout.header[place]:
            continue
        if place in dated:
            column = _date_column(sheet, title, cells, dated[place], orders, month_first)
        elif found := marks[place]:
            column = _number_column(sheet, title, cells, found[0] or proven, found[1])
        else:
            column = Column(title, "text", [cell or None for cell in cells])
        column.is_named = bool(layout.header[place]) or not any(layout.header)
        sheet.columns.append(column)
        pairs = list(zip(sheet.lines, cells, column.values, strict=True))
        sheet.note("empty", [line for line, cell, _ in pairs if not cell], title)
        unread = {line: cell for line, cell, value in pairs if cell and value is None}
        sheet.note(f"not_a_{column.kind}", list(unread), title, next(iter(unread.values()), ""))
    _keep_units_apart(sheet)
    return sheet


def _names(header: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"#{place}"
        name = f"{name} #{place}" if name.lower() in names else name
        names[name.lower()] = name
    return list(names.values())


def _mostly(passes: Sequence[object]) -> bool:
    return bool(passes) and sum(map(bool, passes)) >= _ENOUGH * len(passes)


def _sample(cells: list[str]) -> list[str]:
    filled = list(filter(None, cells))
    return filled[:: len(filled) // _SAMPLE + 1]


def _without_serials(name: str, cells: list[str]) -> list[str]:
    """A spreadsheet's date that has lost its format is a count of days."""
    if not TERMS["date_column"].search(fold(name)):
        return cells
    return [str(values.serial_day(cell) or cell) for cell in cells]


def _date_parts(cell: str) -> tuple[str, ...] | None:
    """A month with no day counts as its first."""
    if month := _YEAR_MONTH.fullmatch(cell):
        return month[1], month[2], "1"
    if month := _MONTH_YEAR.fullmatch(cell.lower()):
        return month[2], month[1], "1"
    return values.date_parts(cell)


def _dates_in(cells: list[str]) -> dict[str, tuple[str, ...] | None]:
    sampled = map(_date_parts, _sample(cells))
    real = [p and any(values.read_date(p, order) for order in values.DATE_ORDERS) for p in sampled]
    return {cell: _date_parts(cell) for cell in set(cells)} if _mostly(real) else {}


def _date_column(
    sheet: Sheet,
    name: str,
    cells: list[str],
    parts: dict[str, tuple[str, ...] | None],
    sheet_orders: list[values.DateOrder],
    month_first: bool,
) -> Column:
    own = values.date_orders(filter(None, parts.values()))
    orders = [order for order in own if order in sheet_orders] or own
    usual: values.DateOrder = "mdy" if month_first else "dmy"
    order = usual if usual in orders else orders[0]
    if len(orders) > 1:
        sheet.note(order, sheet.lines[:1], name, next(filter(None, cells)))
    days: dict[str, date | None] = {
        cell: values.read_date(each, order) if each else None for cell, each in parts.items()
    }
    return Column(name, "date", [days[cell] for cell in cells])


def _figure(cell: str, mark: values.DecimalMark) -> values.Figure | None:
    if _SCIENTIFIC.fullmatch(cell):
        return values.Figure(Decimal(cell))
    figure = values.read_figure(cell, mark) if len(cell) < 40 else None
    if figure is None or not (figure.unit or figure.side):
        return figure
    if cell[0].isalpha() and not find_currency(figure.unit):  # a code, such as A102
        return None
    if figure.side and cell[-2:].lower() not in ("cr", "dr", "db"):  # a unit, as in 5s
        return values.Figure(figure.value, figure.unit + cell[-1])
    return values.Figure(figure.value * (figure.side or 1), figure.unit)


def _has_numbers(cells: list[str]) -> bool:
    sample = _sample(cells)
    are_codes = 10 * sum(bool(_CODE.fullmatch(cell)) for cell in sample) > len(sample)
    return not are_codes and _mostly([_figure(cell, ".") for cell in sample])


def _number_column(
    sheet: Sheet, name: str, cells: list[str], marks: set[str], doubtful: str | None
) -> Column:
    mark: values.DecimalMark = "," if marks == {","} else "."
    if doubtful and len(marks) != 1 and ("," in doubtful or marks):
        sheet.note("decimal_point", sheet.lines[:1], name, doubtful)
    figures = [_figure(cell, mark) if cell else None for cell in cells]
    written = zip(sheet.lines, cells, figures, strict=True)
    dressed = {line: cell for line, cell, f in written if f and cell.strip("+-.0123456789eE")}
    sheet.note("plain_number", list(dressed), name, next(iter(dressed.values()), ""))
    units = [figure.unit if figure else "" for figure in figures]
    column = Column(name, "number", [figure.value if figure else None for figure in figures])
    column.units = units if len(set(units) - {""}) > 1 else []
    return column


def _keep_units_apart(sheet: Sheet) -> None:
    named = (c for c in sheet.columns if TERMS["currency_column"].fullmatch(fold(c.name)))
    currencies = [(cell or "").upper() for c in named if c.kind == "text" for cell in c.values]
    for column in [column for column in sheet.columns if column.kind == "number"]:
        if column.units:
            sheet.columns.append(Column(f"{column.name} (unit)", "text", list(column.units)))
        elif len(set(currencies) - {""}) > 1:
            column.units = currencies[: sheet.rows]
        if column.units:
            listed = ", ".join(unit for unit in Counter(column.units) if unit)
            sheet.note("units", sheet.lines[:1], column.name, listed)
