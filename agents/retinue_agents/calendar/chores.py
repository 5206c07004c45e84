"""Following linked calendars, and keeping the exported one current."""

from collections.abc import Iterator
from pathlib import Path

from sqlmodel import select

from retinue_agents.calendar.exporting import is_current, kept_file
from retinue_agents.calendar.importing import stamp_of
from retinue_agents.calendar.tables import Link
from retinue_agents.kit import Chore, Context


def chores(context: Context) -> Iterator[Chore]:
    for link in context.db.exec(select(Link)).all():
        if (stamp := stamp_of(context, Path(link.path))) not in (None, link.stamp):
            yield Chore("refresh_link", {"path": link.path, "seen": stamp})
    if (path := kept_file(context)) and path.parent.is_dir() and not is_current(context, path):
        yield Chore("export_file", {"path": str(path)})
