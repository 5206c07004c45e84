"""DuckDB, given the tables and then locked: no files, no network, no extensions, no settings."""

import csv
import os
import re
from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import duckdb

from retinue_agents.kit import RefusalError
from retinue_agents.tasks.analysis.reading import TableReader
from retinue_agents.tasks.analysis.sheet import Sheet

_MOST_ROWS = 100_000
_MOST_CHARACTERS = 20_000_000
_TYPES = {"number": "DOUBLE", "date": "DATE", "text": "VARCHAR"}
_LOCKS = (
    "python_enable_replacements = false",
    "enable_external_access = false",
    "lock_configuration = true",
)


class Database:
    def __init__(self, scratch: Path, megabytes: int, reader: TableReader) -> None:
        self._scratch = scratch
        self._megabytes = megabytes
        self._reader = reader
        self._loaded: list[tuple[Path, int]] | None = None
        self._outline: list[str] = []

    def pid(self) -> int:
        return os.getpid()

    def outline(self, paths: Sequence[Path]) -> str:
        self._open(paths)
        return "\n".join(self._outline)

    def query(self, paths: Sequence[Path], sql: str) -> list[dict[str, Any]]:
        self._open(paths)
        cursor = self._connection.execute(sql)
        names = [column[0] for column in cursor.description or ()]
        rows = [list(map(_plain, row)) for row in cursor.fetchmany(_MOST_ROWS + 1)]
        if len(rows) > _MOST_ROWS or len(repr(rows)) > _MOST_CHARACTERS:
            raise ValueError("The result is too large. Aggregate in SQL, or add a LIMIT.")
        return [dict(zip(names, row, strict=True)) for row in rows]

    def _open(self, paths: Sequence[Path]) -> None:
        """Anew when the files have changed: a locked database can read none."""
        stamps = [(path, path.stat().st_mtime_ns) for path in paths]
        if stamps == self._loaded:
            return
        self._loaded, self._outline = None, []
        self._connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "temp_directory": "",
                "threads": 2,
                "memory_limit": f"{self._megabytes // 2}MB",
            }
        )
        names: set[str] = set()
        for path in paths:
            try:
                sheets = self._reader.read(path)
            except RefusalError as error:
                self._outline.append(f"Not loaded: {error}")
                continue
            for sheet in sheets:
                label = path.stem if len(sheets) == 1 else f"{path.stem}_{sheet.name}"
                name = re.sub(r"\W+", "_", label).lower().rstrip("_") or "data"
                while name in names:
                    name += "_"
                names.add(name)
                self._load(name, sheet)
        for lock in _LOCKS:
            self._connection.execute(f"SET {lock}")
        self._loaded = stamps

    def _load(self, name: str, sheet: Sheet) -> None:
        """By way of a clean file, which DuckDB reads far faster than Python's values."""
        clean = self._scratch / "loading.csv"
        types = {column.name: _TYPES[column.kind] for column in sheet.columns}
        try:
            with clean.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(zip(*(c.values for c in sheet.columns), strict=True))
            self._connection.read_csv(
                str(clean), header=False, auto_detect=False, columns=types, sep=",", quotechar='"'
            ).create(f'"{name}"')
        finally:
            clean.unlink(missing_ok=True)
        columns = ", ".join(f'"{column}" {kind}' for column, kind in types.items())
        self._outline.append(f'"{name}" ({sheet.rows} rows): {columns}')


def _plain(value: object) -> object:
    """As a value that the sandbox has."""
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if value is None or isinstance(value, bool | int | float | str | timedelta):
        return value
    return value.isoformat() if isinstance(value, date | time) else str(value)
