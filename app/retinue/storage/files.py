"""Files that change with a transaction: staged in the journal, and written after the commit."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import bindparam
from sqlmodel import Session, col, false, select

from retinue.errors import RetinueError
from retinue.home import Home
from retinue.storage.tables import FileChange
from retinue_agents.documents.saving import replace_file
from retinue_agents.documents.text import text_of
from retinue_agents.documents.text_folders import linked_folders
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.settings import Settings

_WAITING = select(FileChange).where(FileChange.applied == false())
_WAITING_FOR = _WAITING.where(FileChange.path == bindparam("path"))


def bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def journal_name(home: Path, path: Path) -> str:
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def check_reachable(folder: Path, home: Path) -> None:
    """A chosen folder may be on a drive that is not plugged in, and is never made anew."""
    if not (folder.is_relative_to(home) or folder.is_dir()):
        raise RetinueError(f"The folder {folder} is not there.")


def waiting_changes(db: Session) -> list[FileChange]:
    # Sorted here: with ORDER BY, SQLite would walk the whole journal instead of its index.
    return sorted(db.exec(_WAITING), key=lambda change: change.seq or 0)


def apply_change(home: Path, change: FileChange) -> None:
    """Do nothing to a file that has moved on: a replay must not overwrite later edits."""
    path = home / change.path
    if bytes_of(path) != change.before:
        return
    if change.after is None:
        path.unlink(missing_ok=True)
        return
    check_reachable(path.parent, home)
    replace_file(path, change.after)
    if change.after_ns is not None:
        os.utime(path, ns=(change.after_ns, change.after_ns))


@dataclass(frozen=True)
class AgentFiles:
    home: Path
    folder: Path
    db: Session
    request_id: str

    def read(self, name: str) -> str | None:
        content = self._content(name)
        return None if content is None else text_of(content)

    def is_utf8(self, name: str) -> bool:
        content = self._content(name) or b""
        return content.decode(errors="replace").encode() == content

    def exists(self, name: str) -> bool:
        return self._content(name) is not None

    def write(self, name: str, text: str, *, modified_ns: int | None = None) -> Path:
        return self._stage(name, text.encode(), modified_ns)

    def delete(self, name: str) -> None:
        self._stage(name, None, None)

    def move(self, name: str, new_name: str, *, modified_ns: int | None = None) -> Path:
        modified_ns = modified_ns or _modified_ns(self._path(name))
        moved = self._stage(new_name, self._content(name), modified_ns)
        self.delete(name)
        return moved

    def at(self, folder: Path) -> "AgentFiles":
        return replace(self, folder=folder)

    def check_reachable(self) -> None:
        check_reachable(self.folder, self.home)

    def _content(self, name: str) -> bytes | None:
        path = self._path(name)
        latest = _WAITING_FOR.order_by(col(FileChange.seq).desc())
        staged = self.db.exec(latest, params={"path": journal_name(self.home, path)}).first()
        return staged.after if staged else bytes_of(path)

    def _stage(self, name: str, content: bytes | None, modified_ns: int | None) -> Path:
        path = self._path(name)
        self.check_reachable()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for place in filter(Path.exists, (path.parent, path)):  # say so now, not after the receipt
            if not os.access(place, os.W_OK):
                raise RetinueError(f"{place} is read-only.")
        change = FileChange(
            request_id=self.request_id,
            path=journal_name(self.home, path),
            before=self._content(name),
            after=content,
            before_ns=_modified_ns(path),
            after_ns=modified_ns,
        )
        self.db.add(change)
        self.db.flush()
        return path

    def _path(self, name: str) -> Path:
        path = Path(os.path.normpath(self.folder / name))
        if not path.is_relative_to(self.folder):
            raise RetinueError(f"{name} is outside {self.folder}.")
        return path


def _modified_ns(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def folder_of(agent: Agent, home: Home, settings: Settings) -> Path:
    """The agent's folder in the data folder, unless the user has chosen another."""
    chosen: Path | None = getattr(settings.sections.get(agent.name), "folder", None)
    if chosen and chosen.is_relative_to(home.path.resolve()):  # it could hold other agents' files
        chosen = None
    return chosen or home.path / agent.definition.folder


def chosen_folders(agents: Iterable[Agent], home: Home, settings: Settings) -> dict[str, Path]:
    """The user's own, chosen or linked in, each by the place in the data folder that it takes."""
    chosen = {}
    for agent in agents:
        name, folder = agent.definition.folder, folder_of(agent, home, settings)
        if not folder.is_relative_to(home.path):
            chosen[name] = folder
        links = linked_folders(folder, avoid=home.path)
        chosen |= {f"{name}/{place}": link for place, link in links.items()}
    return chosen


def files_of(
    agent: Agent, home: Home, settings: Settings, db: Session, request_id: str
) -> AgentFiles:
    return AgentFiles(home.path, folder_of(agent, home, settings), db, request_id)
