"""Taking back a request, and doing it again, from the journal. Rows move a table at a time."""

import json
import sqlite3
from pathlib import Path
from typing import Literal

from sqlmodel import Session, col, select, true

from retinue.storage.files import bytes_of, check_reachable
from retinue.storage.journal import columns_of, image, sqlite_of, unjournaled
from retinue.storage.tables import FileChange, RequestRow

Side = Literal["before", "after"]
"""The state of what a request wrote: as the request found it, or as it left it."""

_CHANGES = "hub_row_change WHERE request_id = :request AND table_name = :table GROUP BY row_id"
# With min() or max(), SQLite takes the other columns from that very row.
_ROWS: dict[Side, str] = {
    "before": f"(SELECT row_id, before AS content, min(seq) FROM {_CHANGES})",
    "after": f"(SELECT row_id, after AS content, max(seq) FROM {_CHANGES})",
}
_JOURNALS = ("hub_row_change", "hub_file_change")


def last_undoable(db: Session, client: str) -> RequestRow | None:
    undoable = select(RequestRow).where(RequestRow.client == client, RequestRow.undoable == true())
    return db.exec(undoable.order_by(col(RequestRow.seq).desc()).limit(1)).first()


def has_changes(db: Session, request_id: str) -> bool:
    db.flush()
    return _any_change(db, request_id, "true")


def only_added(db: Session, request: RequestRow) -> bool:
    return not _any_change(db, request.id, "before IS NOT NULL")


def differs(db: Session, home: Path, request: RequestRow, side: Side) -> bool:
    """Whether something that the request wrote is no longer in that state."""
    connection = sqlite_of(db)
    for table, columns in _tables(connection, request).items():
        differing = connection.execute(
            f'SELECT 1 FROM {_ROWS[side]} AS old LEFT JOIN "{table}" AS live ON live.id = row_id'
            f" WHERE old.content IS NOT iif(live.id IS NULL, NULL, {image(columns, 'live')})"
            " LIMIT 1",
            {"request": request.id, "table": table},
        )
        if differing.fetchall():
            return True
    files = _files(_file_changes(db, request), side)
    return any(c.applied and bytes_of(home / c.path) != getattr(c, side) for c in files)


def go_to(db: Session, home: Path, request: RequestRow, side: Side) -> None:
    """Undo the request, or redo it. Neither is journaled: each is taken back by the other."""
    with unjournaled(db):
        _restore_rows(sqlite_of(db), request, side)
    changes = _file_changes(db, request)
    for change in changes:
        change.applied = True  # one that could not be written yet must not come back later
    for change in _files(changes, side):
        path, content = home / change.path, getattr(change, side)
        if content is not None:
            check_reachable(path.parent, home)
        restoring = FileChange(
            request_id=None,
            path=change.path,
            before=bytes_of(path),
            after=content,
            after_ns=getattr(change, f"{side}_ns"),
        )
        db.add(restoring)
    request.undoable = side == "after"


def _any_change(db: Session, request_id: str, condition: str) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE request_id = ? AND {condition}" for table in _JOURNALS)
    return any(sqlite_of(db).execute(query, [request_id]).fetchone() for query in queries)


def _file_changes(db: Session, request: RequestRow) -> list[FileChange]:
    changes = select(FileChange).where(FileChange.request_id == request.id)
    return list(db.exec(changes.order_by(col(FileChange.seq))))


def _files(changes: list[FileChange], side: Side) -> list[FileChange]:
    """Each file's first change, or its last, in the order in which to restore them."""
    in_order = changes if side == "after" else changes[::-1]
    return list({change.path: change for change in in_order}.values())


def _tables(connection: sqlite3.Connection, request: RequestRow) -> dict[str, list[str]]:
    """Those that the request wrote to, each with the columns that it had then and still has."""
    samples = connection.execute(
        "SELECT table_name, coalesce(before, after) FROM hub_row_change"
        " WHERE request_id = ? GROUP BY table_name",
        [request.id],
    ).fetchall()
    return {
        table: [name for name in json.loads(sample) if name in columns_of(connection, table)]
        for table, sample in samples
    }


def _restore_rows(connection: sqlite3.Connection, request: RequestRow, side: Side) -> None:
    tables, rows = _tables(connection, request), _ROWS[side]
    # Rows go before any come, since one may hold a unique value that another needs back.
    for table in tables:
        connection.execute(
            f'DELETE FROM "{table}" WHERE id IN (SELECT row_id FROM {rows} WHERE content IS NULL)',
            {"request": request.id, "table": table},
        )
    for table, columns in tables.items():
        names = ", ".join(f'"{name}"' for name in columns)
        values = ", ".join(f"json_extract(content, '$.{name}')" for name in columns)
        updates = ", ".join(f'"{name}" = excluded."{name}"' for name in columns)
        connection.execute(
            f'INSERT INTO "{table}" ({names}) SELECT {values} FROM {rows}'
            f" WHERE content IS NOT NULL ON CONFLICT (id) DO UPDATE SET {updates}",
            {"request": request.id, "table": table},
        )
