"""Writing the ledger as CSV or xlsx, in a form that imports back."""

import csv
import io
import tempfile
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import count
from pathlib import Path

from pydantic import Field, field_validator

from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import Args, Context, RefusalError, ToolResult, tool
from retinue_agents.ledger.amounts import from_minor
from retinue_agents.ledger.fields import FilePath
from retinue_agents.ledger.filters import Filters, whole_ledger
from retinue_agents.ledger.search import DAY, MINOR
from retinue_agents.ledger.tables import Transaction

HEADINGS = (
    *("date", "amount", "currency", "kind", "category", "payee", "note", "tags"),
    *("account", "to_account", "claim", "id", "refund_of", "source"),
)

_GUARDED = ("=", "+", "-", "@", "'", "\t", "\r", "＝", "＋", "－", "＠")
_FIRST_SPREADSHEET_DAY = date(1900, 3, 1)
_COLUMN_WIDTH = 14

Record = tuple[date, Decimal, *tuple[str, ...]]


def _guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if text.startswith(_GUARDED) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_GUARDED) else cell


class Export(Filters):
    path: FilePath = Field(description="It ends in .csv or .xlsx")
    overwrite: bool = False

    @classmethod
    def defaults(cls, context: Context) -> Args:
        period = whole_ledger(context)
        return {"from": period.first, "to": period.last, "path": free_name(context)}

    @field_validator("path")
    @classmethod
    def _known_format(cls, path: Path) -> Path:
        if path.suffix.lower() not in (".csv", ".xlsx"):
            raise ValueError("the name must end in .csv or .xlsx")
        return path

    def describe(self, context: Context) -> str:
        return context.say("export", scope=super().describe(context), path=self.path)


def free_name(context: Context, suffix: str = ".csv") -> Path:
    names = (f"ledger-{context.today}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for name in names if not (path := context.files.folder / name).exists())


class Exported(ToolResult):
    path: Path
    count: int

    def describe(self, context: Context) -> str:
        return context.say("exported", count=context.say("count", count=self.count), path=self.path)


@tool(writes=False)
def export_file(context: Context, export: Export) -> Exported:
    """Save transactions as CSV or xlsx. By default, all of them."""
    path = export.path
    if path.exists() and not export.overwrite:
        raise RefusalError(context.say("export.exists", path=path))
    texts = [getattr(Transaction, name) for name in HEADINGS[2:]]
    records: list[Record] = [
        (day, from_minor(minor, cells[0]), *(cell or "" for cell in cells))
        for day, minor, *cells in export.search.columns(context, DAY, MINOR, *texts, order="oldest")
    ]
    as_bytes = _as_csv if path.suffix.lower() == ".csv" else _as_workbook
    try:
        replace_file(path, as_bytes(records))
    except OSError as error:
        raise RefusalError(context.say("export.failed", path=path, cause=error.strerror)) from error
    return Exported(path=path, count=len(records))


def _as_csv(records: Sequence[Record]) -> bytes:
    text = io.StringIO(newline="")
    # Text is quoted, so that a spreadsheet which splits at semicolons finds no formula either.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS)
    writer.writerows([day, amount, *map(_guarded, texts)] for day, amount, *texts in records)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark


def _as_workbook(records: Sequence[Record]) -> bytes:
    from xlsxwriter import Workbook

    with (
        tempfile.TemporaryDirectory() as folder,
        Workbook(file := io.BytesIO(), {"constant_memory": True, "tmpdir": folder}) as book,
    ):
        sheet, as_day = book.add_worksheet("Ledger"), book.add_format({"num_format": "yyyy-mm-dd"})
        sheet.set_column(0, len(HEADINGS) - 1, _COLUMN_WIDTH)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, HEADINGS, book.add_format({"bold": True}))
        for row, (day, amount, *texts) in enumerate(records, 1):
            if day < _FIRST_SPREADSHEET_DAY:
                sheet.write_string(row, 0, day.isoformat())
            else:
                sheet.write_datetime(row, 0, day, as_day)
            sheet.write_number(row, 1, amount)
            for column, text in enumerate(texts, 2):
                if text:
                    sheet.write_string(row, column, text)
    return file.getvalue()
