"""An agent's own folder."""

from pathlib import Path
from typing import Protocol


class Files(Protocol):
    """Changes are part of a writing tool's transaction, and undo takes them back."""

    @property
    def folder(self) -> Path:
        """It may not exist yet. A `folder` in the agent's table of the settings moves it."""

    def read(self, name: str) -> str | None:
        """The file as it will be once this sentence is committed. None if there is none."""

    def is_utf8(self, name: str) -> bool:
        """If not, `read` has guessed at the encoding, and writing that back could lose text."""

    def exists(self, name: str) -> bool: ...

    def write(self, name: str, text: str, *, modified_ns: int | None = None) -> Path: ...

    def delete(self, name: str) -> None: ...

    def move(self, name: str, new_name: str, *, modified_ns: int | None = None) -> Path:
        """Byte for byte. By default, it keeps its time of last change."""

    def at(self, folder: Path) -> "Files":
        """The same for another folder, which the user has named."""
