"""Importing calendar files, and following linked ones."""

from hashlib import sha256
from pathlib import Path

from pydantic import PrivateAttr
from sqlmodel import col, func, select

from retinue_agents.calendar.exporting import kept_file
from retinue_agents.calendar.fields import FullPath
from retinue_agents.calendar.merging import Contents, Merged, calendar_files, merge, read
from retinue_agents.calendar.tables import Entry, Link
from retinue_agents.calendar.wording import listing
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool


class Import(ToolInput):
    path: FullPath
    _contents: Contents = PrivateAttr()

    def load(self, context: Context) -> None:
        if not (files := calendar_files(self.path)):
            raise RefusalError(context.say("file.no_calendar", name=self.path.name))
        self._contents = read(context, files)

    def describe(self, context: Context) -> str:
        return context.say("import", path=self.path)


@tool(writes=True)
def import_file(context: Context, wish: Import) -> Merged:
    """Copy the events and todos of an .ics file, or of a folder of them, into the calendar."""
    return merge(context, wish._contents)


class Linking(ToolInput):
    path: FullPath
    _contents: Contents = PrivateAttr()
    _stamp: str = PrivateAttr()

    def load(self, context: Context) -> None:
        # Taken first, so that a change during the reading is seen the next time.
        self._stamp = stamp_of(context, self.path) or ""
        self._contents = read(context, _followed(context, self.path))

    def describe(self, context: Context) -> str:
        return context.say("link", path=self.path)


class Linked(Merged):
    path: Path

    def describe(self, context: Context) -> str:
        return f"{context.say('linked', name=self.path.name)} · {super().describe(context)}"


@tool(writes=True)
def link_calendar(context: Context, wish: Linking) -> Linked:
    """Show an .ics file or a folder of them, read-only, and follow its changes."""
    link = _link_at(context, wish.path) or Link(path=str(wish.path), stamp="")
    return _follow(context, link, wish)


class Refreshing(Linking):
    seen: str | None = None
    """The files' stamp, so that a reading that failed is tried again as soon as they change."""


@tool(writes=True)
def refresh_link(context: Context, wish: Refreshing) -> Linked:
    """Read a linked calendar again."""
    return _follow(context, _existing(context, wish.path), wish)


class Unlinking(ToolInput):
    path: FullPath

    def describe(self, context: Context) -> str:
        return context.say("unlink", path=self.path)


class Unlinked(ToolResult):
    path: Path

    def describe(self, context: Context) -> str:
        return context.say("unlinked", path=self.path)


@tool(writes=True)
def unlink_calendar(context: Context, wish: Unlinking) -> Unlinked:
    """Stop showing a linked calendar. Its files stay as they are."""
    context.db.delete(_existing(context, wish.path))
    return Unlinked(path=wish.path)


class LinkQuery(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("links")


class Links(ToolResult):
    links: dict[Path, int]
    """With the number of entries that each gives."""

    def describe(self, context: Context) -> str:
        heading = context.say("links" if self.links else "links.none")
        return listing(context, heading, map(str, self.links), len(self.links))


@tool(writes=False)
def list_links(context: Context, query: LinkQuery) -> Links:
    """Show which calendar files are linked."""
    counts = select(Link.path, func.count(col(Entry.id))).group_by(Link.path)
    rows = context.db.exec(counts.outerjoin(Entry, col(Entry.link_id) == Link.id))
    return Links(links={Path(path): count for path, count in rows})


def stamp_of(context: Context, path: Path) -> str | None:
    """None while it is out of reach, as on a drive that is not mounted: its entries stay."""
    try:
        stats = [(str(each), each.stat()) for each in _followed(context, path)]
    except OSError:
        return None
    facts = [(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats]
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def _followed(context: Context, path: Path) -> list[Path]:
    return [each for each in calendar_files(path) if each != kept_file(context)]


def _follow(context: Context, link: Link, wish: Linking) -> Linked:
    link.stamp = wish._stamp
    context.db.add(link)
    return Linked(path=wish.path, **vars(merge(context, wish._contents, link.id)))


def _link_at(context: Context, path: Path) -> Link | None:
    return context.db.exec(select(Link).where(Link.path == str(path))).first()


def _existing(context: Context, path: Path) -> Link:
    if link := _link_at(context, path):
        return link
    raise RefusalError(context.say("not_linked", path=path))
