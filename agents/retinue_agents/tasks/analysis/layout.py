"""Finding the tables within a sheet: their headers, and the lines that are their rows."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from retinue_agents.documents.table_values import is_date
from retinue_agents.documents.tables import Line
from retinue_agents.tasks.analysis.summaries import Summaries
from retinue_agents.tasks.analysis.words import is_missing, is_value

MEASURED_LINES = 500
"""So many set a table's width."""

_SEARCHED_LINES = 40
_HEADER_FILL = 0.6
_SMALLEST_TABLE = 3
"""In lines, and in cells across. Less than that, above another table, is its preamble."""
_YEARS = range(1900, 2100)


@dataclass
class Layout:
    header: list[str]
    """Empty names, if the table has none."""
    rows: list[Line] = field(default_factory=list)
    """Each as wide as the header."""
    left_out: dict[str, list[int]] = field(default_factory=dict)
    """Line numbers, by the reason."""


def tables_in(lines: list[Line]) -> list[list[Line]]:
    """Each table's lines. One may stand beneath another, after an empty line."""
    starts = [0]
    for place in range(1, len(lines) - 1):
        header = lines[place].cells
        stands_apart = _follows_gap(lines, place) and _filled(header) > 1
        if stands_apart and _names_values(lines[place], lines[place + 1]):
            above = lines[starts[-1] : min(place, starts[-1] + _SEARCHED_LINES)]
            if all(line.cells != header for line in above) and not _is_preamble(above, header):
                starts.append(place)
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def layout_of(lines: list[Line]) -> Layout:
    width = _usual_width(lines)
    header, top, first = _header_of(lines, width)
    layout = Layout(_padded(header, max(width, len(header))))
    if top:
        layout.left_out["above"] = [line.number for line in lines[:top]]
    last = len(lines)
    while last > first + 1 and _is_remark(lines[last - 1].cells, width):
        last -= 1
    summaries, headings = Summaries(layout.rows), [line.cells for line in lines[top:first]]
    for place, line in enumerate(lines[first:], first):
        cells = _padded(line.cells, len(layout.header))
        if place >= last:
            reason = "below"
        elif any(line.cells[len(cells) :]):
            reason = "too_wide"
        elif line.cells in headings:
            reason = "header_again"
        elif summaries.takes(cells):
            reason = "sums"
        else:
            layout.rows.append(line if cells is line.cells else Line(line.number, cells))
            continue
        layout.left_out.setdefault(reason, []).append(line.number)
    return layout


def _follows_gap(lines: list[Line], place: int) -> bool:
    """At once, or after a title."""
    is_titled = place > 1 and _filled(lines[place - 1].cells) == 1
    last, line = lines[place - 1 - is_titled], lines[place]
    return line.number - last.number > 1 + is_titled


def _names_values(line: Line, below: Line) -> bool:
    if below.number > line.number + 1:
        return False
    named = [column for column, cell in enumerate(line.cells) if cell]
    are_words = not any(is_value(line.cells[n]) or is_missing(line.cells[n]) for n in named)
    return are_words and any(is_value(below.cell(column)) for column in named)


def _is_preamble(lines: list[Line], header: list[str]) -> bool:
    wide = sum(_filled(line.cells) >= min(_filled(header), _SMALLEST_TABLE) for line in lines)
    return wide < _SMALLEST_TABLE and len(lines) < _SEARCHED_LINES


def _usual_width(lines: list[Line]) -> int:
    widths = Counter(_width(line.cells) for line in lines[:MEASURED_LINES])
    return max(widths, key=lambda width: (widths[width] * min(width, 3), width))


def _header_of(lines: list[Line], width: int) -> tuple[list[str], int, int]:
    """The columns' names, the place of the table's first line, and that of its first row."""
    full = [n for n, line in enumerate(lines[:_SEARCHED_LINES]) if _fills(line.cells, width)]
    top = next((n for n in full if _is_header(lines[n : n + 2], n == full[0])), None)
    if top is None:
        first = next(iter(full), 0)
        return [], first, first
    upper, *rest = lines[top : top + 3]
    if len(rest) < 2 or not _continues_header(upper, *rest):
        return upper.cells, top, top + 1
    lower = rest[0]
    headings = _padded(upper.cells, max(width, len(lower.cells)))
    spanning = accumulate(headings, _spanned)
    names = [f"{over} {lower.cell(column)}".strip() for column, over in enumerate(spanning)]
    return names, top, top + 2


def _spanned(left: str, own: str) -> str:
    """A merged cell stands over several columns, and is written only in the first."""
    return own or left


def _is_header(lines: list[Line], is_first: bool) -> bool:
    names = list(filter(None, lines[0].cells))
    if names[0].endswith((":", "：")):
        return False
    values = list(filter(is_value, names))
    if not values:
        return is_first or not any(map(is_missing, names))
    below = lines[1].cells if len(lines) > 1 else []
    are_years = all(value.isdecimal() and int(value[:9]) in _YEARS for value in values)
    are_dates = all(map(is_date, values)) and not any(map(is_date, below))
    is_mostly_words = 2 * len(values) < len(names) and len(values) < sum(map(is_value, below))
    return is_first and (is_mostly_words or (len(values) > 1 and (are_years or are_dates)))


def _continues_header(upper: Line, line: Line, below: Line) -> bool:
    """Units, each of them over a value; or names, beneath a heading that spans them."""
    named = [column for column, cell in enumerate(line.cells) if cell]
    are_units = all(is_value(below.cell(column)) for column in named)
    is_spanned = any(any(upper.cells[:column]) and not upper.cell(column) for column in named)
    return _names_values(line, below) and (are_units or is_spanned)


def _is_remark(cells: list[str], width: int) -> bool:
    return width > 1 and _width(cells) == 1 and not is_value(cells[0])


def _fills(cells: list[str], width: int) -> bool:
    enough = min(width * _HEADER_FILL, width - (not cells[0]))
    return _width(cells) >= width - (width > 4) and _filled(cells) >= enough


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _width(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells, 1) if cell)


def _padded(cells: list[str], width: int) -> list[str]:
    return cells if len(cells) == width else (cells + [""] * width)[:width]
