"""What one component of a file says, apart from how it repeats."""

from datetime import UTC, date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from recurring_ical_events import EventAdapter

from retinue_agents.calendar.fields import LONGEST_LEAD, LONGEST_TITLE
from retinue_agents.calendar.ics.parsing import Component, text_of
from retinue_agents.calendar.moments import on_clock, wall_of
from retinue_agents.kit import Context

OWN_KIND, OWN_DONE = "X-RETINUE-KIND", "X-RETINUE-DONE"
_LONGEST_NOTES = 20_000
_MINUTE = timedelta(minutes=1)


class Item(EventAdapter):
    """The library's view of a component, which also serves todos: their start is when due."""

    def __init__(self, component: Component) -> None:
        super().__init__(component)
        self.component = component
        self.is_todo = component.name == "VTODO"
        self.title = text_of(component, "SUMMARY")[:LONGEST_TITLE]
        self.is_cancelled = text_of(component, "STATUS").upper() == "CANCELLED"
        self._start_name = "DUE" if self.is_todo and "DUE" in component else "DTSTART"
        self.is_dated = self._start_name in component

    @property
    def raw_start(self) -> Any:
        if not self.is_dated:
            raise ValueError("DTSTART is missing")
        return self.component[self._start_name].dt

    @property
    def raw_end(self) -> Any:
        return self.raw_start if self.is_todo else super().raw_end

    @property
    def zone_name(self) -> str:
        return str(self.component[self._start_name].params.get("TZID", ""))

    @property
    def replaces(self) -> date:
        """The start that a changed occurrence first had."""
        moment: date = self.component["RECURRENCE-ID"].dt
        return moment

    def columns(self, context: Context) -> dict[str, Any]:
        component = self.component
        kind = "reminder" if text_of(component, OWN_KIND) == "reminder" else "event"
        finished = component["COMPLETED"].dt if "COMPLETED" in component else None
        is_done = text_of(component, "STATUS").upper() == "COMPLETED" or OWN_DONE in component
        return {
            "kind": "todo" if self.is_todo else kind,
            "title": self.title or context.say("title.none"),
            "location": text_of(component, "LOCATION")[:LONGEST_TITLE] or None,
            "notes": text_of(component, "DESCRIPTION")[:_LONGEST_NOTES] or None,
            "free": text_of(component, "TRANSP").upper() == "TRANSPARENT",
            "lead_minutes": self._lead(context) if self.is_dated else None,
            "done": is_done or finished is not None,
            "done_at": finished and on_clock(finished, context.settings.zone).isoformat(),
        }

    def _lead(self, context: Context) -> int | None:
        """That of the last alarm up to the start. A day's counts back from the morning hour."""
        start, morning = self.start, timedelta()
        if not isinstance(start, datetime):
            morning = datetime.combine(start, context.settings.morning) - wall_of(start)
        shown = (each for each in self.alarms if text_of(each, "ACTION").upper() != "NONE")
        triggers = [alarm["TRIGGER"] for alarm in shown if "TRIGGER" in alarm]
        offsets = (self._offset(trigger, context.settings.zone) for trigger in triggers)
        leads = [(morning - offset) // _MINUTE for offset in offsets]
        return min((lead for lead in leads if 0 <= lead <= LONGEST_LEAD), default=None)

    def _offset(self, trigger: Any, zone: ZoneInfo) -> timedelta:
        if isinstance(trigger.dt, timedelta):
            from_end = trigger.params.get("RELATED") == "END"
            return trigger.dt + (self.duration if from_end else timedelta())
        start = self.start if isinstance(self.start, datetime) else wall_of(self.start)
        start = start.replace(tzinfo=start.tzinfo or zone)
        return on_clock(trigger.dt, UTC) - on_clock(start, UTC)
