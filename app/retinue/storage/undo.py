"""Taking back a request, from what the journal holds. Rows go back a table at a time."""

import json
import sqlite3
from pathlib import Path

from sqlmodel import Session, col, select, true

from retinue.storage.files import bytes_of, check_reachable
from retinue.storage.journal import columns_of, image, sqlite_of, unjournaled
from retinue.storage.tables import FileChange, RequestRow

_CHANGES = "hub_row_change WHERE request_id = :request AND table_name = :table"
# With min() or max(), SQLite takes the other columns from that very row.
_FIRST = f"(SELECT row_id, before, min(seq) FROM {_CHANGES} GROUP BY row_id)"
_LAST = f"(SELECT row_id, after, max(seq) FROM {_CHANGES} GROUP BY row_id)"


def last_undoable(db: Session, client: str) -> RequestRow | None:
    undoable = select(RequestRow).where(RequestRow.client == client, RequestRow.undoable == true())
    return db.exec(undoable.order_by(col(RequestRow.seq).desc()).limit(1)).first()


def has_changes(db: Session, request_id: str) -> bool:
    db.flush()
    return any(
        sqlite_of(db)
        .execute(f"SELECT 1 FROM {table} WHERE request_id = ?", [request_id])
        .fetchone()
        for table in ("hub_row_change", "hub_file_change")
    )


def changed_since(db: Session, home: Path, request: RequestRow) -> bool:
    """Whether another client or program has since changed something that the request wrote."""
    connection = sqlite_of(db)
    for table, columns in _tables(connection, request).items():
        differing = connection.execute(
            f'SELECT 1 FROM {_LAST} AS change LEFT JOIN "{table}" AS live ON live.id = row_id'
            f" WHERE change.after IS NOT iif(live.id IS NULL, NULL, {image(columns, 'live')})"
            " LIMIT 1",
            {"request": request.id, "table": table},
        )
        if differing.fetchall():
            return True
    files = {c.path: c.after for c in _file_changes(db, request) if c.applied}
    return any(bytes_of(home / path) != content for path, content in files.items())


def undo(db: Session, home: Path, request: RequestRow) -> None:
    with unjournaled(db):  # an undo is not undone in its turn
        _restore_rows(sqlite_of(db), request)
    originals = {}
    for change in reversed(_file_changes(db, request)):
        if change.before is not None:
            check_reachable((home / change.path).parent, home)
        originals[change.path] = change
        change.applied = True  # one that could not be written yet must not come back later
    db.add_all(
        FileChange(
            request_id=None,
            path=path,
            before=bytes_of(home / path),
            after=first.before,
            after_ns=first.before_ns,
        )
        for path, first in originals.items()
    )
    request.undoable = False


def _file_changes(db: Session, request: RequestRow) -> list[FileChange]:
    changes = select(FileChange).where(FileChange.request_id == request.id)
    return list(db.exec(changes.order_by(col(FileChange.seq))))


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


def _restore_rows(connection: sqlite3.Connection, request: RequestRow) -> None:
    tables = _tables(connection, request)
    # New rows go first, since they may hold a unique value that an old one needs back.
    for table in tables:
        connection.execute(
            f'DELETE FROM "{table}" WHERE id IN (SELECT row_id FROM {_FIRST} WHERE before IS NULL)',
            {"request": request.id, "table": table},
        )
    for table, columns in tables.items():
        names = ", ".join(f'"{name}"' for name in columns)
        values = ", ".join(f"json_extract(before, '$.{name}')" for name in columns)
        updates = ", ".join(f'"{name}" = excluded."{name}"' for name in columns)
        connection.execute(
            f'INSERT INTO "{table}" ({names}) SELECT {values} FROM {_FIRST}'
            f" WHERE before IS NOT NULL ON CONFLICT (id) DO UPDATE SET {updates}",
            {"request": request.id, "table": table},
        )
