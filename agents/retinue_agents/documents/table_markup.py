"""Many an exported ".xls" is a web page, or Excel's older XML."""

from html.parser import HTMLParser

_ROWS = ("tr", "row")
_CELLS = ("td", "th", "cell")
_MOST_COLUMNS = 256


class MarkedUpRows(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.open_tables = self.cell_count = 0
        self._column: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open_tables += tag == "table"
        if tag in _ROWS:
            self.rows.append([])
            self._column = None
        elif tag in _CELLS and self.rows:
            numbers = {k: int(v) for k, v in attrs if v and v.isdecimal() and len(v) < 4}
            row = self.rows[-1]
            start = max(len(row), numbers.get("ss:index", 1) - 1)  # the XML leaves out empty cells
            end = start + max(numbers.get("colspan", 1), 1 + numbers.get("ss:mergeacross", 0))
            added = [""] * (min(end, _MOST_COLUMNS) - len(row))
            row += added
            self.cell_count += len(added)
            self._column = start if start < _MOST_COLUMNS else None
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self.open_tables -= tag == "table" and self.open_tables > 0
        if tag in (*_CELLS, *_ROWS, "table"):
            self._column = None

    def handle_data(self, data: str) -> None:
        if self._column is not None:
            self.rows[-1][self._column] += data
