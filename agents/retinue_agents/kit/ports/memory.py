"""An agent's three memory areas."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Protocol


@dataclass(frozen=True)
class Hit:
    key: str
    text: str
    """The passage that matched."""
    score: float
    coverage: float = 0
    """How much of the query's wording the passage holds, from 0 to 1."""
    title: str = ""


@dataclass(frozen=True)
class Turn:
    """A step that this agent carried out earlier in the conversation."""

    text: str
    tool: str
    args: dict[str, Any]
    result: dict[str, Any]
    reply: str
    latest: bool
    """It belongs to the last sentence that wrote something."""
    just_said: bool = False
    """It belongs to the sentence just before."""


@dataclass(frozen=True)
class Document:
    """A Markdown file in a knowledge area."""

    key: str
    """Its path within the area's folder."""
    title: str
    tags: Sequence[str]
    modified: datetime
    expires: date | None


@dataclass(frozen=True)
class Among:
    """Which documents count. By default, all."""

    tags: Sequence[str] = ()
    """Each is needed. `work` also stands for `work/hiring`."""
    since: datetime | None = None
    before: datetime | None = None


@dataclass(frozen=True)
class IndexState:
    documents: int
    by_meaning: float | None
    """The share that can be found by meaning so far. None with no embedding model."""


ALL = Among()


class Area(Protocol):
    def search(self, query: str, limit: int) -> list[Hit]:
        """By keywords and, with the embedding model installed, by meaning. Best first."""


class SessionArea(Area, Protocol):
    def turns(self) -> Sequence[Turn]:
        """Oldest first."""


class PreferenceArea(Area, Protocol):
    """Lasting facts by key. Only a writing tool changes them, and undo takes that back."""

    def items(self) -> Mapping[str, str]: ...

    def put(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None:
        """Nothing happens if there is no such key."""


class KnowledgeArea(Protocol):
    """The Markdown files in the folder that `agent.yaml` names as `documents`."""

    def search(
        self, query: str, limit: int, among: Among = ALL, *, by_meaning: bool = True
    ) -> list[Hit]:
        """One hit for each document, best first. Without `by_meaning`, it never waits."""

    def documents(self, among: Among = ALL) -> list[Document]:
        """The latest first."""

    def state(self) -> IndexState: ...

    def catch_up(self, progress: Callable[[int, int], None] | None = None) -> None:
        """Return once all can be found by meaning. The tray app does this in the background."""


@dataclass(frozen=True)
class Memory:
    session: SessionArea
    preference: PreferenceArea
    knowledge: KnowledgeArea


class Meaning(Protocol):
    def weigh(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """How likely each label is for the text. Empty with no embedding model."""
