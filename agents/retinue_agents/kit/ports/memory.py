"""An agent's three memory areas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Hit:
    key: str
    text: str
    """The passage that matched."""
    score: float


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


@dataclass(frozen=True)
class Memory:
    session: SessionArea
    preference: PreferenceArea
    knowledge: Area
    """The Markdown files in the agent's folder, keyed by their paths within it."""


class Meaning(Protocol):
    def weigh(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """How likely each label is for the text. Empty with no embedding model."""
