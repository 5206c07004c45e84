"""The `[notes]` table of the settings."""

from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from retinue_agents.documents.text_shelf import AbsolutePath
from retinue_agents.kit import Section


class NoteSettings(Section):
    table: ClassVar[str] = "notes"

    folder: Annotated[AbsolutePath, AfterValidator(Path.resolve)] | None = None
    """Where the notes are, such as an Obsidian vault. By default, in the data folder."""
