from datetime import datetime
from pathlib import Path

from pydantic import DirectoryPath

from retinue_agents.kit import Context, ToolInput, ToolResult, tool

PICTURES = (".jpg", ".jpeg", ".png", ".heic")
AT_ONCE = 50  # undo keeps a copy of each file


class Album(ToolInput):
    folder: DirectoryPath

    def pictures(self) -> list[Path]:
        return sorted(path for path in self.folder.iterdir() if path.suffix.lower() in PICTURES)

    def describe(self, context: Context) -> str:
        return context.say("sort", count=len(self.pictures()[:AT_ONCE]), folder=self.folder)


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
