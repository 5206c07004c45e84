"""An agent's own folder."""

from pathlib import Path
from typing import Protocol


class Files(Protocol):
    @property
    def folder(self) -> Path:
        """The agent's own folder. It may not exist yet."""

    def read(self, name: str) -> str | None:
        """The file as it will be once this sentence is committed. None if there is none."""

    def exists(self, name: str) -> bool: ...

    def write(self, name: str, text: str) -> Path:
        """Write a file in the folder as part of a writing tool's transaction."""
