"""One note's file, as the tools see it."""

import os
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from retinue_agents.documents.text_outline import outline_of
from retinue_agents.kit import Context, RefusalError, ToolInput

LINE_LENGTH = 160
LONGEST_QUERY = 2000
MOST_CHARACTERS = 20 * 2**20


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank")
    return text


Text = Annotated[str, Field(min_length=1, max_length=MOST_CHARACTERS), AfterValidator(_not_blank)]
Query = Annotated[Text, Field(max_length=LONGEST_QUERY)]


@dataclass(frozen=True)
class Note:
    name: str
    """Its path within the folder."""
    text: str

    @property
    def title(self) -> str:
        return outline_of(self.text, Path(self.name).stem).title

    @property
    def version(self) -> str:
        return blake2b(self.text.encode(), digest_size=8).hexdigest()


def name_of(path: Path, context: Context) -> str | None:
    """None for a path that no note can have."""
    folder = context.files.folder
    whole = Path(os.path.normpath(folder / path))
    if whole.suffix.lower() == ".md" and whole.is_relative_to(folder):
        return whole.relative_to(folder).as_posix()
    return None


def note_at(path: Path, context: Context) -> Note | None:
    name = name_of(path, context)
    text = context.files.read(name) if name else None
    return Note(name, text) if name and text is not None else None


class OneNote(ToolInput):
    path: Path = Field(description="As a search or a list gave it, or within the notes folder")

    def note(self, context: Context) -> Note:
        if found := note_at(self.path, context):
            return found
        raise RefusalError(context.say("no_such_note", path=self.path))
