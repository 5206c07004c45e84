"""Searching, listing and reading notes."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from retinue_agents.documents.text_outline import (
    is_private,
    outline_of,
    plain_tag,
    shortened,
    split_front_matter,
    split_tags,
)
from retinue_agents.documents.text_shelf import deleted_at, in_bin
from retinue_agents.kit import Context, Day, ToolInput, ToolResult, tool
from retinue_agents.kit.ports.memory import Among, Hit
from retinue_agents.language.text import fold
from retinue_agents.language.time import Period, format_day, format_period
from retinue_agents.notes.note import LINE_LENGTH, OneNote, Query, note_at

_LEAD_IN = 30
_MOST_RELATED = 5
_OPENING = 300

_Tag = Annotated[str, AfterValidator(plain_tag)]


class Filters(ToolInput):
    first: Day | None = Field(None, alias="from")
    last: Day | None = Field(None, alias="to")
    tags: list[_Tag] = Field([], max_length=100, description="All are needed")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.first and self.last and self.last < self.first:
            raise ValueError("`to` is before `from`")
        return self

    def among(self, context: Context, *more_tags: str) -> Among:
        def start(day: date) -> datetime:
            return datetime.combine(day, time(), context.settings.zone)

        since = start(self.first) if self.first else None
        before = start(self.last) + timedelta(1) if self.last and self.last < date.max else None
        return Among((*self.tags, *more_tags), since, before)

    def labelled(self, heading: str, context: Context) -> str:
        parts = [heading, *(f"#{tag}" for tag in self.tags)]
        if self.first and self.last:
            period = Period(self.first, self.last)
            parts.append(format_period(period, context.today, context.language))
        return " · ".join(parts)


class Search(Filters):
    query: Query = Field(description="A #tag in it is a filter")
    limit: int = Field(5, ge=1, le=1000)
    by_meaning: bool = Field(True, description="False for keywords alone, which need no model")

    def describe(self, context: Context) -> str:
        return self.labelled(context.say("search", query=self.query), context)


class NoteHit(BaseModel):
    path: Path
    title: str
    text: str
    """The passage that matched, which is all of a short note."""


def note_hits(hits: list[Hit], context: Context) -> list[NoteHit]:
    folder = context.files.folder
    return [NoteHit(path=folder / hit.key, title=hit.title, text=hit.text) for hit in hits]


class Found(ToolResult):
    query: str
    hits: list[NoteHit]
    filters: Filters | None = Field(default=None, exclude=True)

    def describe(self, context: Context) -> str:
        key = "found" if self.hits else "found.none"
        query = self.filters.labelled(self.query, context) if self.filters else self.query
        heading = context.say(key, count=len(self.hits), query=query)
        lines = (f"· {excerpt(hit.text, self.query, LINE_LENGTH)}" for hit in self.hits)
        return "\n".join([heading, *lines])


def excerpt(text: str, query: str, length: int) -> str:
    """The start, unless the query's words only come later."""
    folded = fold(text)
    words = sorted(fold(query).split(), key=len, reverse=True)
    pairs = (word[at : at + 2] for word in words if not word.isascii() for at in range(len(word)))
    position = next((folded.find(part) for part in (*words, *pairs) if part in folded), 0)
    lead_in = min(_LEAD_IN, length // 8)
    if position > length // 2 and (len(text) > length or length < LINE_LENGTH):
        text = f"…{text[position - lead_in :]}"
    return shortened(text, length)


@tool(writes=False)
def search_notes(context: Context, search: Search) -> Found:
    """Find what the user noted about something."""
    knowledge = context.memory.knowledge
    words, tags = split_tags(search.query)
    among = search.among(context, *tags)
    if words:
        hits = knowledge.search(words, search.limit, among, by_meaning=search.by_meaning)
    else:
        tagged = knowledge.documents(among)[: search.limit]
        hits = [
            Hit(d.key, _opening(context.files.read(d.key) or ""), 0, 0, d.title) for d in tagged
        ]
    return Found(query=search.query, hits=note_hits(hits, context), filters=search)


def _opening(text: str) -> str:
    return shortened(split_front_matter(text)[1], _OPENING)


class Selection(Filters):
    limit: int | None = Field(None, ge=1)

    def describe(self, context: Context) -> str:
        return self.labelled(context.say("list"), context)


class Listing(BaseModel):
    path: Path
    title: str
    tags: list[str]
    private: bool
    modified: datetime


class Listed(ToolResult):
    count: int
    """All that the period holds, whatever the limit."""
    notes: list[Listing]
    tags: list[str] = Field(default_factory=list)
    """Of all of those, the most used first."""
    heading: str = Field(exclude=True)

    def describe(self, context: Context) -> str:
        key = "listed" if self.count else "listed.none"
        lines = [context.say(key, heading=self.heading, count=self.count)]
        for note in self.notes:
            day = format_day(note.modified.date(), context.today, context.language)
            lines.append(f"· {note.title} · {day}")
        return "\n".join(lines)


def _listing(path: Path, title: str, tags: list[str], at: datetime) -> Listing:
    return Listing(path=path, title=title, tags=tags, private=is_private(tags), modified=at)


@tool(writes=False)
def list_notes(context: Context, selection: Selection) -> Listed:
    """List the latest notes, or those of some days or tags, newest first."""
    folder, zone = context.files.folder, context.settings.zone
    chosen = context.memory.knowledge.documents(selection.among(context))
    notes = [
        _listing(folder / each.key, each.title, list(each.tags), each.modified.astimezone(zone))
        for each in chosen[: selection.limit]
    ]
    tags = [tag for tag, _ in Counter(t for each in chosen for t in each.tags).most_common()]
    return Listed(count=len(chosen), notes=notes, tags=tags, heading=selection.describe(context))


class Bin(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("bin")


@tool(writes=False)
def list_bin(context: Context, wish: Bin) -> Listed:
    """List the deleted notes, each with the time of its deletion."""
    notes = []
    for path in in_bin(context.files):
        if note := note_at(path, context):
            title, tags, _ = outline_of(note.text, path.stem)
            at = datetime.fromtimestamp(deleted_at(path), context.settings.zone)
            notes.append(_listing(path, title, tags, at))
    return Listed(count=len(notes), notes=notes, heading=wish.describe(context))


class Opening(OneNote):
    def describe(self, context: Context) -> str:
        return context.say("read", title=self.note(context).title)


class Opened(ToolResult):
    path: Path
    text: str
    version: str
    editable: bool

    def describe(self, context: Context) -> str:
        return self.text


@tool(writes=False)
def read_note(context: Context, opening: Opening) -> Opened:
    """Give the whole text of one note."""
    note = opening.note(context)
    path, editable = context.files.folder / note.name, context.files.is_utf8(note.name)
    return Opened(path=path, text=note.text, version=note.version, editable=editable)


class Likeness(OneNote):
    def describe(self, context: Context) -> str:
        return context.say("related", title=self.note(context).title)


@tool(writes=False)
def related_notes(context: Context, likeness: Likeness) -> Found:
    """Find the notes that are most like one note."""
    note = likeness.note(context)
    hits = context.memory.knowledge.search(_opening(note.text), _MOST_RELATED + 1)
    others = [hit for hit in hits if hit.key != note.name][:_MOST_RELATED]
    return Found(query=note.title, hits=note_hits(others, context))


class IndexQuestion(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("index")


class Indexed(ToolResult):
    folder: Path
    count: int
    by_meaning: float | None
    summary: str

    def describe(self, context: Context) -> str:
        return self.summary


@tool(writes=False)
def index_state(context: Context, question: IndexQuestion) -> Indexed:
    """Tell how many notes there are, and what share can be found by meaning so far."""
    state = context.memory.knowledge.state()
    share, count = state.by_meaning, state.documents
    key = "keywords" if share is None else "partial" if share < 1 else "ready"
    parts = context.say("index.count", count=count), context.say(f"index.{key}", share=share)
    folder = context.files.folder
    return Indexed(folder=folder, count=count, by_meaning=share, summary=" · ".join(parts))
