"""An agent's three memory areas. Each is a record kept elsewhere, searched through the index."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from sqlmodel import Session, delete, select

from retinue.errors import RetinueError
from retinue.memory.folders import MarkdownFolder
from retinue.memory.index import Index, Progress, Source, search_in_memory
from retinue.memory.keywords import Text
from retinue.storage.files import AgentFiles
from retinue.storage.tables import Preference
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.ports.memory import ALL, Among, Document, Hit, IndexState, Memory, Turn

HABIT = "habit:"
"""How the key of a preference begins that is the user's own sentence."""


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()


def preference_text(key: str, text: str) -> str:
    """A habit stands alone. What a correction taught means nothing without its key."""
    return text if key.startswith(HABIT) else f"{key}: {text}"


@dataclass(frozen=True)
class _Texts:
    name: str
    texts: Mapping[str, str]

    def stamps(self) -> Mapping[str, str]:
        return {key: digest(text) for key, text in self.texts.items()}

    def text(self, key: str) -> Text:
        return Text(self.texts[key])


@dataclass(frozen=True)
class SessionMemory:
    name: str
    history: Sequence[Turn]

    def turns(self) -> Sequence[Turn]:
        return self.history

    def search(self, query: str, limit: int) -> list[Hit]:
        """No index is kept, so nothing outlasts the conversation."""
        texts = (f"{turn.text}\n{turn.reply}" for turn in self.history)
        return search_in_memory(_Texts(self.name, {digest(t): t for t in texts}), query, limit)


@dataclass(frozen=True)
class PreferenceMemory:
    name: str
    index: Index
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

    def search(self, query: str, limit: int) -> list[Hit]:
        return self.index.search(self.source(), query, limit)

    def source(self) -> Source:
        return _Texts(self.name, {k: preference_text(k, text) for k, text in self.items().items()})


@dataclass(frozen=True)
class KnowledgeMemory:
    name: str
    index: Index
    files: AgentFiles
    subfolder: str

    @property
    def folder(self) -> Path:
        return self.files.folder / self.subfolder

    def search(
        self, query: str, limit: int, among: Among = ALL, *, by_meaning: bool = True
    ) -> list[Hit]:
        source = self.source(thorough=False)
        return self.index.search(source, query, limit, among, by_meaning=by_meaning)

    def documents(self, among: Among = ALL) -> list[Document]:
        return self.index.documents(self.source(), among)

    def state(self) -> IndexState:
        return self.index.state(self.source(thorough=False))

    def catch_up(self, progress: Progress | None = None) -> None:
        self.index.catch_up(self.source(), progress)

    def source(self, *, thorough: bool = True) -> Source:
        self.files.check_reachable()  # or an unplugged drive would empty the index
        return MarkdownFolder(self.name, self.folder, self.files.home, self.index.scans, thorough)


def memory_of(
    agent: Agent, index: Index, db: Session, files: AgentFiles, turns: Sequence[Turn]
) -> Memory:
    names = agent.definition.memory
    return Memory(
        SessionMemory(names.session, turns),
        PreferenceMemory(names.preference, index, db),
        KnowledgeMemory(names.knowledge, index, files, agent.definition.documents),
    )


def lasting_sources(memory: Memory) -> list[Source]:
    """Those that can be reached now."""
    sources = []
    for area in (memory.preference, memory.knowledge):
        assert isinstance(area, PreferenceMemory | KnowledgeMemory)
        with suppress(RetinueError):
            sources.append(area.source())
    return sources


def catch_up(memory: Memory) -> None:
    """Embed whatever the lasting areas have gained."""
    assert isinstance(memory.preference, PreferenceMemory)
    for source in lasting_sources(memory):
        memory.preference.index.catch_up(source)
