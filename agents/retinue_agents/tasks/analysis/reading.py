"""Reading the tables in a file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from retinue_agents.documents.tables import TableError, read_content, sheets_in
from retinue_agents.kit import Context, RefusalError
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_agents.tasks.analysis.columns import typed
from retinue_agents.tasks.analysis.layout import layout_of, tables_in
from retinue_agents.tasks.analysis.sheet import Sheet
from retinue_agents.tasks.analysis.units import keep_apart

MOST_TABLES = 100
MOST_COLUMNS = 2000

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
        widest = max((len(line.cells) for _, lines in tables for line in lines), default=0)
        if len(tables) > MOST_TABLES or widest > MOST_COLUMNS:
            limits = {"file": path.name, "tables": MOST_TABLES, "columns": MOST_COLUMNS}
            raise RefusalError(self.phrases.say(self.language, "table.too_big", **limits))
        layouts = ((name, layout_of(lines)) for name, lines in tables)
        sheets = [typed(name, layout, self.month_first) for name, layout in layouts if layout.rows]
        for sheet in sheets:
            keep_apart(sheet, self.currency)
        return sheets
