"""Reading a bill, from its bytes to categorised rows. Nothing here writes."""

import re
from functools import cache
from pathlib import Path

from retinue_agents.documents.tables import TableError, read_content, sheets_in
from retinue_agents.kit import Context, RefusalError
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.bill_row import BillRow
from retinue_agents.ledger.bills.exchange_formats import (
    count_records,
    is_ofx,
    is_qif,
    read_ofx,
    read_qif,
)
from retinue_agents.ledger.bills.rows import restore_own, rows_of
from retinue_agents.ledger.bills.sheets import read_sheets
from retinue_agents.ledger.bills.statement import Statement, direction_of, refusal
from retinue_agents.ledger.categories import LONGEST_CATEGORY, OTHER, Lessons, listed_category
from retinue_agents.ledger.tables import Kind

_MOST_ROWS = 500_000
_PROGRESS_EVERY = 2000
_LONG_NUMBER = re.compile(r"\d{3,}")
_STAGES = 3
"""The file, its rows, and saving them, which take about as long."""


def read_bill(path: Path, doubts: Doubts, context: Context) -> list[BillRow]:
    context.progress(0, _STAGES)
    statements = [each for each in _statements(path, doubts, context) if each.lines]
    if not statements:
        raise refusal("no_rows", context)
    total = sum(len(statement.lines) for statement in statements)
    categories = _Categories(context)
    rows: list[BillRow] = []
    for statement in statements:
        first = len(rows)
        for row in rows_of(statement, doubts, context):
            if len(rows) % _PROGRESS_EVERY == 0:
                context.progress(total + len(rows), _STAGES * total)
            row.category = categories.of(row)
            rows.append(row)
        if statement.is_own:
            restore_own(statement, rows[first:], context)
    return rows


def _statements(path: Path, doubts: Doubts, context: Context) -> list[Statement]:
    try:
        content = read_content(path)
        if isinstance(content, str) and (is_ofx(content) or is_qif(content)):
            _check_length(count_records(content))
            return (read_ofx if is_ofx(content) else read_qif)(content, context)
        sheets = sheets_in(content)
        _check_length(sum(len(sheet.lines) for sheet in sheets))
        return read_sheets(sheets, doubts, context)
    except TableError as error:
        raise RefusalError(error.message(context.language)) from error


def _check_length(rows: int) -> None:
    if rows > _MOST_ROWS:
        raise TableError("too_long", rows=_MOST_ROWS)


class _Categories:
    """What corrections taught, then the bill's own category, then the word lists."""

    def __init__(self, context: Context) -> None:
        self._lessons = Lessons(context)
        self._chosen = cache(self._choose)

    def of(self, row: BillRow) -> str:
        if row.is_own:
            return row.category[:LONGEST_CATEGORY] or OTHER
        if row.kind == "transfer":
            return OTHER
        # Without its receipt number, a row mostly says what an earlier one did.
        note = _LONG_NUMBER.sub("", row.note)
        return self._chosen(row.payee, note, row.category, row.kind, bool(row.order))

    def _choose(self, payee: str, note: str, stated: str, kind: Kind, is_wallet: bool) -> str:
        words = note if payee in note else f"{payee} {note}"
        listed = (listed_category(text, kind, typed=False) for text in (stated, words))
        # Another app's categories are the user's own. A wallet's are too vague to keep.
        is_own = not is_wallet and direction_of(stated) is None and "categor" not in stated.lower()
        return (
            self._lessons.category_of(words)
            or next((found for found in listed if found not in (None, OTHER)), None)
            or (stated[:LONGEST_CATEGORY].strip() if is_own else "")
            or OTHER
        )
