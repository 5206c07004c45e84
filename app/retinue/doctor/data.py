"""Checks of the data folder."""

import shutil
import sqlite3
from collections.abc import Iterator

from retinue.doctor.finding import Finding
from retinue.home import Home
from retinue.storage.health import DamagedError, check_database

_LEAST_GIGABYTES = 0.2


def examine_data(home: Home) -> Iterator[Finding]:
    free = shutil.disk_usage(home.path).free / 1e9
    if free < _LEAST_GIGABYTES:
        yield Finding("limited", "folder.full", path=home.path, free=free)
    else:
        yield Finding("ok", "folder.fine", path=home.path, free=free)
    yield _database(home)


def _database(home: Home) -> Finding:
    path = home.database
    try:
        check_database(home, thorough=True)
    except DamagedError as error:
        return Finding("broken", "database.damaged", path=path, backup=error.backup or "BACKUP")
    except sqlite3.Error as error:
        return Finding("broken", "database.unreadable", path=path, cause=error)
    return Finding("ok", "database.fine" if path.exists() else "database.new")
