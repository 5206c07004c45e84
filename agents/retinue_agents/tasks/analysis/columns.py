"""Reading a table's columns as numbers, dates or text."""

import re
from collections.abc import Sequence

from retinue_agents.documents import table_values as values
from retinue_agents.tasks.analysis.layout import Layout
from retinue_agents.tasks.analysis.numbers import figure_in
from retinue_agents.tasks.analysis.sheet import Column, Sheet
from retinue_agents.tasks.analysis.units import MOST_UNITS
from retinue_agents.tasks.analysis.words import is_called, is_missing

DateParts = dict[str, tuple[str, ...] | None]
"""Of each distinct cell."""

_ENOUGH = 0.7
"""The share of its cells that makes a column one of numbers, or of dates."""
_ENOUGH_IF_SO_NAMED = 0.3
_SAMPLE = 200
_CODE = re.compile(r"0\d+|\d{16,}")
_YEAR_MONTH = re.compile(r"((?:19|20)\d\d)(?:[-/]|年)([01]?\d)月?")
_MONTH_YEAR = re.compile(r"([a-z]{3,9}|[01]?\d)[ /-]((?:19|20)\d\d)")


def typed(name: str, layout: Layout, month_first: bool) -> Sheet:
    """One column's doubts are settled by what the others prove, or else by `month_first`."""
    sheet = _with_layout_notes(name, layout)
    table = {title: _cells(layout, place) for place, title in enumerate(_names(layout.header))}
    dated = {title: parts for title, cells in table.items() if (parts := _dates_in(title, cells))}
    orders = values.date_orders(p for parts in dated.values() for p in parts.values() if p)
    marks = {
        title: values.decimal_marks(cells)
        for title, cells in table.items()
        if title not in dated and _has_numbers(title, cells)
    }
    proven = {mark for own, _ in marks.values() for mark in own}
    for heading, (title, cells) in zip(layout.header, table.items(), strict=True):
        if title in dated:
            column = _date_column(sheet, title, cells, dated[title], orders, month_first)
        elif title in marks:
            own, doubtful = marks[title]
            column = _number_column(sheet, title, cells, own or proven, doubtful)
        elif heading or any(cells):
            column = Column(title, "text", [cell or None for cell in cells])
        else:
            continue
        column.is_named = bool(heading) or not any(layout.header)
        sheet.columns.append(column)
        _note_gaps(sheet, column, cells)
    return sheet


def _with_layout_notes(name: str, layout: Layout) -> Sheet:
    sheet = Sheet(name, [row.number for row in layout.rows])
    for reason, lines in layout.left_out.items():
        sheet.note(reason, lines)
    sheet.note("no_header", [] if any(layout.header) else sheet.lines[:1])
    seen: dict[tuple[str, ...], int] = {}
    sheet.note("same", [n for n, cells in layout.rows if seen.setdefault(tuple(cells), n) != n])
    return sheet


def _note_gaps(sheet: Sheet, column: Column, cells: list[str]) -> None:
    gaps = [row for row, value in enumerate(column.values) if value is None]
    sheet.note("empty", [sheet.lines[row] for row in gaps if not cells[row]], column.name)
    if unread := [row for row in gaps if cells[row]]:
        lines = [sheet.lines[row] for row in unread]
        sheet.note(f"not_a_{column.kind}", lines, column.name, cells[unread[0]])


def _names(header: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"#{place}"
        while name.lower() in names:
            name += f" #{place}"
        names[name.lower()] = name
    return list(names.values())


def _cells(layout: Layout, place: int) -> list[str]:
    cells = ["" if is_missing(cell := row.cells[place]) else cell for row in layout.rows]
    if is_called(layout.header[place], "date"):
        return [str(values.serial_day(cell) or cell) for cell in cells]
    return cells


def _mostly(passes: Sequence[object], enough: float = _ENOUGH) -> bool:
    return bool(passes) and sum(map(bool, passes)) >= enough * len(passes)


def _sample(cells: list[str]) -> list[str]:
    filled = list(filter(None, cells))
    return filled[:: len(filled) // _SAMPLE + 1]


def _date_parts(cell: str) -> tuple[str, ...] | None:
    """A month with no day counts as its first."""
    if month := _YEAR_MONTH.fullmatch(cell):
        return month[1], month[2], "1"
    if month := _MONTH_YEAR.fullmatch(cell.lower()):
        return month[2], month[1], "1"
    return values.date_parts(cell)


def _dates_in(name: str, cells: list[str]) -> DateParts:
    sample = _sample(cells)
    if _names_quantity(name) and all(map(str.isdigit, sample)):  # revenue of 20100305
        return {}
    sampled = map(_date_parts, sample)
    real = [p and any(values.read_date(p, order) for order in values.DATE_ORDERS) for p in sampled]
    return {cell: _date_parts(cell) for cell in set(cells)} if _mostly(real) else {}


def _date_column(
    sheet: Sheet,
    name: str,
    cells: list[str],
    parts: DateParts,
    sheet_orders: list[values.DateOrder],
    month_first: bool,
) -> Column:
    own = values.date_orders(filter(None, parts.values()))
    orders = [order for order in own if order in sheet_orders] or own
    usual: values.DateOrder = "mdy" if month_first else "dmy"
    order = usual if usual in orders else orders[0]
    if len(orders) > 1:
        sheet.note(order, sheet.lines[:1], name, next(filter(None, cells)))
    days = {cell: each and values.read_date(each, order) for cell, each in parts.items()}
    return Column(name, "date", [days[cell] for cell in cells])


def _names_quantity(name: str) -> bool:
    return is_called(name, "money", "count") and not is_called(name, "label", "date")


def _has_numbers(name: str, cells: list[str]) -> bool:
    sample, is_money = _sample(cells), is_called(name, "money")
    figures = [figure_in(cell, ".", is_money=is_money) for cell in sample]
    if len({figure.unit for figure in figures if figure}) > MOST_UNITS:
        return False
    are_codes = 10 * sum(bool(_CODE.fullmatch(cell)) for cell in sample) > len(sample)
    enough = _ENOUGH_IF_SO_NAMED if _names_quantity(name) else _ENOUGH
    return not are_codes and _mostly(figures, enough)


def _number_column(
    sheet: Sheet, name: str, cells: list[str], marks: set[str], doubtful: str | None
) -> Column:
    mark: values.DecimalMark = "," if marks == {","} else "."
    if doubtful and len(marks) != 1:
        sheet.note("decimal_point", sheet.lines[:1], name, doubtful)
    is_money = is_called(name, "money")
    read = {cell: figure_in(cell, mark, is_money=is_money) for cell in set(cells)}
    figures = [read[cell] for cell in cells]
    written = zip(sheet.lines, cells, figures, strict=True)
    dressed = {line: cell for line, cell, f in written if f and cell.strip("+-.0123456789eE")}
    sheet.note("plain_number", list(dressed), name, next(iter(dressed.values()), ""))
    numbers = [figure.value if figure else None for figure in figures]
    return Column(name, "number", numbers, [figure.unit if figure else "" for figure in figures])
