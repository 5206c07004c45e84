"""The `[tasks]` table of the settings file."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from retinue_agents.kit import Section
from retinue_agents.kit.mcp import McpSettings

__all__ = ["McpSettings", "TaskSettings"]


def _full(folder: Path) -> Path:
    if not folder.expanduser().is_absolute():
        raise ValueError("give the folder's full path")
    return folder.expanduser()


class TaskSettings(Section):
    table = "tasks"

    folders: list[Annotated[Path, AfterValidator(_full)]] = Field(
        [], description="Every task may read them, and change their files after a yes"
    )
    shell: bool = Field(False, description="A shell with full Python, inside bubblewrap")
    fetch: bool = Field(False, description="Fetching public web pages")
    searxng: str = Field("", pattern="^(https?://[^@?#]+)?$", description="Your SearXNG's address")
    seconds: float = Field(30, gt=0, le=3600, description="For one piece of sandboxed code")
    megabytes: int = Field(1024, ge=128, le=1_000_000, description="For the same")
