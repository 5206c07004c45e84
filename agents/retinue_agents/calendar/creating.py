"""Adding an entry."""

from zoneinfo import ZoneInfo

from pydantic import Field

from retinue_agents.calendar.alarms import arm, next_ring
from retinue_agents.calendar.busy import clashes
from retinue_agents.calendar.editing import set_time
from retinue_agents.calendar.fields import LeadMinutes, RepeatRule, Title
from retinue_agents.calendar.moments import GivenMoment
from retinue_agents.calendar.schedule import Occurrence, Series
from retinue_agents.calendar.tables import Entry, Kind
from retinue_agents.calendar.wording import clashes_in_words, dotted, entry_in_words
from retinue_agents.kit import Context, ToolInput, ToolResult, tool


class NewEntry(ToolInput):
    kind: Kind = "event"
    title: Title
    start: GivenMoment | None = Field(None, description="A day if all-day. A todo may have none")
    end: GivenMoment | None = Field(None, description="The last day if all-day")
    rrule: RepeatRule | None = None
    workdays: bool | None = Field(None, description="The repeat was given as 工作日")
    zone: ZoneInfo | None = Field(None, description="Whose clock it keeps to, if not the user's")
    lead_minutes: LeadMinutes | None = None

    def drafted(self, context: Context) -> Series:
        entry = Entry(
            kind=self.kind,
            title=self.title,
            zone=self.zone.key if self.zone else None,
            workdays=bool(self.workdays),
            lead_minutes=self.lead_minutes,
            set_at=context.now.isoformat(),
        )
        set_time(context, entry, self.start, self.end, self.rrule)
        series = Series(entry, {}, context.settings.zone)
        arm(context, series)
        return series

    def describe(self, context: Context) -> str:
        return _created(context, self.drafted(context)).reading(context)


class Created(ToolResult):
    id: str
    event: Occurrence
    lead_minutes: int | None
    conflicts: list[Occurrence]
    rings: bool
    too_late: bool

    def reading(self, context: Context) -> str:
        entry = entry_in_words(context, self.event, self.lead_minutes)
        return dotted(
            entry, clashes_in_words(context, self.conflicts), passed_note(context, self.too_late)
        )

    def describe(self, context: Context) -> str:
        receipt = context.say(f"created.{self.event.kind}", entry=self.reading(context))
        return dotted(receipt, ringing_note(context, self.rings))


def is_too_late(series: Series) -> bool:
    """A reminder whose time had passed when it was set."""
    entry = series.entry
    return entry.kind == "reminder" and not entry.done and entry.rings_from is None


def passed_note(context: Context, too_late: bool) -> str:
    return context.say("too_late") if too_late else ""


def ringing_note(context: Context, rings: bool) -> str:
    return context.say("app_must_run") if rings and not context.reminders_ring else ""


def _created(context: Context, series: Series) -> Created:
    return Created(
        id=series.entry.id,
        event=series.first,
        lead_minutes=series.entry.lead_minutes,
        conflicts=clashes(context, series),
        rings=next_ring(context, series) is not None,
        too_late=is_too_late(series),
    )


@tool(writes=True)
def create_event(context: Context, new: NewEntry) -> Created:
    """Add an event, a reminder, an alarm or a todo."""
    series = new.drafted(context)
    created = _created(context, series)
    context.db.add(series.entry)
    return created
