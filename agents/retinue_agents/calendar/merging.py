"""Reading calendar files, and bringing the tables in line with them."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel
from sqlmodel import col, select

from retinue_agents.calendar import editing
from retinue_agents.calendar.alarms import arm, rearm
from retinue_agents.calendar.schedule import Series, load
from retinue_agents.calendar.tables import OWN_UID, Entry, Exemption
from retinue_agents.calendar.wording import dotted, listing
from retinue_agents.kit import Context, RefusalError, ToolResult

_MOST_FILES = 20_000
_UNSAID = {"set_at", "rings_from", "done_at"}


class Skipped(BaseModel):
    title: str
    reason: str


class Merged(ToolResult):
    """A repeat and its changed occurrences count as one."""

    added: int = 0
    updated: int = 0
    duplicates: int = 0
    removed: int = 0
    skipped: list[Skipped]
    remarks: list[str]

    def describe(self, context: Context) -> str:
        counts = {name: getattr(self, name) for name in ("updated", "duplicates", "removed")}
        counts["skipped"] = len(self.skipped)
        others = (context.say(f"merged.{name}", count=n) for name, n in counts.items() if n)
        lines = [*self.remarks, *(dotted(each.title, each.reason) for each in self.skipped)]
        heading = dotted(context.say("merged", count=self.added), *others)
        return listing(context, heading, lines, len(lines))


@dataclass
class Contents:
    entries: dict[str, list[Series]] = field(default_factory=dict)
    """By UID. A cancelled one has none."""
    unread: dict[str, Skipped] = field(default_factory=dict)
    remarks: set[str] = field(default_factory=set)
    rows: int = 0

    def add(self, uid: str, entries: Iterable[Series], most_rows: int) -> None:
        """It stops once past the limit, as a few rules can give any number of entries."""
        by_id = {}
        for series in entries:
            by_id[series.entry.id] = series
            self.rows += 1 + len(series.exceptions)
            if self.rows > most_rows:
                break
        self.entries[uid] = list(by_id.values())


def calendar_files(path: Path) -> list[Path]:
    """Of a folder, those at any depth: some apps keep a file for each event."""
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.rglob("*.[iI][cC][sS]") if not each.name.startswith("."))


def read(context: Context, paths: list[Path]) -> Contents:
    from retinue_agents.calendar.ics.parsing import MOST_ENTRIES, groups_in, text_of
    from retinue_agents.calendar.ics.reading import Translator
    from retinue_agents.calendar.ics.zones import Zones

    contents = Contents()
    if len(paths) > _MOST_FILES:
        raise RefusalError(context.say("file.too_many_files", most=_MOST_FILES))
    for number, path in enumerate(paths):
        translator = Translator(context, Zones(context.settings.zone), contents.remarks)
        if number:
            context.progress(number, len(paths))
        with closing(groups_in(path, context)) as groups:
            for uid, components in groups:
                try:
                    contents.add(uid, translator.entries(components), MOST_ENTRIES)
                except Exception as error:  # noqa: BLE001 - a broken value fails in many ways
                    title = text_of(components[0], "SUMMARY") or uid
                    contents.unread[uid] = Skipped(title=title[:200], reason=str(error)[:200])
                if contents.rows > MOST_ENTRIES:
                    raise RefusalError(context.say("file.too_many", most=MOST_ENTRIES))
    return contents


def merge(context: Context, contents: Contents, link_id: str | None = None) -> Merged:
    """What the file has not changed stays as the user left it. A link also loses what is gone."""
    known: dict[str, list[Series]] = defaultdict(list)
    for series in load(context, col(Entry.uid).is_not(None), col(Entry.link_id) == link_id):
        known[series.entry.uid or ""].append(series)
    own = {each + OWN_UID for each in context.db.exec(select(Entry.id))}
    merged = Merged(skipped=list(contents.unread.values()), remarks=sorted(contents.remarks))
    for uid, new in contents.entries.items():
        old, digest = known.pop(uid, []), _digest(new)
        if uid in own or (old and old[0].entry.digest == digest):
            merged.duplicates += 1
        elif not (old or new):
            continue  # It was cancelled before we knew of it.
        else:
            for series in new:
                name = f"{link_id} {uid} {series.entry.id}"
                values = {"id": _hashed(name), "uid": uid, "digest": digest, "link_id": link_id}
                series.entry.sqlmodel_update(values)
            _exchange(context, old, new)
            merged.added += not old
            merged.updated += bool(old)
    for uid in known.keys() - contents.unread.keys() if link_id else ():
        _exchange(context, known[uid], [])
        merged.removed += 1
    return merged


def _exchange(context: Context, old: list[Series], new: list[Series]) -> None:
    before = {series.entry.id: series for series in old}
    for series in new:
        if same := before.pop(series.entry.id, None):
            rearm(context, series, same)
            editing.replace(context, series)
        else:
            arm(context, series)
            context.db.add(series.entry)
            context.db.add_all(
                Exemption(entry_id=series.entry.id, occurrence=key, state=state)
                for key, state in series.exceptions.items()
            )
    for series in before.values():
        editing.remove(context, series.entry)


def _digest(entries: list[Series]) -> str:
    said = (
        (sorted(each.entry.model_dump(exclude=_UNSAID).items()), sorted(each.exceptions.items()))
        for each in entries
    )
    return _hashed(repr(sorted(map(repr, said))))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
