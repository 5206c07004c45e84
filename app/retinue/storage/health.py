"""Noticing a damaged database before anything is written to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from retinue.errors import RetinueError
from retinue.home import Home

_ALWAYS_CHECKED_BYTES = 16 * 2**20  # beyond it, reading every page would slow each start
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamagedError(RetinueError):
    def __init__(self, home: Home) -> None:
        automatic = (*home.backups.glob("daily-*.zip"), *home.backups.glob("m*-*.zip"))
        self.backup = max(automatic, key=lambda path: path.stat().st_mtime, default=None)
        """The latest that could take its place."""
        remedy = f'retinue restore "{self.backup}"' if self.backup else "retinue restore FILE"
        super().__init__(
            f"The database {home.database} is damaged, and was left as it is. "
            f"To go back to a backup, run: {remedy}"
        )


def check_database(home: Home, *, thorough: bool = False) -> None:
    """Raises `DamagedError`. A large one is read whole only when asked, or once found damaged."""
    if not home.database.exists():
        return
    size = home.database.stat().st_size
    thorough = thorough or size <= _ALWAYS_CHECKED_BYTES or home.damage_mark.exists()
    was_emptied = size == 0 and any(home.backups.glob("*.zip"))
    if was_emptied or not is_sound(home.database, thorough=thorough):
        home.damage_mark.touch()
        raise DamagedError(home)
    if home.damage_mark.exists():
        home.damage_mark.unlink(missing_ok=True)


def is_sound(path: Path, *, thorough: bool = True) -> bool:
    query = "PRAGMA quick_check(1)" if thorough else "SELECT 'ok', count(*) FROM sqlite_schema"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            return bool(connection.execute(query).fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in _DAMAGE:
            return False
        raise
