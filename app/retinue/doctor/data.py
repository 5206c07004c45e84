"""Checks of the data folder."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing

from retinue.doctor.finding import Finding
from retinue.home import Home

_LEAST_ROOM = 200_000_000


def examine_data(home: Home) -> Iterator[Finding]:
    free = shutil.disk_usage(home.path).free
    found = f"{home.path}, with {free / 1e9:.1f} GB free"
    if free < _LEAST_ROOM:
        yield Finding("Data folder", "limited", found, "Make room on that disk.")
    else:
        yield Finding("Data folder", "ok", found)
    yield _database(home)


def _database(home: Home) -> Finding:
    if not home.database.exists():
        return Finding("Database", "ok", "Nothing has been recorded yet.")
    try:
        with closing(sqlite3.connect(f"{home.database.as_uri()}?mode=ro", uri=True)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict == "ok":
        return Finding("Database", "ok", "It passes SQLite's integrity check.")
    remedy = "Quit Retinue, keep a copy of the data folder, and run `retinue restore BACKUP`."
    return Finding("Database", "broken", f"{home.database}: {' '.join(verdict.split())}", remedy)
