"""Files that change with a transaction: staged in the journal, and written after the commit."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from sqlmodel import Session, col, false, select

from retinue.home import Home
from retinue.storage.tables import FileChange
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.settings import Settings


def replace_file(path: Path, text: str) -> None:
    """Atomically and durably, and readable by the user alone."""
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as draft:
        draft.write(text.encode())
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def content_of(path: Path) -> str | None:
    return path.read_bytes().decode(errors="replace") if path.exists() else None


def waiting_changes(db: Session) -> list[FileChange]:
    waiting = select(FileChange).where(FileChange.applied == false())
    return list(db.exec(waiting.order_by(col(FileChange.seq))))


def apply_change(home: Path, change: FileChange) -> None:
    """Do nothing to a file that has moved on: a replay must not overwrite later edits."""
    path = home / change.path
    if content_of(path) != change.before:
        return
    if change.after is None:
        path.unlink(missing_ok=True)
    else:
        replace_file(path, change.after)


@dataclass(frozen=True)
class AgentFiles:
    home: Path
    folder: Path
    db: Session
    request_id: str

    def read(self, name: str) -> str | None:
        path = self._path(name)
        staged = [c.after for c in waiting_changes(self.db) if self.home / c.path == path]
        return staged[-1] if staged else content_of(path)

    def exists(self, name: str) -> bool:
        return self.read(name) is not None

    def write(self, name: str, text: str) -> Path:
        path = self._path(name)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(path.parent, os.W_OK):  # say so now, not after the receipt
            raise PermissionError(f"{path.parent} is read-only")
        relative = path.relative_to(self.home).as_posix()
        self.db.add(
            FileChange(
                request_id=self.request_id, path=relative, before=self.read(name), after=text
            )
        )
        self.db.flush()
        return path

    def _path(self, name: str) -> Path:
        path = Path(os.path.normpath(self.folder / name))
        if not path.is_relative_to(self.folder):
            raise ValueError(f"{name} is outside {self.folder}")
        return path


def files_of(
    agent: Agent, home: Home, settings: Settings, db: Session, request_id: str
) -> AgentFiles:
    return AgentFiles(home.path, home.path / agent.definition.folder, db, request_id)
