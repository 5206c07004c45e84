"""Finding the table within a sheet: its header, and the lines that are its rows."""

from collections import Counter
from dataclasses import dataclass, field

from retinue_agents.documents.table_values import is_date, is_number
from retinue_agents.documents.tables import Line
from retinue_agents.language.text import fold
from retinue_agents.tasks.terms import TERMS

_SEARCHED_LINES = 40
_HEADER_FILL = 0.6
_YEARS = range(1900, 2100)


@dataclass
class Layout:
    header: list[str]
    """Empty names, if the table has none."""
    rows: list[Line] = field(default_factory=list)
    """Each as wide as the header."""
    left_out: dict[str, list[int]] = field(default_factory=dict)
    """Line numbers, by the reason."""


def is_missing(cell: str) -> bool:
    return len(cell) < 10 and TERMS["missing"].fullmatch(cell.lower()) is not None


def layout_of(lines: list[Line]) -> Layout:
    widths = Counter(_width(line.cells) for line in lines[:500])
    usual = max(widths, key=lambda width: (widths[width] * min(width, 3), width))
    full = [n for n, line in enumerate(lines[:_SEARCHED_LINES]) if _fills(line.cells, usual)]
    at = next((n for n in full if _is_header(lines[n:], n == full[0])), None)
    first = next(iter(full), 0) if at is None else at + 1
    header = [] if at is None else lines[at].cells
    layout = Layout(header + [""] * (usual - len(header)))
    if above := [line.number for line in lines[: first if at is None else at]]:
        layout.left_out["above"] = above
    last = len(lines)
    while last > first + 1 and _is_remark(lines[last - 1].cells, usual):
        last -= 1
    for place, line in enumerate(lines[first:], first):
        cells = (line.cells + [""] * len(layout.header))[: len(layout.header)]
        if reason := "below" if place >= last else _flaw(line, layout):
            layout.left_out.setdefault(reason, []).append(line.number)
        else:
            layout.rows.append(Line(line.number, cells))
    return layout


def _width(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells, 1) if cell)


def _fills(cells: list[str], width: int) -> bool:
    return _width(cells) >= width - (width > 4) and sum(map(bool, cells)) >= min(
        width * _HEADER_FILL, width - (not cells[0])
    )


def _is_value(cell: str) -> bool:
    """ "Q1" is a name, though the table reader could take it for a number with a unit."""
    return is_date(cell) or (is_number(cell) and not cell[0].isalpha())


def _is_header(lines: list[Line], is_first: bool) -> bool:
    names = list(filter(None, lines[0].cells))
    if names[0].endswith((":", "：")):
        return False
    values = list(filter(_is_value, names))
    if not values:
        return is_first or not any(map(is_missing, names))
    below = lines[1].cells if len(lines) > 1 else []
    are_years = all(value.isdecimal() and int(value[:9]) in _YEARS for value in values)
    are_dates = all(map(is_date, values)) and not any(map(is_date, below))
    is_mostly_words = 2 * len(values) < len(names) and len(values) < sum(map(_is_value, below))
    return is_first and (is_mostly_words or (len(values) > 1 and (are_years or are_dates)))


def _is_remark(cells: list[str], width: int) -> bool:
    return width > 1 and _width(cells) == 1 and not _is_value(cells[0])


def _flaw(line: Line, layout: Layout) -> str | None:
    if _width(line.cells) > len(layout.header):
        return "too_wide"
    if line.cells == layout.header:
        return "header_again"
    marked = [c for c in line.cells[:4] if len(c) < 30 and TERMS["sum_row"].fullmatch(fold(c))]
    if not marked:
        return None
    # A shop may be called Total. Its row is as complete as the one before it.
    before = layout.rows[-1].cells if layout.rows else []
    labels, usual = (
        sum(bool(cell) and (is_date(cell) or not _is_value(cell)) for cell in cells)
        for cells in (line.cells, before)
    )
    return "sums" if labels == 1 or labels < usual else None
