"""Adding an entry."""

from zoneinfo import ZoneInfo

from pydantic import Field

from retinue_agents.calendar.alarms import arm, next_ring
from retinue_agents.calendar.busy import Slot, clashes, nearest_free
from retinue_agents.calendar.editing import set_time
from retinue_agents.calendar.fields import LeadMinutes, RepeatRule, Title
from retinue_agents.calendar.moments import GivenMoment
from retinue_agents.calendar.repeats import on_chinese_workdays
from retinue_agents.calendar.schedule import Occurrence, Series
from retinue_agents.calendar.settings import is_in_china
from retinue_agents.calendar.tables import Entry, Kind
from retinue_agents.calendar.wording import clashes_in_words, dotted, entry_in_words
from retinue_agents.kit import Context, ToolInput, ToolResult, tool


class NewEntry(ToolInput):
    kind: Kind = "event"
    title: Title
    location: Title | None = None
    start: GivenMoment | None = Field(None, description="A day if all-day. A todo may have none")
    end: GivenMoment | None = Field(None, description="The last day if all-day")
    rrule: RepeatRule | None = None
    workdays: bool | None = Field(None, description="The repeat was given as 工作日")
    zone: ZoneInfo | None = Field(None, description="Whose clock it keeps to, if not the user's")
    floating: bool | None = Field(None, description="It keeps its hour wherever the user goes")
    lead_minutes: LeadMinutes | None = None

    def drafted(self, context: Context) -> Series:
        entry = Entry(
            kind=self.kind,
            title=self.title,
            zone=self.zone.key if self.zone else None,
            floats=bool(self.floating) and not self.zone,
            location=self.location,
            lead_minutes=self.lead_minutes,
            set_at=context.now.isoformat(),
        )
        set_time(
            context, entry, self.start, self.end, stored_rule(context, self.rrule, self.workdays)
        )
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
    free_nearby: list[Slot]
    rings: bool
    too_late: bool

    def reading(self, context: Context) -> str:
        entry = entry_in_words(context, self.event, self.lead_minutes)
        clash = clash_note(context, self.conflicts, self.free_nearby)
        return dotted(entry, clash, passed_note(context, self.too_late))

    def describe(self, context: Context) -> str:
        receipt = context.say(f"created.{self.event.kind}", entry=self.reading(context))
        return dotted(receipt, ringing_note(context, self.rings))


def stored_rule(context: Context, rule: str | None, workdays: bool | None) -> str | None:
    follows_holidays = workdays and is_in_china(context.settings)
    return on_chinese_workdays(rule) if rule and follows_holidays else rule


def clash_note(context: Context, conflicts: list[Occurrence], free: list[Slot]) -> str:
    hours = context.say("comma").join(f"{slot.start:%H:%M}–{slot.end:%H:%M}" for slot in free)
    offer = context.say("free_nearby", hours=hours) if free else None
    return dotted(clashes_in_words(context, conflicts), offer)


def is_too_late(series: Series) -> bool:
    """A reminder whose time had passed when it was set."""
    entry = series.entry
    return entry.kind == "reminder" and not entry.done and entry.rings_from is None


def passed_note(context: Context, too_late: bool) -> str:
    return context.say("too_late") if too_late else ""


def ringing_note(context: Context, rings: bool) -> str:
    return context.say("app_must_run") if rings and not context.reminders_ring else ""


def _created(context: Context, series: Series) -> Created:
    conflicts = clashes(context, series)
    return Created(
        id=series.entry.id,
        event=series.first,
        lead_minutes=series.entry.lead_minutes,
        conflicts=conflicts,
        free_nearby=nearest_free(context, series) if conflicts else [],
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
