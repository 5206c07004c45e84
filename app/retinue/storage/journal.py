"""Triggers copy every changed row into the journal, so that no agent writes undo code."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sqlmodel import Session

_IMAGES = {"INSERT": (None, "NEW"), "UPDATE": ("OLD", "NEW"), "DELETE": ("OLD", None)}


def sqlite_of(db: Session) -> sqlite3.Connection:
    """The session's own connection, and so its transaction."""
    connection = db.connection().connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


def image(columns: Iterable[str], row: str) -> str:
    """SQL for a row as a JSON object."""
    pairs = ", ".join(f"""'{column}', {row}."{column}\"""" for column in columns)
    return f"json_object({pairs})"


def columns_of(connection: sqlite3.Connection, table: str) -> list[str]:
    names = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
    return [name for (name,) in names]


def tables_of(connection: sqlite3.Connection) -> list[str]:
    names = connection.execute(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    return [name for (name,) in names]


def is_bookkeeping(table: str) -> bool:
    return table.startswith("hub_")


def watch_tables(connection: sqlite3.Connection) -> None:
    """Journal this connection's changes whenever `journal_as` has named a request."""
    # A table, since a Python function would be called once for each of an import's rows.
    connection.executescript(
        "PRAGMA temp_store = MEMORY;"
        "CREATE TEMP TABLE current_request (id TEXT); INSERT INTO current_request VALUES (NULL)"
    )
    for table in tables_of(connection):
        if is_bookkeeping(table):
            continue
        columns = columns_of(connection, table)
        for event, rows in _IMAGES.items():
            before, after = (image(columns, row) if row else "NULL" for row in rows)
            # Temporary, so that they always match the columns that migrations have left.
            connection.execute(f"""
                CREATE TEMP TRIGGER "journal_{table}_{event}" AFTER {event} ON main."{table}" BEGIN
                    INSERT INTO hub_row_change (request_id, table_name, row_id, before, after)
                    SELECT id, '{table}', {rows[1] or rows[0]}.id, {before}, {after}
                    FROM current_request WHERE id IS NOT NULL;
                END""")


def journal_as(db: Session, request_id: str | None) -> None:
    sqlite_of(db).execute("UPDATE current_request SET id = ?", [request_id])


@contextmanager
def unjournaled(db: Session) -> Iterator[None]:
    db.flush()
    [(request_id,)] = sqlite_of(db).execute("SELECT id FROM current_request")
    journal_as(db, None)
    try:
        yield
    finally:
        journal_as(db, request_id)
