"""Making, listing and rotating backups. One is a zip file, which any program can open."""

import json
import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import datetime
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Literal, NamedTuple

from retinue.errors import RetinueError
from retinue.home import Home
from retinue.storage.health import check_database
from retinue.storage.journal import tables_of
from retinue_agents.documents.text_shelf import free_name
from retinue_agents.language.data import read_yaml

Kind = Literal["daily", "migration", "restore", "manual"]

FORMAT = 1
MANIFEST = "retinue-backup.json"
DATABASE = "retinue.db"
FILES = "files"
CHOSEN = "chosen"
"""Holds `<folder in the data folder>/...`: the folders that the user chose instead of those."""

_HISTORY = ("hub_request", "hub_row_change", "hub_file_change", "hub_conversation")
_LATEST_KEPT = {"daily": 7, "migration": 3, "restore": 5}
_MONTHS_KEPT = 4


class Backup(NamedTuple):
    path: Path
    kind: str
    made: datetime
    size: int


def backups_of(home: Home) -> list[Backup]:
    """Those in the data folder, the latest first."""
    found = []
    for path in home.backups.glob("*-*.zip"):
        status = path.stat()
        made = datetime.fromtimestamp(status.st_mtime).astimezone()
        found.append(Backup(path, path.name.partition("-")[0], made, status.st_size))
    return sorted(found, key=lambda backup: (backup.made, backup.path), reverse=True)


def data_files(home: Home) -> Iterator[Path]:
    """Those in the folders that are ours: the user may keep other things in the data folder."""
    for name in _own_folders():
        yield from files_under(home.path / name)


@cache
def _own_folders() -> list[str]:
    """Read from the definitions, since a backup may be due before any agent is loaded."""
    definitions = Path(str(resources.files("retinue_agents"))).glob("*/agent.yaml")
    folders = {read_yaml(path)["agent"]["folder"] for path in definitions}
    return sorted({*folders, "settings", "agents", "agent-data"})


def files_under(folder: Path, *, but: Path | None = None) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            n for n in folders if n not in (".git", "__pycache__") and Path(parent, n) != but
        ]
        yield from filter(Path.is_file, (Path(parent, name) for name in sorted(names)))


def back_up(
    home: Home,
    kind: Kind,
    now: datetime,
    *,
    to: Path | None = None,
    chosen: Mapping[str, Path] | None = None,
) -> Path:
    """The app may be running meanwhile. `to` is a new file, or a folder for one."""
    home.backups.mkdir(mode=0o700, exist_ok=True)
    target = _target(to or home.backups, f"{'retinue' if to else kind}-{now:%Y-%m-%d-%H%M%S}.zip")
    files = {f"{FILES}/{p.relative_to(home.path).as_posix()}": p for p in data_files(home)}
    for name, folder in (chosen or {}).items():
        part = FILES if folder.is_relative_to(home.path) else CHOSEN  # a link, or a setting
        for path in files_under(folder, but=home.path):
            files[f"{part}/{name}/{path.relative_to(folder).as_posix()}"] = path
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as drafts:
        draft = Path(drafts, "backup.zip")
        draft.touch(mode=0o600)
        files[DATABASE] = _snapshot(home, Path(drafts, DATABASE))
        _write(draft, files)
        os.utime(draft, (now.timestamp(), now.timestamp()))
        draft.replace(target)
    _rotate(home, kind, target)
    return target


def forget_history(connection: sqlite3.Connection) -> None:
    """Traces must expire, and the journal speaks of one machine's files: neither travels."""
    tables = set(_HISTORY).intersection(tables_of(connection))
    connection.executescript("".join(f"DELETE FROM {table};" for table in tables) + "VACUUM")


def _target(to: Path, name: str) -> Path:
    if to.is_dir():
        return to / free_name(name, lambda each: (to / each).exists())
    if to.exists():
        raise RetinueError(f"{to} exists already. Give the backup another name.")
    if not to.parent.is_dir():
        raise RetinueError(f"The folder {to.parent} is not there.")
    return to


def _snapshot(home: Home, path: Path) -> Path:
    check_database(home, thorough=True)  # a damaged copy must not push a good one out
    with closing(sqlite3.connect(path)) as copy:
        if home.database.exists():
            with closing(sqlite3.connect(home.database)) as live:
                live.backup(copy)
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY")
        forget_history(copy)
    return path


def _write(path: Path, files: Mapping[str, Path]) -> None:
    times = {}  # a zip file's own are in no time zone, and a note's time is its date
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, source in files.items():
                name = os.fsencode(name).decode(errors="replace")
                try:
                    times[name] = source.stat().st_mtime_ns
                    archive.write(source, name)
                except FileNotFoundError:  # deleted since it was listed
                    times.pop(name, None)
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "files": times}))
        file.flush()
        os.fsync(file.fileno())


def _rotate(home: Home, kind: Kind, newest: Path) -> None:
    if kind not in _LATEST_KEPT:
        return
    backups = [backup for backup in backups_of(home) if backup.kind == kind]
    kept = {newest, *(backup.path for backup in backups[: _LATEST_KEPT[kind]])}
    if kind == "daily":
        first_of_month = {f"{backup.made:%Y-%m}": backup.path for backup in backups}
        kept.update(list(first_of_month.values())[:_MONTHS_KEPT])
    for backup in backups:
        if backup.path not in kept:
            backup.path.unlink(missing_ok=True)
