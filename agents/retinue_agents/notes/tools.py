"""Writing, searching and listing notes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from retinue_agents.documents.text_outline import is_private, outline_of
from retinue_agents.kit import Context, ToolInput, ToolResult, tool
from retinue_agents.language.text import fold
from retinue_agents.language.time import Period, format_day, format_period
from retinue_agents.notes.naming import file_name, shortened, title_of

_LINE_LENGTH = 160
_LEAD_IN = 30


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank")
    return text


Text = Annotated[str, Field(min_length=1), AfterValidator(_not_blank)]


class NewNote(ToolInput):
    text: Text

    def describe(self, context: Context) -> str:
        return context.say("create", text=shortened(self.text, _LINE_LENGTH))


class Saved(ToolResult):
    path: Path
    title: str

    def describe(self, context: Context) -> str:
        return context.say("created", title=self.title)


@tool(writes=True)
def create_note(context: Context, note: NewNote) -> Saved:
    """Save a fact, an idea or any other text as a note."""
    path = context.files.write(file_name(note.text, context.files.exists), note.text)
    return Saved(path=path, title=title_of(note.text))


class Search(ToolInput):
    query: Text
    limit: int = Field(5, ge=1, le=1000)

    def describe(self, context: Context) -> str:
        return context.say("search", query=self.query)


class NoteHit(BaseModel):
    path: Path
    text: str
    """The passage that matched, which is all of a short note."""


class Found(ToolResult):
    query: str
    hits: list[NoteHit]

    def describe(self, context: Context) -> str:
        key = "found" if self.hits else "found.none"
        heading = context.say(key, count=len(self.hits), query=self.query)
        return "\n".join([heading, *(f"· {_excerpt(hit.text, self.query)}" for hit in self.hits)])


def _excerpt(text: str, query: str) -> str:
    """The start, unless the query's longest word only comes later."""
    position = fold(text).find(max(fold(query).split(), key=len))
    if position > _LINE_LENGTH - _LEAD_IN and len(text) > _LINE_LENGTH:
        text = f"…{text[position - _LEAD_IN :]}"
    return shortened(text, _LINE_LENGTH)


@tool(writes=False)
def search_notes(context: Context, search: Search) -> Found:
    """Find what the user noted about something."""
    hits = context.memory.knowledge.search(search.query, search.limit)
    found = [NoteHit(path=context.files.folder / hit.key, text=hit.text) for hit in hits]
    return Found(query=search.query, hits=found)


class Selection(ToolInput):
    first: date | None = Field(None, alias="from")
    last: date | None = Field(None, alias="to")
    limit: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.first and self.last and self.last < self.first:
            raise ValueError("`to` is before `from`")
        return self

    def admits(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)

    def describe(self, context: Context) -> str:
        if not (self.first and self.last):
            return context.say("list")
        period = format_period(Period(self.first, self.last), context.today, context.language)
        return context.say("list.period", period=period)


class Note(BaseModel):
    path: Path
    title: str
    tags: list[str]
    private: bool
    modified: datetime


class Listed(ToolResult):
    count: int
    """All that the period holds, whatever the limit."""
    notes: list[Note]
    selection: Selection = Field(exclude=True)

    def describe(self, context: Context) -> str:
        key = "listed" if self.count else "listed.none"
        lines = [context.say(key, heading=self.selection.describe(context), count=self.count)]
        for note in self.notes:
            day = format_day(note.modified.date(), context.today, context.language)
            lines.append(f"· {note.title} · {day}")
        return "\n".join(lines)


@tool(writes=False)
def list_notes(context: Context, selection: Selection) -> Listed:
    """List the latest notes, or those of some days, newest first."""
    chosen = [(at, path) for at, path in _files(context) if selection.admits(at.date())]
    chosen.sort(key=lambda file: (-file[0].timestamp(), file[1]))
    notes = []
    for modified, path in chosen[: selection.limit]:
        with suppress(OSError):
            text = context.files.read(str(path.relative_to(context.files.folder))) or ""
            title, tags = outline_of(text, path.stem)
            private = is_private(tags)
            notes.append(
                Note(path=path, title=title, tags=tags, private=private, modified=modified)
            )
    return Listed(count=len(chosen), notes=notes, selection=selection)


def _files(context: Context) -> Iterator[tuple[datetime, Path]]:
    for path in filter(Path.is_file, context.files.folder.rglob("*.md")):
        with suppress(OSError):  # other programs use this folder too
            yield datetime.fromtimestamp(path.stat().st_mtime, context.settings.zone), path
