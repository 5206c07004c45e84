"""Entries as they occur, seen from the user's zone."""

import json
from collections import namedtuple
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from heapq import merge
from itertools import takewhile
from typing import Any, cast
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlmodel import col, select, text

from retinue_agents.calendar.moments import (
    Moment,
    day_of,
    in_zone,
    like,
    on_clock,
    parse,
    wall_of,
    written,
)
from retinue_agents.calendar.repeats import WORKDAYS, start_before, starts_from
from retinue_agents.calendar.tables import Entry, Kind, State
from retinue_agents.kit import Context

_DAY = timedelta(days=1)
# Two zones differ by up to 26 hours, so an entry's own days are only near the user's.
_ZONE_SLACK = timedelta(days=2)
_CLOCK_CHANGE = timedelta(hours=2)
_COLUMNS = [getattr(Entry, name) for name in Entry.model_fields]
_Values = namedtuple("_Values", Entry.model_fields)  # type: ignore[misc]
# A daily habit has thousands of ticks, which SQLite gathers far sooner than rows are built.
_EXCEPTIONS = text(
    "SELECT entry_id, json_group_object(occurrence, state) FROM calendar_exception"
    " WHERE entry_id IN (SELECT value FROM json_each(:ids)) GROUP BY entry_id"
)


class Occurrence(BaseModel):
    id: str
    kind: Kind
    title: str
    start: Moment | None
    end: Moment | None
    rrule: str | None
    done: bool
    workdays: bool = False
    """The repeat follows China's holidays and make-up days."""
    location: str | None = None
    lead_minutes: int | None = None
    free: bool = False
    linked: bool = False
    """It belongs to a linked file, so it cannot be changed here."""

    @property
    def begins(self) -> datetime:
        """Its place in a list, as a wall time: a whole day first, an undated todo last."""
        return wall_of(self.start or date.max)

    @property
    def target(self) -> dict[str, Any]:
        """The arguments that name it: of a repeat, this occurrence only."""
        if self.rrule and self.start:
            return {"id": self.id, "occurrence": written(self.start)}
        return {"id": self.id}

    @property
    def last_day(self) -> date:
        """An event that ends at midnight does not reach into the next day."""
        if isinstance(self.end, datetime) and self.end != self.start:
            return (self.end - timedelta(seconds=1)).date()
        return day_of(self.end or self.start or date.max)


@dataclass(frozen=True)
class Series:
    """An entry with its exceptions, on the clock of `zone`. It outlives the database session."""

    entry: Entry
    exceptions: Mapping[str, State]
    zone: ZoneInfo

    @property
    def own_zone(self) -> ZoneInfo:
        return ZoneInfo(self.entry.zone) if self.entry.zone else self.zone

    @property
    def is_timed(self) -> bool:
        return "T" in (self.entry.starts or "")

    @property
    def first(self) -> Occurrence:
        return self.occurrence_at(parse(self.entry.starts) if self.entry.starts else None)

    def coming(self, now: datetime) -> Occurrence:
        """The next occurrence that is still open, or else the first."""
        upcoming = (each for each in self.since(now) if not each.done)
        return next(upcoming, None) or self.first

    def pending(self, today: date) -> Occurrence | None:
        """The last one that fell due before today if it is still open, or else the next open."""
        entry = self.entry
        if not (entry.rrule and entry.starts):
            return self.first
        until = min(filter(None, (wall_of(today) - timedelta(seconds=1), self.latest)))
        last = start_before(entry.rrule, wall_of(parse(entry.starts)), until)
        since = self._seen(like(parse(entry.starts), last))
        return next((each for each in self.since(since) if not each.done), None)

    def since(self, moment: date, beyond: datetime | None = None) -> Iterator[Occurrence]:
        """In order, those that are not over before the day or time, up to a wall time."""
        previous = None
        for start in self._starts_near(moment):
            if beyond and wall_of(start) >= beyond:
                return
            if self.exceptions.get(start.isoformat()) == "skipped":
                continue
            each = self.occurrence_at(start)
            # The hour that daylight saving skips falls on the next one, which occurs only once.
            if (previous is None or each.begins > previous) and not _is_over(each, moment):
                previous = each.begins
                yield each

    def within(self, first: date, last: date) -> Iterator[Occurrence]:
        beyond = wall_of(last + _DAY)
        if self.entry.zone and self.own_zone is not self.zone:
            beyond += _ZONE_SLACK
        return takewhile(lambda each: each.begins.date() <= last, self.since(first, beyond))

    def key_of(self, occurrence: Occurrence) -> str:
        """How the exceptions name it."""
        starts = self._starts_near(occurrence.start or date.max)
        return next(s for s in starts if self._seen(s) == occurrence.start).isoformat()

    def starts_from(self, wall: datetime) -> Iterator[date]:
        """On the entry's own clock, skipped ones too. A single entry's comes in any case."""
        entry = self.entry
        if entry.starts is None:
            return
        first = parse(entry.starts)
        if entry.rrule is None:
            yield first
            return
        for start in starts_from(entry.rrule, wall_of(first), self.latest, wall):
            yield like(first, start)

    @property
    def latest(self) -> datetime | None:
        return wall_of(parse(self.entry.latest_start)) if self.entry.latest_start else None

    def _starts_near(self, moment: date) -> Iterator[date]:
        """From a little before the first that reaches the moment."""
        wall = wall_of(day_of(moment))
        if self.entry.zone:
            wall = on_clock(wall_of(moment).replace(tzinfo=self.zone), self.own_zone)
        return self.starts_from(wall - (self.length or timedelta()) - _CLOCK_CHANGE)

    @cached_property
    def length(self) -> timedelta | None:
        """By the wall clock."""
        starts, ends = self.entry.starts, self.entry.ends
        return wall_of(parse(ends)) - wall_of(parse(starts)) if starts and ends else None

    def _seen(self, own: date) -> date:
        if isinstance(own, datetime):
            aware = own if own.tzinfo else datetime.combine(own, own.time(), self.own_zone)
            return in_zone(aware, self.zone)
        return own

    def _end_of(self, start: date) -> date | None:
        if self.entry.rrule is None or (length := self.length) is None:
            return self._seen(parse(self.entry.ends)) if self.entry.ends else None
        if isinstance(start, datetime):  # A start in the skipped hour takes its end along.
            zone = self.own_zone
            start = in_zone(datetime.combine(start, start.time(), zone), zone)
        return self._seen(start + length)

    def occurrence_at(self, start: date | None) -> Occurrence:
        """`start` is on the entry's own clock."""
        entry = self.entry
        return Occurrence(
            id=entry.id,
            kind=entry.kind,
            title=entry.title,
            start=self._seen(start) if start else None,
            end=self._end_of(start) if start else None,
            rrule=entry.rrule and entry.rrule.replace(WORKDAYS, ""),
            workdays=WORKDAYS in (entry.rrule or ""),
            location=entry.location,
            lead_minutes=entry.lead_minutes,
            free=entry.free,
            linked=entry.link_id is not None,
            done=entry.done or bool(start and self.exceptions.get(start.isoformat()) == "done"),
        )


def _is_over(occurrence: Occurrence, moment: date) -> bool:
    final = occurrence.end or occurrence.start
    if isinstance(final, datetime) and isinstance(moment, datetime):
        return final.timestamp() < moment.timestamp()
    return occurrence.last_day < day_of(moment)


def load(context: Context, *conditions: Any) -> list[Series]:
    """The entries that meet the SQL conditions."""
    entries = context.db.exec(select(Entry).where(*conditions)).all()
    # Rows loaded in full stay readable once detached; editing loads its own.
    for entry in entries:
        context.db.expunge(entry)
    return _with_exceptions(context, entries)


def _with_exceptions(context: Context, entries: Sequence[Entry]) -> list[Series]:
    ids = json.dumps([entry.id for entry in entries])
    found = context.db.connection().execute(_EXCEPTIONS, {"ids": ids}) if entries else ()
    exceptions = {entry_id: json.loads(states) for entry_id, states in found}
    zone = context.settings.zone
    return [Series(entry, exceptions.get(entry.id, {}), zone) for entry in entries]


def reaching(day: date) -> Any:
    """The SQL condition for entries that may last until the day or beyond."""
    return col(Entry.last_day) >= (day - _ZONE_SLACK).isoformat()


def around(context: Context, first: date, last: date, *conditions: Any) -> list[Series]:
    """The entries that may occur on those days, to be read only: plain rows are far quicker."""
    conditions += reaching(first), col(Entry.starts) <= f"{last + _ZONE_SLACK}U"
    rows = context.db.exec(select(*_COLUMNS).where(*conditions))
    return _with_exceptions(context, cast(list[Entry], [*map(_Values._make, rows)]))


def in_order(streams: Iterable[Iterable[Occurrence]]) -> Iterator[Occurrence]:
    return merge(*streams, key=lambda each: (each.begins, each.title))


def between(context: Context, first: date, last: date, *conditions: Any) -> Iterator[Occurrence]:
    """In order, those that overlap the days."""
    entries = around(context, first, last, *conditions)
    return in_order(series.within(first, last) for series in entries)
