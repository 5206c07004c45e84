"""Reading the tables in a file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from retinue_agents.documents.tables import Line, TableError, read_content, sheets_in
from retinue_agents.kit import Context, RefusalError
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_agents.tasks.analysis.columns import typed
from retinue_agents.tasks.analysis.layout import MEASURED_LINES, layout_of, tables_in
from retinue_agents.tasks.analysis.sheet import Sheet
from retinue_agents.tasks.analysis.units import keep_apart

MOST_TABLES = 100
MOST_COLUMNS = 2000
MOST_CELLS = 5_000_000

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in _WORKBOOKS


def is_table(path: Path) -> bool:
    is_lock_file = path.name.startswith("~$")
    return not is_lock_file and (is_workbook(path) or path.suffix.lower() in (".csv", ".tsv"))


@dataclass(frozen=True)
class TableReader:
    """With the user's settings, which settle what a table leaves open. It can go to a worker."""

    language: Language
    month_first: bool
    currency: str
    phrases: Phrases

    @classmethod
    def of(cls, context: Context) -> Self:
        settings = context.settings
        return cls(context.language, settings.month_first, settings.currency, context.phrases)

    def read(self, path: Path) -> list[Sheet]:
        """Those that have rows."""
        try:
            found = sheets_in(read_content(path))
        except TableError as error:
            raise RefusalError(f"{path.name}: {error.message(self.language)}") from error
        tables = [
            (f"{sheet.name} #{number}".strip() if number > 1 else sheet.name, lines)
            for sheet in found
            if sheet.lines
            for number, lines in enumerate(tables_in(sheet.lines), 1)
        ]
        self._check_size(path, [lines for _, lines in tables])
        layouts = ((name, layout_of(lines)) for name, lines in tables)
        sheets = [typed(name, layout, self.month_first) for name, layout in layouts if layout.rows]
        for sheet in sheets:
            keep_apart(sheet, self.currency)
        return sheets

    def _check_size(self, path: Path, tables: list[list[Line]]) -> None:
        """Short rows count in full, since they are filled up to the header's width."""
        widths = [max(len(line.cells) for line in lines[:MEASURED_LINES]) for lines in tables]
        cells = sum(width * len(lines) for width, lines in zip(widths, tables, strict=True))
        for what, count, most in (
            ("tables", len(tables), MOST_TABLES),
            ("columns", max(widths, default=0), MOST_COLUMNS),
            ("cells", cells, MOST_CELLS),
        ):
            if count > most:
                key = f"table.too_many_{what}"
                raise RefusalError(self.phrases.say(self.language, key, file=path.name, most=most))
