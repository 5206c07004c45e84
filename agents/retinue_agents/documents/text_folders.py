"""Walking a folder of documents as a file manager shows it: with what is linked into it."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple


class Folder(NamedTuple):
    path: Path
    prefix: str
    """Its place within the root: empty, or ending in a slash."""
    files: list[os.DirEntry[str]]


def walk(
    root: Path, *, avoid: Path | None = None, on_error: Callable[[OSError], None] = lambda _: None
) -> Iterator[Folder]:
    """Each folder once, under its real place if it has one within the root.

    Left out are what is hidden, `avoid` and links into it, and links to what holds the root.
    """
    real_root, avoided = _real(root), avoid and _real(avoid)
    seen = {*real_root.parents, avoided}
    waiting = deque([(root, "", real_root)])
    while waiting:
        path, prefix, real = waiting.popleft()
        if real in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(path) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(".")]
        except OSError as error:
            on_error(error)
            continue
        files = []
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.is_dir(follow_symlinks=False):
                waiting.appendleft((Path(entry), f"{prefix}{entry.name}/", real / entry.name))
            elif not (entry.is_symlink() and os.path.isdir(entry)):  # noqa: PTH112  # never raises
                files.append(entry)
            elif avoided not in (target := _real(Path(entry))).parents:
                waiting.append((Path(entry), f"{prefix}{entry.name}/", target))
        yield Folder(path, prefix, files)


def linked_folders(root: Path, *, avoid: Path) -> dict[str, Path]:
    """The links that `walk` follows, by their place within the root."""
    below = (folder for folder in walk(root, avoid=avoid) if folder.prefix)
    return {folder.prefix[:-1]: folder.path for folder in below if folder.path.is_symlink()}


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not raise for links that form a loop."""
    return Path(os.path.realpath(path))
