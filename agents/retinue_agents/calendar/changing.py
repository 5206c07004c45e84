"""Changing and deleting entries, or single occurrences of a repeat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal, Self

from pydantic import Field, model_validator

from retinue_agents.calendar import editing, repeats
from retinue_agents.calendar.busy import clashes
from retinue_agents.calendar.creating import ringing_note, will_ring
from retinue_agents.calendar.fields import LONGEST_LEAD, Day, LeadMinutes, RepeatRule, Title
from retinue_agents.calendar.moments import GivenMoment, day_of
from retinue_agents.calendar.schedule import Occurrence, Series
from retinue_agents.calendar.tables import Entry, Kind
from retinue_agents.calendar.wording import clashes_in_words, dotted, entry_in_words, listing
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.tables import new_id

_DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class _Part:
    """A whole entry, or with `single` one occurrence of a repeat."""

    series: Series
    single: Occurrence | None = None

    def shown(self, context: Context) -> Occurrence:
        if self.single:
            return self.single.model_copy(update={"rrule": None})
        return self.series.coming(context.now)


class Target(ToolInput):
    id: str | None = None
    ids: list[str] | None = Field(None, min_length=1, max_length=10_000)
    occurrence: GivenMoment | None = Field(
        None, description="Of a repeat, only the one at this time, or those on this day"
    )
    through: Day | None = Field(None, description="And those after it, up to this day")

    @model_validator(mode="after")
    def _names_entries(self) -> Self:
        if (self.id is None) == (self.ids is None):
            raise ValueError("give either `id` or `ids`")
        if self.through and not self.occurrence:
            raise ValueError("`through` needs `occurrence`")
        return self

    def parts(self, context: Context) -> Iterator[_Part]:
        for series in editing.named(context, self.ids or [self.id or ""]):
            if self.occurrence and series.entry.rrule:
                singles = editing.occurrences_at(context, series, self.occurrence, self.through)
                yield from (_Part(series, single) for single in singles)
            else:
                yield _Part(series)

    def describe(self, context: Context) -> str:
        return _receipt(context, "delete", [part.shown(context) for part in self.parts(context)])


class Change(Target):
    title: Title | None = None
    kind: Kind | None = None
    start: GivenMoment | None = Field(None, description="The length is kept unless `end` is given")
    end: GivenMoment | None = None
    shift_minutes: int | None = Field(None, ge=-LONGEST_LEAD, le=LONGEST_LEAD)
    rrule: RepeatRule | None = None
    lead_minutes: LeadMinutes | None = None
    done: bool | None = None
    clear: list[Literal["start", "end", "rrule", "lead_minutes"]] | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.changed:
            raise ValueError("give at least one new value")
        if self.start and self.shift_minutes:
            raise ValueError("give either `start` or `shift_minutes`")
        return self

    @property
    def changed(self) -> set[str]:
        given = self.model_dump(exclude_none=True, exclude={*Target.model_fields, "clear"})
        return {*given, *(self.clear or ())}

    def applied(self, context: Context, part: _Part) -> Series:
        """The part as it will be. A changed occurrence becomes an entry of its own."""
        entry = Entry(**part.series.entry.model_dump())
        old = part.shown(context) if part.single else part.series.first
        if part.single:
            entry.id, entry.done = new_id(), old.done
        values = self.model_dump(include={"title", "kind", "lead_minutes", "done"})
        entry.sqlmodel_update({name: value for name, value in values.items() if value is not None})
        if "lead_minutes" in (self.clear or ()):
            entry.lead_minutes = None
        if part.single or self.changed - {"title", "done"}:
            editing.set_time(context, entry, *self._times(context, old))
            entry.workdays &= entry.rrule == part.series.entry.rrule
        kept = part.series.exceptions if entry.rrule else {}
        return replace(part.series, entry=entry, exceptions=kept)

    def _times(
        self, context: Context, old: Occurrence
    ) -> tuple[date | None, date | None, str | None]:
        cleared = self.clear or ()
        start = None if "start" in cleared else self.start or self._shifted(context, old.start)
        end = None if "end" in cleared else self.end or editing.kept_end(old, start)
        rrule = None if "rrule" in cleared else old.rrule
        if rrule and start and old.start and day_of(start) != day_of(old.start):
            rrule = repeats.moved_to(rrule, start)
        return start, end, self.rrule or rrule

    def _shifted(self, context: Context, start: date | None) -> date | None:
        if not self.shift_minutes:
            return start
        if not start or (self.shift_minutes % _DAY_MINUTES and not isinstance(start, datetime)):
            raise RefusalError(context.say("has_no_hour"))
        return start + timedelta(minutes=self.shift_minutes)

    def describe(self, context: Context) -> str:
        parts = list(self.parts(context))
        changed = [self.applied(context, part) for part in parts]
        return _updated(context, parts, changed).reading(context, "change")


class Updated(ToolResult):
    id: str
    """Of the first entry as it now is: a changed occurrence has a new one."""
    events: list[Occurrence]
    lead_minutes: int | None
    conflicts: list[Occurrence]
    rings: bool

    def reading(self, context: Context, key: str) -> str:
        entries = _receipt(context, key, self.events, self.lead_minutes)
        return dotted(entries, clashes_in_words(context, self.conflicts))

    def describe(self, context: Context) -> str:
        return dotted(self.reading(context, "changed"), ringing_note(context, self.rings))


class Deleted(ToolResult):
    count: int
    events: list[Occurrence]

    def describe(self, context: Context) -> str:
        return _receipt(context, "deleted", self.events)


def _receipt(context: Context, key: str, events: list[Occurrence], lead: int | None = None) -> str:
    if len(events) == 1:
        return context.say(key, count=1, entry=entry_in_words(context, events[0], lead))
    lines = (entry_in_words(context, each) for each in events)
    return listing(context, context.say(key, count=len(events)), lines, len(events))


def _updated(context: Context, parts: list[_Part], changed: list[Series]) -> Updated:
    first = changed[0]
    found = clashes(context, first) if len(changed) == 1 and not first.entry.done else []
    return Updated(
        id=first.entry.id,
        events=[series.coming(context.now) for series in changed],
        lead_minutes=first.entry.lead_minutes,
        conflicts=[each for each in found if each.id != parts[0].series.entry.id],
        rings=any(will_ring(context, series) for series in changed),
    )


@tool(writes=True)
def update_event(context: Context, change: Change) -> Updated:
    """Move, rename or tick off an event, a reminder or a todo."""
    parts = list(change.parts(context))
    changed = [change.applied(context, part) for part in parts]
    for part, series in zip(parts, changed, strict=True):
        if not part.single:
            editing.replace(context, part.series.entry, series.entry)
        elif change.changed == {"done"}:
            editing.mark(context, part.series, part.single, "done" if change.done else None)
            series.entry.id = part.series.entry.id
        else:
            editing.mark(context, part.series, part.single, "skipped")
            context.db.add(series.entry)
    return _updated(context, parts, changed)


@tool(writes=True)
def delete_event(context: Context, target: Target) -> Deleted:
    """Cancel an event, a reminder, an alarm or a todo."""
    parts = list(target.parts(context))
    for part in parts:
        if part.single:
            editing.mark(context, part.series, part.single, "skipped")
        else:
            editing.remove(context, part.series.entry)
    return Deleted(count=len(parts), events=[part.shown(context) for part in parts])
