"""Writing the calendar as a file, once or whenever it changes."""

from hashlib import sha256
from pathlib import Path

from pydantic import Field
from sqlmodel import col

from retinue_agents.calendar.fields import FullPath
from retinue_agents.calendar.schedule import load
from retinue_agents.calendar.settings import CalendarSettings
from retinue_agents.calendar.tables import Entry
from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import Args, Context, RefusalError, ToolInput, ToolResult, tool

_NAME = "Retinue.ics"
_PRODUCT = "-//Retinue//Calendar//EN"
_STATE = "X-RETINUE-STATE"
_HEADER_BYTES = 400
_OWN_ROWS = (
    "SELECT * FROM calendar_entry WHERE link_id IS NULL",
    "SELECT * FROM calendar_exception",
)


class Export(ToolInput):
    path: FullPath = Field(description=f"A file, or the folder for {_NAME}")

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"path": context.files.folder / _NAME}

    @property
    def file(self) -> Path:
        return self.path if self.path.suffix.lower() == ".ics" else self.path / _NAME

    def describe(self, context: Context) -> str:
        return context.say("export", path=self.file)


class Exported(ToolResult):
    path: Path
    count: int

    def describe(self, context: Context) -> str:
        return context.say("exported", count=self.count, path=self.path)


@tool(writes=False)
def export_file(context: Context, export: Export) -> Exported:
    """Save the calendar as an .ics file, with alarms. Linked calendars are left out."""
    from retinue_agents.calendar.ics.writing import calendar_file

    path = export.file
    if path.exists() and _PRODUCT.encode() not in _header_of(path):
        raise RefusalError(context.say("export.taken", path=path))
    header = {"PRODID": _PRODUCT, _STATE: _state(context)}
    entries = load(context, col(Entry.link_id).is_(None))
    content = calendar_file(context, entries, header)
    try:
        replace_file(path, content)
    except OSError as error:
        raise RefusalError(context.say("export.failed", path=path, cause=error.strerror)) from error
    return Exported(path=path, count=len(entries))


class Keeping(ToolInput):
    path: FullPath | None = Field(None, description="A folder. With none, it is no longer kept")

    def describe(self, context: Context) -> str:
        return context.say("keep", path=self.path / _NAME) if self.path else context.say("keep.off")


class Kept(ToolResult):
    path: Path | None

    def describe(self, context: Context) -> str:
        return context.say("kept", path=self.path) if self.path else context.say("kept.off")


@tool(writes=True)
def keep_exported(context: Context, wish: Keeping) -> Kept:
    """Keep an .ics file of the calendar current in a folder, so that a phone can subscribe."""
    if wish.path and not wish.path.is_dir():
        raise RefusalError(context.say("file.no_folder", path=wish.path))
    path = wish.path and wish.path / _NAME
    if path:
        export_file.run(context, Export(path=path))
    own = CalendarSettings.of(context.settings)
    context.keep(own.model_copy(update={"export_folder": wish.path}))
    return Kept(path=path)


def kept_file(context: Context) -> Path | None:
    folder = CalendarSettings.of(context.settings).export_folder
    return folder and folder / _NAME


def is_current(context: Context, path: Path) -> bool:
    return f"{_STATE}:{_state(context)}".encode() in _header_of(path)


def _state(context: Context) -> str:
    """Differs whenever the file would."""
    settings, run = context.settings, context.db.connection().exec_driver_sql
    rows = [tuple(row) for query in _OWN_ROWS for row in run(query)]
    facts = rows, settings.lead_minutes, settings.morning, context.today.year
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def _header_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_HEADER_BYTES)
    except OSError:
        return b""
