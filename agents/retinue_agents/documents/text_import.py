"""Importing a document, or a folder of them, into an agent's folder as Markdown."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePosixPath

from pydantic import BaseModel

from retinue_agents.documents.text import PHRASES, UnreadableError, read_document
from retinue_agents.documents.text_folders import walk
from retinue_agents.documents.text_shelf import names_like
from retinue_agents.kit import Context, RefusalError, ToolResult
from retinue_agents.kit.ports.files import Files

_MOST_FILES = 50_000
_MOST_TEXT = 100 * 2**20
_NAMED = 10


class Skipped(BaseModel):
    path: str
    reason: str


class Imported(ToolResult):
    added: int
    duplicates: int
    skipped: list[Skipped]

    def describe(self, context: Context) -> str:
        def say(key: str, count: int) -> str:
            return PHRASES.say(context.language, key, count=count)

        others = {"duplicates": self.duplicates, "skipped": len(self.skipped)}
        counts = [say("imported", self.added), *(say(k, n) for k, n in others.items() if n)]
        lines = [f"· {each.path}: {each.reason}" for each in self.skipped[:_NAMED]]
        if len(self.skipped) > _NAMED:
            lines.append(say("more", len(self.skipped) - _NAMED))
        return "\n".join([" · ".join(counts), *lines])


@dataclass
class Documents:
    texts: list[tuple[str, str, int | None]] = field(default_factory=list)
    """The name, the text and the time of last change of each."""
    skipped: list[Skipped] = field(default_factory=list)

    def store(self, files: Files, subfolder: str = ".") -> Imported:
        """Under their own names, or a numbered one where another text has it."""
        added = 0
        for name, text, modified_ns in self.texts:
            for candidate in names_like(str(PurePosixPath(subfolder, name))):
                if (there := files.read(candidate)) is None:
                    files.write(candidate, text, modified_ns=modified_ns)
                    added += 1
                    break
                is_the_same = there.removeprefix("\ufeff").splitlines() == text.splitlines()
                if is_the_same and files.is_utf8(candidate):
                    break
        return Imported(added=added, duplicates=len(self.texts) - added, skipped=self.skipped)


def read_documents(source: Path, context: Context) -> Documents:
    """In a folder, an unreadable file is named and the rest go on."""
    is_folder = source.is_dir()
    documents, size = Documents(), 0
    files = _files_in(source, documents.skipped) if is_folder else [source]
    paths = list(islice(files, _MOST_FILES + 1))
    too_much = RefusalError(PHRASES.say(context.language, "too_many", path=source))
    if len(paths) > _MOST_FILES:
        raise too_much
    for done, path in enumerate(paths):
        context.progress(done, len(paths))
        name = _printable(path.relative_to(source if is_folder else source.parent))
        try:
            text = read_document(path, context.language)
        except UnreadableError as error:
            if not is_folder:
                raise
            documents.skipped.append(Skipped(path=name, reason=error.reason))
        else:
            if (size := size + len(text)) > _MOST_TEXT:
                raise too_much
            target = str(PurePosixPath(name).with_suffix(".md")).lstrip(".")  # not hidden
            documents.texts.append((target, text, path.stat().st_mtime_ns))
    context.progress(len(paths), len(paths))
    return documents


def _files_in(root: Path, skipped: list[Skipped]) -> Iterator[Path]:
    """Without Word's lock files."""

    def skip(error: OSError) -> None:
        skipped.append(Skipped(path=_printable(Path(error.filename)), reason=str(error.strerror)))

    for folder in walk(root, on_error=skip):
        yield from (Path(file) for file in folder.files if not file.name.startswith("~$"))


def _printable(path: Path) -> str:
    return os.fsencode(path.as_posix()).decode(errors="replace")
