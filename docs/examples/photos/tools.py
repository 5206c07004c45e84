from datetime import datetime
from os.path import expanduser
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, DirectoryPath

from retinue_agents.kit import Context, ToolInput, ToolResult, tool

PICTURES = (".jpg", ".jpeg", ".png", ".heic")
AT_ONCE = 50  # undo keeps a copy of each file


class Album(ToolInput):
    folder: Annotated[DirectoryPath, BeforeValidator(expanduser)]

    def pictures(self) -> list[Path]:
        files = filter(Path.is_file, self.folder.iterdir())
        return sorted(path for path in files if path.suffix.lower() in PICTURES)

    def describe(self, context: Context) -> str:
        found = len(self.pictures())
        return context.say("sort", count=min(found, AT_ONCE), found=found, folder=self.folder)


class Sorted(ToolResult):
    moved: int

    def describe(self, context: Context) -> str:
        return context.say("sorted", count=self.moved)


@tool(writes=True)
def sort_photos(context: Context, album: Album) -> Sorted:
    """Move a folder's pictures into a subfolder for each month."""
    files, moved = context.files.at(album.folder), 0
    for picture in album.pictures()[:AT_ONCE]:
        changed = datetime.fromtimestamp(picture.stat().st_mtime, context.settings.zone)
        if not files.exists(new_name := f"{changed:%Y-%m}/{picture.name}"):
            files.move(picture.name, new_name)
            moved += 1
    return Sorted(moved=moved)
