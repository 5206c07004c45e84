"""Changing and deleting entries, or single occurrences of a repeat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal, Self

from pydantic import Field, model_validator

from retinue_agents.calendar import editing
from retinue_agents.calendar.alarms import arm, next_ring, rearm
from retinue_agents.calendar.busy import Slot, clashes, nearest_free
from retinue_agents.calendar.creating import (
    clash_note,
    is_too_late,
    passed_note,
    ringing_note,
    stored_rule,
)
from retinue_agents.calendar.fields import LONGEST_LEAD, Day, LeadMinutes, RepeatRule, Title
from retinue_agents.calendar.moments import GivenMoment, later, length_between
from retinue_agents.calendar.moving import CannotMoveError, Repeat
from retinue_agents.calendar.schedule import Occurrence, Series
from retinue_agents.calendar.splitting import split
from retinue_agents.calendar.tables import Entry, Kind, State
from retinue_agents.calendar.wording import dotted, entry_in_words, listing
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.tables import new_id

_DAY = timedelta(days=1)
_MODIFIERS = "clear", "workdays"
_TIMES = {"start", "end", "shift_minutes", "rrule"}


@dataclass(frozen=True)
class _Part:
    """A whole entry, or with `single` one occurrence of a repeat."""

    series: Series
    single: Occurrence | None = None
    earlier: Series | None = None
    """What stays as it is, when `series` is only the rest of a repeat."""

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
    onward: bool | None = Field(None, description="And all after it. By default from the next")

    @model_validator(mode="after")
    def _names_entries(self) -> Self:
        if (self.id is None) == (self.ids is None):
            raise ValueError("give either `id` or `ids`")
        if self.through and not self.occurrence:
            raise ValueError("`through` needs `occurrence`")
        if self.through and self.onward:
            raise ValueError("give either `through` or `onward`")
        return self

    def parts(self, context: Context) -> Iterator[_Part]:
        for series in editing.named(context, self.ids or [self.id or ""]):
            if self.onward and series.entry.rrule:
                earlier, rest = split(context, series, self._first_meant(context, series))
                yield _Part(rest, earlier=earlier)
            elif self.occurrence and series.entry.rrule:
                singles = editing.occurrences_at(context, series, self.occurrence, self.through)
                yield from (_Part(series, single) for single in singles)
            else:
                yield _Part(series)

    def _first_meant(self, context: Context, series: Series) -> Occurrence:
        if self.occurrence is None:
            return series.coming(context.now)
        return editing.occurrences_at(context, series, self.occurrence, None)[0]

    def describe(self, context: Context) -> str:
        return _receipt(context, "delete", [part.shown(context) for part in self.parts(context)])


class Change(Target):
    title: Title | None = None
    location: Title | None = None
    kind: Kind | None = None
    start: GivenMoment | None = Field(None, description="The length is kept unless `end` is given")
    end: GivenMoment | None = None
    shift_minutes: int | None = Field(None, ge=-LONGEST_LEAD, le=LONGEST_LEAD)
    rrule: RepeatRule | None = None
    workdays: bool | None = Field(None, description="The new repeat was given as 工作日")
    lead_minutes: LeadMinutes | None = None
    done: bool | None = None
    clear: list[Literal["start", "end", "rrule", "lead_minutes", "location"]] | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.changed:
            raise ValueError("give at least one new value")
        if self.start and self.shift_minutes:
            raise ValueError("give either `start` or `shift_minutes`")
        return self

    @property
    def changed(self) -> set[str]:
        given = self.model_dump(exclude_none=True, exclude={*Target.model_fields, *_MODIFIERS})
        return {*given, *(self.clear or ())}

    def applied(self, context: Context, part: _Part) -> Series:
        """The part as it will be. A changed occurrence becomes an entry of its own."""
        old = part.series
        entry = Entry(**old.entry.model_dump())
        if part.single or part.earlier:
            entry.id = new_id()
        if part.single:
            entry.done = part.single.done
        values = self.model_dump(include={"title", "location", "kind", "lead_minutes", "done"})
        entry.sqlmodel_update({name: value for name, value in values.items() if value is not None})
        entry.sqlmodel_update({n: None for n in ("lead_minutes", "location") if self._clears(n)})
        entry.done_at = (entry.done_at or editing.tick_time(context)) if entry.done else None
        new = replace(old, entry=entry)
        if part.single or self.changed & _TIMES:
            new = replace(new, exceptions=self._set_time(context, entry, part))
        elif entry.rrule and self.lead_minutes:
            length = old.length or timedelta()
            editing.check_overlap(context, entry.rrule, length, self.lead_minutes)
        (rearm if entry.id == old.entry.id else arm)(context, new, old)
        return new

    def _clears(self, *names: str) -> bool:
        return not set(names).isdisjoint(self.clear or ())

    def _set_time(self, context: Context, entry: Entry, part: _Part) -> dict[str, State]:
        """Returns the exceptions that the entry then has."""
        old = part.shown(context) if part.single else part.series.first
        shift = timedelta(minutes=self.shift_minutes or 0)
        if shift and (not old.start or (shift % _DAY and not isinstance(old.start, datetime))):
            raise RefusalError(context.say("has_no_hour"))
        if self.start:
            entry.zone = None  # The new start is on the user's clock.
        if old.rrule and not self._clears("rrule", "start"):
            repeat = self._moved(
                context, Repeat.of(part.series, part.series.entry.rrule or ""), shift
            )
            (start, end), rrule = repeat.times, repeat.rule
            self._store(context, entry, start, self.end if self.start and self.end else end, rrule)
            return repeat.keyed_exceptions
        moved = later(old.start, shift) if old.start else None
        begins = None if self._clears("start") else self.start or moved
        kept_rule = None if self._clears("rrule") else old.rrule
        ends = self.end or _kept_end(old, begins)
        rule = stored_rule(context, self.rrule, self.workdays)
        self._store(context, entry, begins, ends, rule or kept_rule)
        return {}

    def _store(
        self, context: Context, entry: Entry, start: date | None, end: date | None, rule: str | None
    ) -> None:
        editing.set_time(context, entry, start, None if self._clears("end") else end, rule)

    def _moved(self, context: Context, repeat: Repeat, shift: timedelta) -> Repeat:
        try:
            if rule := stored_rule(context, self.rrule, self.workdays):
                repeat = repeat.ruled(rule, self.start, context.settings.zone, shift)
            elif self.start:
                repeat = repeat.begun_at(self.start, context.settings.zone)
            elif shift:
                repeat = repeat.shifted(shift)
            return repeat.ended_at(self.end) if self.end and not self.start else repeat
        except CannotMoveError as error:
            raise RefusalError(context.say(str(error))) from error

    def describe(self, context: Context) -> str:
        parts = list(self.parts(context))
        changed = [self.applied(context, part) for part in parts]
        return _updated(context, parts, changed).reading(context, "change")


def _kept_end(old: Occurrence, start: date | None) -> date | None:
    """A moved entry keeps its length, unless it changes between timed and all-day."""
    if not (start and old.start and old.end):
        return None
    if isinstance(start, datetime) != isinstance(old.start, datetime):
        return None
    length = length_between(old.start, old.end)
    return start + length if length >= _DAY else later(start, length)


class Updated(ToolResult):
    id: str
    """Of the first entry as it now is: a changed occurrence has a new one."""
    events: list[Occurrence]
    lead_minutes: int | None
    conflicts: list[Occurrence]
    free_nearby: list[Slot]
    rings: bool
    too_late: bool

    def reading(self, context: Context, key: str) -> str:
        entries = _receipt(context, key, self.events, self.lead_minutes)
        clash = clash_note(context, self.conflicts, self.free_nearby)
        return dotted(entries, clash, passed_note(context, self.too_late))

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
    found = [each for each in found if each.id != parts[0].series.entry.id]
    return Updated(
        id=first.entry.id,
        events=[series.coming(context.now) for series in changed],
        lead_minutes=first.entry.lead_minutes,
        conflicts=found,
        free_nearby=nearest_free(context, first) if found else [],
        rings=any(next_ring(context, series) for series in changed),
        too_late=len(changed) == 1 and is_too_late(first),
    )


@tool(writes=True)
def update_event(context: Context, change: Change) -> Updated:
    """Move, rename or tick off an event, a reminder or a todo."""
    parts = list(change.parts(context))
    changed = [change.applied(context, part) for part in parts]
    for part, series in zip(parts, changed, strict=True):
        if part.earlier:
            editing.replace(context, part.earlier)
        if not part.single:
            editing.replace(context, series)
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
        elif part.earlier:
            editing.replace(context, part.earlier)
        else:
            editing.remove(context, part.series.entry)
    return Deleted(count=len(parts), events=[part.shown(context) for part in parts])
