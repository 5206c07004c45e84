"""Each owner of tables keeps numbered SQL files. The database records how many it has had."""

import sqlite3
from collections.abc import Callable, Mapping
from pathlib import Path

from retinue.errors import RetinueError

HUB_MIGRATIONS = {"hub": Path(__file__).with_name("migrations")}
TOO_NEW = "This data was written by a newer Retinue. Upgrade to open it."


def migrate(
    connection: sqlite3.Connection,
    folders: Mapping[str, Path],
    before: Callable[[], object] = lambda: None,
) -> None:
    """`before` is called if there is anything to do to a database that is not new."""
    connection.execute(
        "CREATE TABLE IF NOT EXISTS hub_schema (owner TEXT PRIMARY KEY, version INTEGER NOT NULL)"
    )
    versions: dict[str, int] = dict(connection.execute("SELECT owner, version FROM hub_schema"))
    statements = []
    for owner, folder in folders.items():
        scripts = sorted(folder.glob("[0-9]*.sql"))
        version = versions.get(owner, 0)
        if version > len(scripts):
            raise RetinueError(TOO_NEW)
        if version < len(scripts):
            statements += [script.read_text("utf-8") for script in scripts[version:]]
            statements.append(f"REPLACE INTO hub_schema VALUES ('{owner}', {len(scripts)})")
    if statements:
        if versions:
            before()
        with connection:  # all of them or none
            connection.executescript("\n;".join(["BEGIN IMMEDIATE", *statements]))
