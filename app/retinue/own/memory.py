"""The user's tools for one memory area of one agent."""

from pathlib import Path, PurePosixPath
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    Field,
    PrivateAttr,
    StringConstraints,
    ValidationError,
    model_validator,
)

from retinue.dispatch.scope import OwnContext
from retinue.memory.areas import preference_text
from retinue.own.shelves import AreaName, Shelf, shelf_of
from retinue_agents.documents.text import PHRASES
from retinue_agents.documents.text_import import Documents, Imported, read_documents
from retinue_agents.documents.text_outline import outline_of, shortened
from retinue_agents.documents.text_shelf import AbsolutePath
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.definition import Agent

Words = Annotated[str, StringConstraints(pattern=r"\S", max_length=20 * 2**20)]

_LINE_LENGTH = 100
_MOST_EXPORT_BYTES = 100 * 2**20


class Area(ToolInput):
    agent: str
    area: AreaName = "preference"

    def owner(self, context: Context) -> Agent:
        assert isinstance(context, OwnContext)
        return context.scope.roster.agent(self.agent)

    def shelf(self, context: Context) -> Shelf:
        return shelf_of(context, self.owner(context), self.area)

    def say(self, context: Context, phrase: str, /, **values: object) -> str:
        title = self.owner(context).definition.title[context.language]
        place = f"{title} · {context.say(f'memory.{self.area}')}"
        return context.say(f"memory.{phrase}", place=place, **values)


class Listing(Area):
    limit: int | None = Field(None, ge=1)

    def describe(self, context: Context) -> str:
        return self.say(context, "list")


class Export(BaseModel):
    """What `retinue memory export` writes."""

    agent: str
    area: AreaName
    items: dict[Words, str]


class Items(ToolResult):
    count: int
    items: dict[str, str]
    area: AreaName = Field(exclude=True)
    heading: str = Field(exclude=True)

    def describe(self, context: Context) -> str:
        lines = (f"· {line_of(self.area, *item)}" for item in self.items.items())
        return "\n".join([self.heading, *lines])


def line_of(area: AreaName, key: str, text: str) -> str:
    if area == "knowledge":
        return outline_of(text, PurePosixPath(key).stem).title
    return shortened(preference_text(key, text) if area == "preference" else text, _LINE_LENGTH)


@tool(writes=False)
def list_memory(context: Context, listing: Listing) -> Items:
    """Show what one agent remembers."""
    shelf = listing.shelf(context)
    keys = shelf.listed()
    items = {key: shelf.get(key) or "" for key in keys[: listing.limit]}
    heading = listing.say(context, "listed" if keys else "empty", count=len(keys))
    return Items(count=len(keys), items=items, area=listing.area, heading=heading)


class Entry(Area):
    text: Words
    key: Words | None = Field(None, description="Of the item to replace. Without it, one is added")
    old: str | None = Field(None, description="The text that was edited, which must still stand")

    def describe(self, context: Context) -> str:
        return self.say(context, "remember", text=shortened(self.text, _LINE_LENGTH))


class Changed(ToolResult):
    keys: list[str]
    receipt: str = Field(exclude=True)

    def describe(self, context: Context) -> str:
        return self.receipt


@tool(writes=True)
def remember(context: Context, entry: Entry) -> Changed:
    """Give one agent a habit or a text to remember, or change one."""
    shelf = entry.shelf(context)
    if entry.key and entry.old is not None and shelf.get(entry.key) not in (entry.old, None):
        raise RefusalError(PHRASES.say(context.language, "changed", name=entry.key))
    key = shelf.put(entry.key, entry.text)
    receipt = entry.say(context, "remembered", text=shortened(entry.text, _LINE_LENGTH))
    return Changed(keys=[key], receipt=receipt)


class Removal(Area):
    keys: list[str] = Field([], description="As `list_memory` gives them")
    everything: bool = False

    @model_validator(mode="after")
    def _names_some(self) -> Self:
        if bool(self.keys) == self.everything:
            raise ValueError("give either `keys` or `everything`")
        return self

    def describe(self, context: Context) -> str:
        return self.say(context, "clear" if self.everything else "forget", count=len(self.keys))


@tool(writes=True)
def forget(context: Context, removal: Removal) -> Changed:
    """Remove items from one agent's memory. Documents go to its bin."""
    shelf = removal.shelf(context)
    if unknown := [key for key in removal.keys if shelf.get(key) is None]:
        raise RefusalError(removal.say(context, "no_such_key", key=unknown[0]))
    keys = list(dict.fromkeys(removal.keys)) or shelf.listed()
    for key in keys:
        shelf.remove(key)
    return Changed(keys=keys, receipt=removal.say(context, "forgotten", count=len(keys)))


class Source(Area):
    path: AbsolutePath = Field(description="An export or, for knowledge, documents")
    _items: dict[str, str] = PrivateAttr(default_factory=dict)
    _documents: Documents = PrivateAttr(default_factory=Documents)

    def load(self, context: Context) -> None:
        if self.area == "knowledge" and self.path.suffix.lower() != ".json":
            self._documents = read_documents(self.path, context)
        elif (export := _export_at(self.path)) and export.area == self.area:
            self._items = export.items
        else:
            raise RefusalError(self.say(context, "no_export", path=self.path))

    def describe(self, context: Context) -> str:
        return self.say(context, "import", path=self.path)


def _export_at(path: Path) -> Export | None:
    if not path.is_file() or path.stat().st_size > _MOST_EXPORT_BYTES:
        return None
    try:
        return Export.model_validate_json(path.read_text("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        return None


@tool(writes=True)
def import_memory(context: Context, source: Source) -> Imported:
    """Give one agent documents to go by, or bring back an export of its memory."""
    assert isinstance(context, OwnContext)
    agent, shelf, items = source.owner(context), source.shelf(context), source._items
    new = {key: text for key, text in items.items() if shelf.get(key) != text}  # checks each key
    if source.area == "knowledge":  # a document of the same name is kept beside the new one
        documents = source._documents
        documents.texts += [(key, text, None) for key, text in items.items()]
        files = context.scope.context(agent, context.db).files
        return documents.store(files, agent.definition.documents)
    if source.area == "session":  # its keys do not outlast a conversation
        said = {shelf.get(key) for key in shelf.listed()}
        new = {key: text for key, text in new.items() if text not in said}
    for key, text in new.items():
        shelf.put(key, text)
    return Imported(added=len(new), duplicates=len(items) - len(new), skipped=[])
