"""Erasing for good: from the database, the files, the indexes, the undo history and the traces."""

import json
import os
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from sqlmodel import Session

from retinue.errors import RetinueError
from retinue.hub import Hub
from retinue.keeping.searching import Record, Unwanted, backup_holds, records_with
from retinue.memory.areas import lasting_sources
from retinue.roster import AGENTS_FOLDER
from retinue.storage.backups import back_up, data_files, files_under
from retinue.storage.files import check_reachable, chosen_folders, journal_name
from retinue.storage.history import forget_requests
from retinue.storage.journal import is_bookkeeping, sqlite_of, tables_of

_JOURNAL = ("hub_request", "hub_row_change", "hub_file_change")
_LISTED = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Erasure:
    """What would go. Only what it lists is erased, whatever has been written since."""

    unwanted: Unwanted
    records: dict[tuple[str, str], str]
    """A line for each table and id."""
    files: list[Path]
    backups: list[Path]
    """They hold it too, and go only on a yes of their own."""
    left: list[Path]
    """Settings, code and the targets of links that hold it, which the user must edit."""


def plan_erasure(hub: Hub, unwanted: Unwanted) -> Erasure:
    home = hub.home
    with hub.database.reading() as db:
        connection = sqlite_of(db)
        tables = [table for table in tables_of(connection) if not is_bookkeeping(table)]
        found = list(records_with(unwanted, connection, tables)) if unwanted.words else []
        records = {(record.table, _id_of(connection, record)): record.line for record in found}
    files = _files_with(hub, unwanted)
    unwanted = replace(unwanted, files=files) if unwanted.files else unwanted
    spared = (home.settings.parent, home.path / AGENTS_FOLDER)
    left = [path for path in files if any(map(path.is_relative_to, spared))]
    left += (path.resolve() for path in files if path.is_symlink())  # only the link is ours
    backups = filter(Path.is_file, sorted(home.backups.glob("*")))
    holding = [path for path in backups if backup_holds(unwanted, path, home.path)]
    return Erasure(unwanted, records, [path for path in files if path not in left], holding, left)


def erase(hub: Hub, erasure: Erasure) -> None:
    """The app may be running, in this process or in another."""
    with hub.database.writing() as db:
        connection = sqlite_of(db)
        for table, id_ in erasure.records:
            connection.execute(f'DELETE FROM "{table}" WHERE id = ?', [id_])
        _forget_history(db, erasure, hub.home.path)
    for path in erasure.files:
        path.unlink(missing_ok=True)
        with suppress(OSError):  # an emptied folder's name may say as much
            for folder in takewhile(lambda each: hub.home.path in each.parents, path.parents):
                folder.rmdir()
    for draft in hub.home.backups.glob(".*/"):  # of a backup that was cut short
        shutil.rmtree(draft)
    if hub.home.log.exists():
        os.truncate(hub.home.log, 0)
    sources = hub.each_agent(lambda agent, context: lasting_sources(context.memory))
    hub.services.index.scrub([source for _, source in sources])
    hub.database.compact()
    hub.announce_erasure()


def erase_backups(hub: Hub, erasure: Erasure) -> None:
    """A clean one is made first, so that there is never none."""
    back_up(hub.home, "daily", hub.now())
    for path in erasure.backups:
        path.unlink(missing_ok=True)


def _id_of(connection: sqlite3.Connection, record: Record) -> str:
    query = f'SELECT id FROM "{record.table}" WHERE rowid = ?'
    return str(connection.execute(query, [record.rowid]).fetchone()[0])


def _files_with(hub: Hub, unwanted: Unwanted) -> list[Path]:
    """In a folder of the user's choosing, only Markdown files are ours to look at."""
    paths = list(data_files(hub.home))
    for folder in chosen_folders(hub.roster.agents, hub.home, hub.settings).values():
        if unwanted.words:  # or they would stay there, after we had said that they are gone
            check_reachable(folder, hub.home.path)
        paths += (p for p in files_under(folder, but=hub.home.path) if p.suffix.lower() == ".md")
    if not unwanted.files:
        return list(filter(unwanted.is_in_file, paths))
    ours = {_place_of(path): path for path in paths}
    try:
        return [ours[_place_of(path)] for path in unwanted.files]
    except KeyError as stranger:
        raise RetinueError(f"{stranger.args[0]} is no file that Retinue keeps.") from None


def _place_of(path: Path) -> Path:
    """The same, by whichever links its folder is reached."""
    return path.parent.resolve() / path.name


def _forget_history(db: Session, erasure: Erasure, home: Path) -> None:
    """Any reply may have quoted it, so all traces go. Other changes can still be undone."""
    connection, unwanted = sqlite_of(db), erasure.unwanted
    run = connection.execute
    run("DELETE FROM hub_conversation")
    run("UPDATE hub_request SET trace = '[]', reply = NULL")
    requests = {id_ for (id_,) in run("SELECT id FROM hub_request WHERE NOT undoable")}
    paths = {journal_name(home, path) for path in (*erasure.files, *unwanted.places)}
    rows = {id_ for _, id_ in erasure.records}
    others = [t for t in tables_of(connection) if is_bookkeeping(t) and t != "hub_schema"]
    for table, rowid, _ in list(records_with(unwanted, connection, others)):
        if table in _JOURNAL:
            column = "id" if table == "hub_request" else "request_id"
            requests.update(*run(f"SELECT {column} FROM {table} WHERE rowid = ?", [rowid]))
        if table == "hub_file_change":
            paths.update(*run("SELECT path FROM hub_file_change WHERE rowid = ?", [rowid]))
        run(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
    # Earlier versions of what is erased may not hold the words, and must go all the same.
    for table, column, values in (
        ("hub_row_change", "row_id", rows),
        ("hub_file_change", "path", paths),
    ):
        query = f"DELETE FROM {table} WHERE {column} {_LISTED} RETURNING request_id"
        requests.update(*run(query, [json.dumps(list(values))]))
    forget_requests(db, filter(None, requests))
