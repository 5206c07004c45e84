"""What the desktop remembers between runs. Unlike the settings, none of it is worth keeping."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from retinue.home import Home
from retinue_agents.documents.saving import replace_file


def _file(home: Home) -> Path:
    return home.path / "desktop.json"


class State(BaseModel, frozen=True):
    welcomed: bool = False
    is_demo: bool = False
    geometries: dict[str, str] = {}
    unsent: dict[str, str] = {}
    """What each input line held when the app quit."""
    held_hotkey: str = ""

    @classmethod
    def read(cls, home: Home) -> Self:
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(_file(home).read_bytes())
        return cls()

    def write(self, home: Home) -> None:
        replace_file(_file(home), self.model_dump_json(indent=2))
