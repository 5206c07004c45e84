"""Taking back a request, from what the journal holds."""

import json
from pathlib import Path
from typing import Any

from sqlalchemy import TableClause, column, table
from sqlmodel import Session, col, delete, func, select, true

from retinue.storage.files import content_of
from retinue.storage.tables import FileChange, RequestRow, RowChange


def last_undoable(db: Session, client: str) -> RequestRow | None:
    undoable = select(RequestRow).where(RequestRow.client == client, RequestRow.undoable == true())
    return db.exec(undoable.order_by(col(RequestRow.seq).desc()).limit(1)).first()


def has_changes(db: Session, request_id: str) -> bool:
    return any(
        db.exec(select(kind.seq).where(kind.request_id == request_id).limit(1)).first()
        for kind in (RowChange, FileChange)
    )


def changed_since(db: Session, home: Path, request: RequestRow) -> bool:
    """Whether another client or program has since changed something that the request wrote."""
    rows = {(c.table_name, c.row_id): c.after for c in _row_changes(db, request)}
    files = {c.path: c.after for c in _file_changes(db, request) if c.applied}
    return any(not _row_is(db, *row, image) for row, image in rows.items()) or any(
        content_of(home / path) != text for path, text in files.items()
    )


def undo(db: Session, home: Path, request: RequestRow) -> None:
    journal_end = db.exec(select(func.max(RowChange.seq))).one() or 0
    for change in reversed(_row_changes(db, request)):
        _restore_row(db, change)
    # An undo is not undone in its turn, so what the triggers made of it goes again.
    db.exec(delete(RowChange).where(col(RowChange.seq) > journal_end))

    originals = {}
    for file_change in reversed(_file_changes(db, request)):
        originals[file_change.path] = file_change.before
        file_change.applied = True  # one that could not be written yet must not come back later
    for path, text in originals.items():
        db.add(FileChange(request_id=None, path=path, before=content_of(home / path), after=text))
    request.undoable = False


def _row_changes(db: Session, request: RequestRow) -> list[RowChange]:
    changes = select(RowChange).where(RowChange.request_id == request.id)
    return list(db.exec(changes.order_by(col(RowChange.seq))))


def _file_changes(db: Session, request: RequestRow) -> list[FileChange]:
    changes = select(FileChange).where(FileChange.request_id == request.id)
    return list(db.exec(changes.order_by(col(FileChange.seq))))


def _values(image: str | None) -> dict[str, Any]:
    return json.loads(image) if image else {}


def _table(name: str, values: dict[str, Any]) -> TableClause:
    """Untyped, so that values go back exactly as SQLite held them."""
    return table(name, *map(column, values or ["id"]))


def _row_is(db: Session, table_name: str, row_id: str, image: str | None) -> bool:
    values = _values(image)
    rows = _table(table_name, values)
    found = db.connection().execute(rows.select().where(rows.c.id == row_id)).mappings().first()
    return dict(found or {}) == values


def _restore_row(db: Session, change: RowChange) -> None:
    values = _values(change.before)
    rows = _table(change.table_name, values)
    this_row = rows.c.id == change.row_id
    execute = db.connection().execute
    if not values:
        execute(rows.delete().where(this_row))
    elif not execute(rows.update().where(this_row).values(values)).rowcount:
        execute(rows.insert().values(values))
