"""Listing entries and free time."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Self

from pydantic import Field, model_validator
from sqlmodel import col

from retinue_agents.calendar.busy import (
    Slot,
    Stretch,
    events_around,
    events_during,
    gaps,
    stretch_of,
)
from retinue_agents.calendar.fields import Day, Title
from retinue_agents.calendar.moments import GivenMoment, wall_of
from retinue_agents.calendar.naming import is_named
from retinue_agents.calendar.schedule import Occurrence, Series, around, in_order
from retinue_agents.calendar.settings import is_workday, working_hours
from retinue_agents.calendar.tables import Entry, Kind
from retinue_agents.calendar.todos import finished_todos, open_todos
from retinue_agents.calendar.wording import (
    dotted,
    length_in_words,
    listing,
    period_in_words,
    span_in_words,
    time_of,
)
from retinue_agents.kit import Args, Context, PeriodInput, RefusalError, ToolResult, tool
from retinue_agents.language.time import format_day

MOST_LISTED = 5000
_MOST_SEARCHED = 50_000
_WHENEVER = timedelta(days=365)
_LONGEST_SEARCH = timedelta(days=366)


class Days(PeriodInput):
    first: Day = Field(alias="from")
    last: Day = Field(alias="to")

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"from": context.today}

    @model_validator(mode="before")
    @classmethod
    def _one_day_unless_told(cls, args: Args) -> Args:
        return {**args, "to": args.get("from")} if args.get("to") is None else args


class Query(Days):
    kind: Kind | None = None
    text: Title | None = Field(None, description="Words of the title")
    after: GivenMoment | None = Field(None, description="Leave out what is over by then")
    still_open: bool | None = Field(None, description="Each entry once, and none that is done")
    done: bool | None = Field(None, description="Only the todos ticked off on those days")
    limit: int | None = Field(None, ge=1, le=MOST_LISTED)

    def describe(self, context: Context) -> str:
        # A year ahead stands for "whenever", which needs no dates.
        is_whenever = self.still_open and self.last - context.today >= _WHENEVER
        needs_none = is_whenever and (self.kind or self.text)
        return dotted(
            None if needs_none else period_in_words(context, self.first, self.last),
            self.kind and context.say(f"plural.{self.kind}"),
            context.say("is_done") if self.done else None,
            self.text and context.say("quoted", title=self.text),
        )

    def admits(self, entry: Entry | Occurrence) -> bool:
        return self.kind in (None, entry.kind) and (
            not self.text or is_named(entry.title, self.text)
        )

    def occurrences(self, series: Series) -> Iterator[Occurrence]:
        since = max(self.after or self.first, self.first, key=wall_of)
        found = series.within(since, self.last)
        if not self.still_open:
            return found
        return islice((each for each in found if not each.done), 0 if series.entry.done else 1)


class Agenda(ToolResult):
    count: int
    events: list[Occurrence]
    todos: list[Occurrence]
    """The open todos that have no day."""
    truncated: bool
    query: Query = Field(exclude=True)

    def describe(self, context: Context) -> str:
        key = "agenda" if self.count else "agenda.empty"
        if self.query.done and not self.count:
            key = "agenda.none"
        elif self.query.limit and self.count:
            key = "agenda.next"
        count = f"{self.count}+" if self.truncated else self.count
        heading = context.say(key, period=self.query.describe(context), count=count)
        day = self.query.first if self.query.first == self.query.last else None
        blocks = [listing(context, heading, _lines(context, self.events, day), self.count)]
        if self.todos:
            undated = _lines(context, self.todos)
            blocks.append(listing(context, context.say("undated"), undated, len(self.todos)))
        return "\n".join(blocks if self.count or self.query.kind != "todo" else blocks[-1:])


def _lines(context: Context, events: list[Occurrence], day: date | None = None) -> Iterator[str]:
    """Without the `day` that the heading has named."""
    named = format_day(day, context.today, context.language) if day else ""
    for each in events:
        when = time_of(context, each)
        if each.begins.date() == each.last_day == day:
            when = when.removeprefix(named).strip()
        yield dotted(when, each.title, each.location, context.say("is_done") if each.done else None)


@tool(writes=False)
def list_events(context: Context, query: Query) -> Agenda:
    """Show the events, reminders, alarms and todos of some days, or look one up by name."""
    found: Iterator[Occurrence]
    if query.done:
        found, undated = filter(query.admits, finished_todos(context, query.first, query.last)), []
    else:
        dated = (s for s in around(context, query.first, query.last) if query.admits(s.entry))
        found = in_order(map(query.occurrences, dated))
        undated = open_todos(context, col(Entry.starts).is_(None))
    events = list(islice(found, query.limit or MOST_LISTED))
    return Agenda(
        count=len(events),
        events=events,
        todos=list(filter(query.admits, undated)),
        truncated=not query.limit and next(found, None) is not None,
        query=query,
    )


class Search(Days):
    minutes: int | None = Field(None, ge=1, le=24 * 60, description="The shortest slot wanted")
    earliest: time
    latest: time = Field(description="At or before `earliest`, it is on the next day")

    @classmethod
    def defaults(cls, context: Context) -> Args:
        earliest, latest = working_hours(context.settings)
        return super().defaults(context) | {"earliest": earliest, "latest": latest}

    @model_validator(mode="after")
    def _within_a_year(self) -> Self:
        if self.last - self.first > _LONGEST_SEARCH:
            raise ValueError("free time is searched for a year at most")
        return self

    def windows(self, context: Context) -> Iterator[Stretch]:
        """Each day's hours that are still to come. A search for a length skips days off."""
        zone, now = context.settings.zone, context.now.replace(second=0, microsecond=0)
        days = [self.first + timedelta(n) for n in range((self.last - self.first).days + 1)]
        if self.minutes and len(days) > 1 and {"earliest", "latest"} <= self.assumed:
            days = [day for day in days if is_workday(day, context.settings)] or days
        for day in days:
            start, end = (datetime.combine(day, t, zone) for t in (self.earliest, self.latest))
            end += timedelta(days=end <= start)
            if end > now:
                yield Stretch(max(start, now), end)

    def describe(self, context: Context) -> str:
        return dotted(
            period_in_words(context, self.first, self.last),
            f"{self.earliest:%H:%M}–{self.latest:%H:%M}",
            length_in_words(context, self.minutes) if self.minutes else None,
        )


class FreeTime(ToolResult):
    slots: list[Slot]
    busy: list[Occurrence]
    """The events in those hours, and the all-day ones, which take no slot."""
    search: Search = Field(exclude=True)

    def describe(self, context: Context) -> str:
        key = "free" if self.slots else "free.none"
        heading = context.say(key, period=self.search.describe(context))
        slots = (span_in_words(context, s.start, s.end, context.today) for s in self.slots)
        blocks = [listing(context, heading, slots, len(self.slots))]
        if self.busy:
            busy = _lines(context, self.busy)
            blocks.append(listing(context, context.say("busy"), busy, len(self.busy)))
        return "\n".join(blocks)


@tool(writes=False)
def find_free_time(context: Context, search: Search) -> FreeTime:
    """Find the free slots on some days, or check whether the user is free at a time."""
    events = events_around(context, search.first, search.last + timedelta(days=1))
    all_day = (series.within(search.first, search.last) for series in events if not series.is_timed)
    busy, slots = list(islice(in_order(all_day), MOST_LISTED)), []
    if windows := list(search.windows(context)):
        period = Stretch(windows[0].start, windows[-1].end)
        timed = events_during((series for series in events if series.is_timed), period)
        taken = list(islice(timed, _MOST_SEARCHED + 1))
        if len(taken) > _MOST_SEARCHED:
            raise RefusalError(context.say("too_full", most=_MOST_SEARCHED))
        busy += (each for each in taken if (s := stretch_of(each)) and any(s.parts_in(windows)))
        free = (part for gap in gaps(period, taken) for part in gap.parts_in(windows))
        shortest = timedelta(minutes=search.minutes or 1)
        slots = [Slot(start=part.start, end=part.end) for part in free if part.length >= shortest]
    busy.sort(key=lambda each: each.begins)
    return FreeTime(slots=slots, busy=busy[:MOST_LISTED], search=search)
