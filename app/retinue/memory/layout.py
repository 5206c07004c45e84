"""Where vectors lie. The hub and the index worker both go by this."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

Vector = Sequence[float]


@dataclass(frozen=True)
class ModelFile:
    path: Path
    stamp: str
    """Changes with the file, and is known without loading it."""

    @classmethod
    def at(cls, path: Path) -> Self:
        status = path.stat()
        facts = repr((path.name, status.st_size, status.st_mtime_ns))
        return cls(path.absolute(), hashlib.sha256(facts.encode()).hexdigest()[:16])


@dataclass(frozen=True)
class Store:
    """One Chroma database. Each embedding model has its own, so vectors never mix."""

    index_folder: Path
    model: ModelFile

    @property
    def folder(self) -> Path:
        return self.index_folder / "vectors" / self.model.stamp

    @property
    def suspect(self) -> Path:
        """Exists during each call to Chroma, and so stays behind when one fails or crashes."""
        return self.folder / "suspect"

    @property
    def sizes(self) -> Path:
        """How large Chroma's files were after its last call."""
        return self.folder / "sizes.json"


@dataclass(frozen=True)
class Collection:
    store: Store
    name: str

    @property
    def receipt(self) -> Path:
        """Holds the revision of the passages for which no vector is missing."""
        return self.store.folder / f"{self.name}.complete"

    @property
    def progress(self) -> Path:
        """Holds the share of the pieces that had a vector when any was last added."""
        return self.store.folder / f"{self.name}.progress"

    def is_complete(self, revision: str) -> bool:
        with suppress(OSError):
            return (
                self.receipt.read_bytes() == revision.encode() and not self.store.suspect.exists()
            )
        return False
