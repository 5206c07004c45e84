"""What the hub lends to an agent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from retinue_models.messages import Message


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


@dataclass(frozen=True)
class Memory:
    session: SessionArea
    preference: PreferenceArea
    knowledge: Area
    """The Markdown files in the agent's folder, keyed by their paths within it."""


class Files(Protocol):
    @property
    def folder(self) -> Path:
        """The agent's own folder. It may not exist yet."""

    def read(self, name: str) -> str | None:
        """The file as it will be once this sentence is committed. None if there is none."""

    def exists(self, name: str) -> bool: ...

    def write(self, name: str, text: str) -> Path:
        """Write a file in the folder as part of a writing tool's transaction."""


class Meaning(Protocol):
    def weigh(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """How likely each label is for the text. Empty with no embedding model."""


class Model(Protocol):
    @property
    def available(self) -> bool: ...

    def answer(self, messages: Sequence[Message]) -> str:
        """The base model's answer under this agent's prompt, streamed to the user as it comes."""


class Colleagues(Protocol):
    def request(self, tool: str, args: Mapping[str, Any]) -> dict[str, Any]:
        """The result of a tool listed under `uses` in `agent.yaml`, through the dispatcher."""
