"""A folder of Markdown files as a source for the index. Other programs write there too."""

import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from retinue.memory.keywords import Text
from retinue_agents.documents.text import text_of
from retinue_agents.documents.text_folders import walk
from retinue_agents.documents.text_outline import outline_of, split_front_matter
from retinue_agents.language.text import fold

_ALWAYS_SCANNED = 1000  # files
_TRUSTED_NS = 90 * 10**9
_CLOCK_TICK_NS = 50 * 10**6  # two changes within one tick leave a folder with the same time
_MOST_BYTES = 50 * 2**20  # a larger file is found by its name alone
_WORD = re.compile(r"[^\W\d_]+|\d+")


@dataclass(frozen=True)
class _Scan:
    stamps: Mapping[str, str]
    folders: Mapping[Path, int]
    at: int

    def still_holds(self) -> bool:
        """Adding, removing or replacing a file shows on its folder. An edit in place does not."""
        now = time.time_ns()
        if len(self.stamps) <= _ALWAYS_SCANNED or not 0 <= now - self.at < _TRUSTED_NS:
            return False
        # A folder that changed about when it was listed may have changed again unseen.
        unsure = range(self.at - _CLOCK_TICK_NS, now + 1)
        with suppress(OSError):
            return all(
                folder.stat().st_mtime_ns == then and then not in unsure
                for folder, then in self.folders.items()
            )
        return False


class Scans:
    """Remembers what large folders hold, since looking at every file outlasts a search."""

    def __init__(self) -> None:
        self._latest: dict[Path, _Scan] = {}

    def stamps(self, folder: Path, home: Path, *, thorough: bool) -> Mapping[str, str]:
        latest = self._latest.get(folder)
        if latest and not thorough and latest.still_holds():
            return latest.stamps
        scan = _scan(folder, home)
        if latest and latest.stamps == scan.stamps:  # the index knows these by their identity
            scan = _Scan(latest.stamps, scan.folders, scan.at)
        self._latest[folder] = scan
        return scan.stamps


def _scan(root: Path, home: Path) -> _Scan:
    """The data folder is avoided, since it holds other agents' files."""
    started, stamps, folders = time.time_ns(), {}, {}
    for path, prefix, files in walk(root, avoid=home):
        with suppress(OSError):
            folders[path] = path.stat().st_mtime_ns
        for file in files:
            key = prefix + file.name
            if key.lower().endswith(".md") and _is_unicode(key) and (stamp := _stamp(file)):
                stamps[key] = stamp
    return _Scan(stamps, folders, started)


def _is_unicode(name: str) -> bool:
    return name.encode(errors="replace").decode() == name


def _stamp(entry: os.DirEntry[str]) -> str | None:
    try:
        status = entry.stat()
    except OSError:
        return None
    return (
        f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}" if entry.is_file() else None
    )


@dataclass(frozen=True)
class MarkdownFolder:
    name: str
    folder: Path
    home: Path
    scans: Scans
    thorough: bool

    def stamps(self) -> Mapping[str, str]:
        return self.scans.stamps(self.folder, self.home, thorough=self.thorough)

    def text(self, key: str) -> Text:
        path = self.folder / key
        status = path.stat()
        content = text_of(path.read_bytes()) if status.st_size <= _MOST_BYTES else ""
        outline = outline_of(content, path.stem)
        body = split_front_matter(content)[1]
        folded = fold(body)
        named = _WORD.findall(fold(" ".join([path.stem, outline.title, *outline.tags])))
        label = " ".join(word for word in dict.fromkeys(named) if word not in folded)
        return Text(body, outline, label, status.st_mtime)
