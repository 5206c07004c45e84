"""Search by keywords and meaning over texts that are kept elsewhere."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

from retinue_agents.kit.ports import Hit, Meaning


class Source(Protocol):
    @property
    def name(self) -> str:
        """The area's name, which is also that of its Chroma collection."""

    def stamps(self) -> Mapping[str, str]:
        """For each key, a value that changes when its text does."""

    def text(self, key: str) -> str: ...


class Index:
    meaning: Meaning

    def __init__(self, folder: Path, embedding_model: Callable[[], Path | None]) -> None:
        raise NotImplementedError

    def search(self, source: Source, query: str, limit: int) -> list[Hit]:
        raise NotImplementedError

    def catch_up(self, source: Source) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError
