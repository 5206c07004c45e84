"""Putting Markdown files in an agent's folder and in its bin, overwriting none."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import AfterValidator

from retinue_agents.kit.ports.files import Files

BIN = ".trash"
"""Obsidian's bin has this name too."""


def _absolute(path: Path) -> Path:
    """The app's working directory is not the user's."""
    with suppress(RuntimeError):
        if (expanded := path.expanduser()).is_absolute():
            return expanded
    raise ValueError("give the whole path")


AbsolutePath = Annotated[Path, AfterValidator(_absolute)]


def names_like(name: str) -> Iterator[str]:
    path = PurePosixPath(name)
    yield name
    yield from (str(path.with_stem(f"{path.stem} ({number})")) for number in count(2))


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    return next(each for each in names_like(name) if not is_taken(each))


def move_to_bin(files: Files, name: str) -> Path:
    return files.move(name, free_name(f"{BIN}/{name}", files.exists))


def in_bin(files: Files) -> list[Path]:
    """The last to be deleted first."""
    paths = filter(Path.is_file, (files.folder / BIN).rglob("*.[mM][dD]"))
    return sorted(paths, key=deleted_at, reverse=True)


def deleted_at(path: Path) -> float:
    """A file in the bin keeps its time of last change, but not that of its creation."""
    return path.stat().st_ctime
