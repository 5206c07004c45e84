"""Reading a table as people save it: CSV with any separator, a workbook or a web page."""

import atexit
import csv
import datetime
import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from retinue_agents.documents.table_markup import MarkedUpRows
from retinue_agents.documents.table_values import Exact, is_date, is_number
from retinue_agents.documents.table_workbook import Grid
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_models.worker import Worker, WorkerError

if TYPE_CHECKING:
    from _csv import Reader

MOST_BYTES = 100 * 2**20
MOST_ROWS = 1_000_000
_MOST_UNPACKED_BYTES = 200 * 2**20
_MOST_CELLS = 10_000_000

_SEPARATORS = ";,\t|"
_MARKUP = re.compile(r"\s*<[!?a-z]", re.IGNORECASE)
_PIECE = 2**20
_SAMPLE_ROWS = 120
_SAMPLE_CHARACTERS = 100_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PHRASES = Phrases(Path(__file__).with_name("table_phrases.yaml"))

_WORKBOOKS = Worker("retinue_agents.documents.table_workbook:Workbooks", idle_seconds=5)
atexit.register(_WORKBOOKS.close)


class TableError(Exception):
    """The file cannot be read as a table."""

    def __init__(self, problem: str, **values: object) -> None:
        super().__init__(problem)
        self._problem, self._values = problem, values

    def message(self, language: Language) -> str:
        return _PHRASES.say(language, self._problem, **self._values)


class Line(NamedTuple):
    number: int
    """As an editor or a spreadsheet would show it."""
    cells: list[str]

    def cell(self, column: int) -> str:
        """Empty where the line is too short."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    lines: list[Line]
    """All that are not empty, titles and footers included. Cells are trimmed."""


def read_content(path: Path) -> str | list[Sheet]:
    """A workbook's sheets, or any other file's text. Its content decides, not its name."""
    try:
        if not path.is_file():
            raise TableError("no_file", path=path)
        if path.stat().st_size > MOST_BYTES:
            raise TableError("too_large", megabytes=MOST_BYTES >> 20)
        data = path.read_bytes()
    except OSError as error:
        raise TableError("unreadable", cause=error.strerror) from error
    return _workbook(data) if data.startswith((_ZIP, _OLD_OFFICE)) else _text(data)


def sheets_in(content: str | list[Sheet]) -> list[Sheet]:
    if not isinstance(content, str):
        return content
    marked_up = _MARKUP.match(content) and _marked_up(content)
    return [Sheet("", marked_up or _separated(content))]


def _check_size(rows: int, cells: int) -> None:
    if rows > MOST_ROWS + 1:  # the headings are not counted
        raise TableError("too_long", rows=MOST_ROWS)
    if cells > _MOST_CELLS:
        raise TableError("too_many_cells", cells=_MOST_CELLS)


def _marked_up(text: str) -> list[Line]:
    page = MarkedUpRows()
    for start in range(0, len(text), _PIECE):
        page.feed(text[start : start + _PIECE])
        _check_size(len(page.rows), page.cell_count)
    if page.open_tables:
        raise TableError("cut_short")
    rows = ([_trimmed(" ".join(cell.split())) for cell in cells] for cells in page.rows)
    return [Line(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]


def _text(data: bytes) -> str:
    from chardet import EncodingEra, detect

    guess = detect(
        data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=MOST_BYTES, prefer_superset=True
    )
    text = data.decode(guess["encoding"], "replace") if guess["encoding"] else None
    if text is None or "\0" in text or text.startswith("%PDF"):
        raise TableError("not_a_table")
    return text.lstrip("\ufeff")


def _records(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator sets most dates and numbers free, and makes rows equally wide."""
    rows = list(islice(_records(sample, separator), _SAMPLE_ROWS))
    cells = [_trimmed(cell) for row in rows if len(row) > 1 for cell in row]
    values = sum(2 if is_date(cell) else is_number(cell) for cell in cells if len(cell) > 2)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return values, max((count * width for width, count in widths.items()), default=0)


def _separated(text: str) -> list[Line]:
    sample = text[:_SAMPLE_CHARACTERS]
    separator = max(_SEPARATORS, key=lambda separator: _fit(sample, separator))
    rows = max(text.count("\n"), text.count("\r"))
    _check_size(rows, rows + text.count(separator))
    # An unclosed quote swallows all that follows it, this last line included.
    records, lines, number = _records(f"{text}\n\x1a", separator), [], 1
    try:
        for record in records:
            if any(cells := [_trimmed(cell) for cell in record]):
                lines.append(Line(number, cells))
            number = records.line_num + 1
    except csv.Error as error:
        raise TableError("open_quote", line=number) from error
    if (last := lines.pop()).cells != ["\x1a"]:
        raise TableError("open_quote", line=last.number)
    return lines


def _trimmed(cell: str) -> str:
    """Exports write ="007" to keep a spreadsheet from taking it for a number."""
    cell = cell.strip()
    return cell[2:-1].strip() if cell[:2] == '="' and cell[-1] == '"' else cell


def _workbook(data: bytes) -> list[Sheet]:
    if data.startswith(_ZIP):
        _check_archive(data)
    try:
        grids: list[Grid] | None = _WORKBOOKS.call("read", data, _MOST_CELLS)
    except WorkerError as error:
        raise TableError("huge_workbook", cells=_MOST_CELLS) from error
    if grids is None:
        raise TableError("bad_workbook")
    _check_size(sum(len(grid.rows) for grid in grids), 0)
    return [Sheet(grid.name, _lines_of(grid)) for grid in grids]


def _check_archive(data: bytes) -> None:
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError) as error:
        raise TableError("bad_workbook") from error
    if any(member.filename.lower().endswith((".csv", ".xlsx")) for member in members):
        raise TableError("archive")
    if sum(member.file_size for member in members) > _MOST_UNPACKED_BYTES:
        raise TableError("too_large", megabytes=_MOST_UNPACKED_BYTES >> 20)


def _lines_of(grid: Grid) -> list[Line]:
    rows = ([_written(value) for value in row] for row in grid.rows)
    return [Line(number, cells) for number, cells in enumerate(rows, grid.first_row) if any(cells)]


def _written(value: object) -> str:
    if isinstance(value, float | int) and not isinstance(value, bool):
        return Exact(f"{Decimal(f'{value:.15g}'):f}")  # the digits that a spreadsheet shows
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds")
    return str(value).strip()
