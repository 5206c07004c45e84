"""Putting a backup in place of the data. All is unpacked and checked before anything changes."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

import tomlkit
from filelock import FileLock
from tomlkit.exceptions import TOMLKitError

from retinue.errors import RetinueError
from retinue.home import Home
from retinue.roster import AGENTS_FOLDER, Roster
from retinue.storage import backups
from retinue.storage.files import bytes_of
from retinue.storage.health import DamagedError, check_database, is_sound
from retinue.storage.migrate import HUB_MIGRATIONS, TOO_NEW, migrate
from retinue_agents.documents.saving import replace_file
from retinue_agents.documents.text_shelf import free_name
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language

_LOCK_SECONDS = 60
_MOST_FILES = 1_000_000
_MOST_MANIFEST_BYTES = 200 * 2**20
_COMMANDS = "mcp"  # the table of the settings that names programs to run


@dataclass
class Restored:
    replaced: Path | None = None
    """The backup of what was there before."""
    damaged: Path | None = None
    """Where a damaged database was kept."""
    copied: list[Path] = field(default_factory=list)
    """Folders of the data folder that now stand in for one of the user's choosing."""
    missing: list[str] = field(default_factory=list)
    """Chosen folders that are neither in the backup nor on this machine."""
    beside_links: list[Path] = field(default_factory=list)
    """Folders with the backup's files that differ from those in a linked folder."""
    code_left_out: bool = False
    files_kept: bool = False
    """Only the damaged database was replaced."""

    def lines(self, language: Language) -> list[str]:
        say = partial(Phrases(Path(__file__).with_name("phrases.yaml")).say, language)
        paths: dict[str, Sequence[object]] = {
            "replaced": [self.replaced],
            "damaged": [self.damaged],
            "copied": self.copied,
            "missing": self.missing,
            "beside_link": self.beside_links,
        }
        remarks = [say(key, path=path) for key, each in paths.items() for path in each if path]
        flags = {"code_left_out": self.code_left_out, "files_kept": self.files_kept}
        return [say("restored"), *remarks, *(say(key) for key, is_so in flags.items() if is_so)]


def restore(home: Home, archive: Path, now: datetime, *, with_code: bool = False) -> Restored:
    """The app may be running. The user's own agents and commands come only `with_code`."""
    roster, outcome = Roster(home.path / AGENTS_FOLDER), Restored()
    home.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.backups, prefix=".") as drafts:
        database, staged = Path(drafts, backups.DATABASE), Home(Path(drafts, backups.FILES))
        _unpack(archive, Path(drafts))
        _bring_up_to_date(database, roster, archive)
        with FileLock(home.write_lock, timeout=_LOCK_SECONDS):
            outcome.damaged = _keep_if_damaged(home, now)
            # Damage to the database is no reason to lose the notes written since its backup.
            outcome.files_kept = bool(outcome.damaged) and any(backups.data_files(home))
            if not outcome.files_kept:
                _adapt_settings(staged, home, roster, outcome, with_code=with_code)
                if not outcome.damaged and (
                    home.database.exists() or any(backups.data_files(home))
                ):
                    outcome.replaced = backups.back_up(home, "restore", now)
                outcome.beside_links = _spare_linked_folders(staged, home)
                _replace_files(staged, home, with_code=with_code)
            _replace_database(database, home)
    return outcome


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            # The data is held twice for a while: unpacked, and in its place.
            if 2 * sum(member.file_size for member in members) > shutil.disk_usage(folder).free:
                raise RetinueError(f"There is not enough room on the disk to unpack {archive}.")
            if len(members) > _MOST_FILES:
                raise RetinueError(f"{archive} holds over {_MOST_FILES:,} files.")
            with zipped.open(backups.MANIFEST) as file:
                manifest = json.loads(file.read(_MOST_MANIFEST_BYTES))
            if manifest["format"] > backups.FORMAT:
                raise RetinueError(TOO_NEW)
            for name, modified_ns in manifest["files"].items():
                os.utime(zipped.extract(name, folder), ns=(modified_ns, modified_ns))
    except (RetinueError, OSError):
        raise
    except Exception as error:  # each kind of damage has an error of its own
        raise _no_backup(archive) from error
    (folder / backups.FILES).mkdir(exist_ok=True)


def _no_backup(archive: Path) -> RetinueError:
    return RetinueError(f"{archive} is damaged, or is no whole backup. Nothing was changed.")


def _bring_up_to_date(database: Path, roster: Roster, archive: Path) -> None:
    if not (database.is_file() and is_sound(database)):
        raise _no_backup(archive)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        migrate(connection, HUB_MIGRATIONS | roster.migrations)
        backups.forget_history(connection)


def _adapt_settings(
    staged: Home, home: Home, roster: Roster, outcome: Restored, *, with_code: bool
) -> None:
    if not staged.settings.exists():
        return
    settings = _parsed(staged.settings)
    for agent in roster.agents:
        table = settings.get(agent.name)
        if not (isinstance(table, dict) and isinstance(folder := table.get("folder"), str)):
            continue
        # A folder of the user's choosing is shared with other programs, and never written to.
        if (copy := staged.path.with_name(backups.CHOSEN) / agent.definition.folder).is_dir():
            _merge(copy, staged.path / agent.definition.folder)
            outcome.copied.append(home.path / agent.definition.folder)
        elif Path(folder).expanduser().is_dir():
            continue
        else:
            outcome.missing.append(str(folder))
        del table["folder"]
    if not with_code:
        outcome.code_left_out = _leave_out_code(staged, home, roster, settings)
    if settings:
        replace_file(staged.settings, tomlkit.dumps(settings))


def _leave_out_code(
    staged: Home, home: Home, roster: Roster, settings: tomlkit.TOMLDocument
) -> bool:
    """Whether the backup has any that differs from what is here."""
    code = backups.files_under(staged.path / AGENTS_FOLDER)
    differs = any(bytes_of(p) != bytes_of(home.path / p.relative_to(staged.path)) for p in code)
    if differs:  # the tables of agents that are left out would make the file invalid
        known = {section.table for section in roster.sections}
        for name in [n for n, value in settings.items() if isinstance(value, dict)]:
            if name not in known:
                del settings[name]
    theirs, ours = settings.get(_COMMANDS), _parsed(home.settings).get(_COMMANDS)
    if theirs != ours:
        settings.pop(_COMMANDS, None)
        settings.update({_COMMANDS: ours} if ours else {})
    return differs or bool(theirs and theirs != ours)


def _parsed(path: Path) -> tomlkit.TOMLDocument:
    """A broken file has nothing to adapt, and is reported when it is next read."""
    try:
        return tomlkit.parse((bytes_of(path) or b"").decode("utf-8-sig"))
    except (TOMLKitError, UnicodeDecodeError):
        return tomlkit.document()


def _merge(source: Path, target: Path) -> None:
    for path in list(backups.files_under(source)):
        name = free_name(path.relative_to(source).as_posix(), lambda n: (target / n).exists())
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        path.replace(target / name)


def _keep_if_damaged(home: Home, now: datetime) -> Path | None:
    try:
        check_database(home, thorough=True)
    except DamagedError:
        kept = home.backups / f"damaged-{now:%Y-%m-%d-%H%M%S}.db"
        for path in home.path.glob(f"{home.database.name}*"):
            shutil.copy(path, f"{kept}{path.name.removeprefix(home.database.name)}")
        return kept
    return None


def _spare_linked_folders(staged: Home, home: Home) -> list[Path]:
    """They are the user's own too. What the backup has otherwise goes beside them."""
    places = []
    for copy in sorted(staged.path.glob("*/*/**")):
        link = home.path / copy.relative_to(staged.path)
        if not (copy.is_dir() and link.is_symlink()):
            continue
        for path in list(backups.files_under(copy)):
            if bytes_of(link / path.relative_to(copy)) == path.read_bytes():
                path.unlink()
        if any(backups.files_under(copy)):
            siblings = {each.name for each in copy.parent.iterdir()}
            name = free_name(f"{link.name} (restored)", siblings.__contains__)
            copy.rename(copy.with_name(name))
            places.append(link.with_name(name))
    return places


def _replace_files(staged: Home, home: Home, *, with_code: bool) -> None:
    wanted = {home.path / p.relative_to(staged.path): p for p in backups.data_files(staged)}
    # What goes, goes first: it may have a new file's name in another case, or its folder's.
    for path in [*(p for p in backups.data_files(home) if p not in wanted), *wanted]:
        if path.is_relative_to(home.path / AGENTS_FOLDER) and not with_code:
            continue
        if (source := wanted.get(path)) is None:
            path.unlink()
        elif (content := source.read_bytes()) != bytes_of(path):
            replace_file(path, content)
            os.utime(path, ns=(source.stat().st_mtime_ns,) * 2)


def _replace_database(source: Path, home: Home) -> None:
    """Through SQLite, in one transaction, so that a running app's connections see it."""

    def copy() -> None:
        if not home.database.exists():
            home.database.touch(mode=0o600)
        with (
            closing(sqlite3.connect(source)) as new,
            closing(sqlite3.connect(home.database, _LOCK_SECONDS)) as live,
        ):
            new.backup(live)

    try:
        copy()
    except sqlite3.DatabaseError:
        if not home.damage_mark.exists():
            raise
        for path in home.path.glob(f"{home.database.name}*"):  # too damaged to be written over
            path.unlink()
        copy()
    home.damage_mark.unlink(missing_ok=True)
