"""Triggers copy every changed row into the journal, so that no agent writes undo code."""

import sqlite3
from collections.abc import Callable, Iterable

_IMAGES = {"INSERT": (None, "NEW"), "UPDATE": ("OLD", "NEW"), "DELETE": ("OLD", None)}


def image(columns: Iterable[str], row: str) -> str:
    """SQL for a row as a JSON object."""
    pairs = ", ".join(f"""'{column}', {row}."{column}\"""" for column in columns)
    return f"json_object({pairs})"


def watch_tables(connection: sqlite3.Connection, request_id: Callable[[], str | None]) -> None:
    """Journal this connection's changes whenever `request_id` names a request."""
    connection.create_function("current_request", 0, request_id)
    tables = connection.execute(
        "SELECT name FROM sqlite_schema"
        " WHERE type = 'table' AND name NOT GLOB 'hub_*' AND name NOT GLOB 'sqlite_*'"
    ).fetchall()
    for (table,) in tables:
        names = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
        columns = [name for (name,) in names]
        for event, rows in _IMAGES.items():
            before, after = (image(columns, row) if row else "NULL" for row in rows)
            # Temporary, so that they always match the columns that migrations have left.
            connection.execute(f"""
                CREATE TEMP TRIGGER "journal_{table}_{event}" AFTER {event} ON main."{table}"
                WHEN current_request() IS NOT NULL BEGIN
                    INSERT INTO hub_row_change (request_id, table_name, row_id, before, after)
                    VALUES (current_request(), '{table}', {rows[1] or rows[0]}.id,
                            {before}, {after});
                END""")
