"""An agent's three memory areas. Each is a record kept elsewhere, searched through the index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from sqlmodel import Session, delete, select

from retinue.memory.index import Index
from retinue.storage.files import AgentFiles, content_of
from retinue.storage.tables import Preference
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.ports.memory import Hit, Memory, Turn


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class _Texts:
    name: str
    texts: Mapping[str, str]

    def stamps(self) -> Mapping[str, str]:
        return {key: _digest(text) for key, text in self.texts.items()}

    def text(self, key: str) -> str:
        return self.texts[key]


@dataclass(frozen=True)
class _MarkdownFolder:
    name: str
    folder: Path

    def stamps(self) -> Mapping[str, str]:
        files = ((path, path.stat()) for path in self.folder.rglob("*.md") if path.is_file())
        return {
            path.relative_to(self.folder).as_posix(): f"{stat.st_mtime_ns}:{stat.st_size}"
            for path, stat in files
        }

    def text(self, key: str) -> str:
        return content_of(self.folder / key) or ""


@dataclass(frozen=True)
class _Area:
    name: str
    index: Index

    def search(self, query: str, limit: int) -> list[Hit]:
        return self.index.search(self._source(), query, limit)

    def catch_up(self) -> None:
        self.index.catch_up(self._source())

    def _source(self) -> _Texts | _MarkdownFolder:
        raise NotImplementedError


@dataclass(frozen=True)
class SessionMemory(_Area):
    history: Sequence[Turn]

    def turns(self) -> Sequence[Turn]:
        return self.history

    def _source(self) -> _Texts:
        texts = (f"{turn.text}\n{turn.reply}" for turn in self.history)
        return _Texts(self.name, {_digest(text): text for text in texts})


@dataclass(frozen=True)
class PreferenceMemory(_Area):
    db: Session

    def items(self) -> Mapping[str, str]:
        rows = select(Preference.key, Preference.text).where(Preference.area == self.name)
        return dict(self.db.exec(rows).all())

    def put(self, key: str, text: str) -> None:
        existing = select(Preference).where(Preference.area == self.name, Preference.key == key)
        row = self.db.exec(existing).first() or Preference(area=self.name, key=key, text=text)
        row.text = text
        self.db.add(row)
        self.db.flush()

    def remove(self, key: str) -> None:
        self.db.exec(delete(Preference).filter_by(area=self.name, key=key))

    def _source(self) -> _Texts:
        return _Texts(self.name, {key: f"{key}: {text}" for key, text in self.items().items()})


@dataclass(frozen=True)
class KnowledgeMemory(_Area):
    folder: Path

    def _source(self) -> _MarkdownFolder:
        return _MarkdownFolder(self.name, self.folder)


def memory_of(
    agent: Agent, index: Index, db: Session, files: AgentFiles, turns: Sequence[Turn]
) -> Memory:
    names = agent.definition.memory
    return Memory(
        SessionMemory(names.session, index, turns),
        PreferenceMemory(names.preference, index, db),
        KnowledgeMemory(names.knowledge, index, files.folder),
    )


def catch_up(memory: Memory) -> None:
    """Embed whatever the lasting areas have gained."""
    for area in (memory.knowledge, memory.preference):
        if isinstance(area, _Area):
            area.catch_up()
