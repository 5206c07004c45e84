"""What one component of a file says."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from heapq import merge
from itertools import groupby
from typing import Any

from recurring_ical_events import EventAdapter

from retinue_agents.calendar.fields import LONGEST_LEAD, LONGEST_TITLE
from retinue_agents.calendar.ics.parsing import Component, text_of
from retinue_agents.calendar.ics.rules import Rule
from retinue_agents.calendar.moments import YEARS, day_of, like, on_clock, wall_of
from retinue_agents.kit import Context

OWN_KIND, OWN_DONE, OWN_TICKS = "X-RETINUE-KIND", "X-RETINUE-DONE", "X-RETINUE-TICKED"
OWN_RULE = "X-RETINUE-RRULE"
"""Holds a lunar or 工作日 rule, which other apps get as a list of days."""
_LONGEST_NOTES = 20_000
_MINUTE = timedelta(minutes=1)


class Item(EventAdapter):
    """The library's view of a component, which also serves todos: their start is when due."""

    def __init__(self, component: Component, context: Context) -> None:
        """Raises ValueError if a value is broken. A rule is mended, where it can be."""
        super().__init__(component)
        self.component, self._context = component, context
        self.is_todo = component.name == "VTODO"
        self.title = text_of(component, "SUMMARY")[:LONGEST_TITLE]
        self.is_cancelled = text_of(component, "STATUS").upper() == "CANCELLED"
        self._start_name = "DUE" if self.is_todo and "DUE" in component else "DTSTART"
        self.is_dated = self._start_name in component
        for name, cause in component.errors:
            if name != "RRULE":
                value = f"{name}: {cause}" if name else cause
                raise ValueError(context.say("file.bad_value", value=value))

    @property
    def raw_start(self) -> Any:
        """A changed occurrence that gives none has not moved."""
        if self.is_dated:
            return self.component[self._start_name].dt
        if not self.is_modification():
            raise ValueError(self._context.say("file.no_start"))
        return self.replaces

    @property
    def raw_end(self) -> Any:
        return super().raw_end if self.is_dated and not self.is_todo else self.raw_start

    @property
    def zone_name(self) -> str:
        return str(self.component[self._start_name].params.get("TZID", "")) if self.is_dated else ""

    @property
    def replaces(self) -> date:
        """The start that a changed occurrence first had."""
        moment: date = self.component["RECURRENCE-ID"].dt
        return moment

    @cached_property
    def rules(self) -> list[Rule]:
        own = text_of(self.component, OWN_RULE)
        texts = [own] if own else sorted(self.rrules)
        return [Rule.fitted(text, self.start, self._context.settings.zone) for text in texts]

    def starts_from(self, since: datetime) -> Iterator[date]:
        """In order, those that its rules give from a wall time on."""
        walls = merge(*(rule.starts_from(since) for rule in self.rules))
        zone = getattr(self.start, "tzinfo", None)
        return (like(self.start, wall.replace(tzinfo=zone)) for wall, _ in groupby(walls))

    @property
    def listed_spans(self) -> list[tuple[date, timedelta | None]]:
        """The starts that it gives outright, each with its length if that is its own."""
        if OWN_RULE in self.component:
            return []
        is_void = self.start.year < YEARS.start or all(rule.ends_too_soon for rule in self.rules)
        spans: list[tuple[date, timedelta | None]] = []
        for each in self.rdates if self.rules and is_void else (self.start, *self.rdates):
            start, end = each if isinstance(each, tuple) else (each, None)
            length = end - start if isinstance(end, datetime) else end
            spans.append((in_kind(start, self.start), length))
        return spans

    def outdates(self, change: "Item") -> bool:
        """Whether a change is left over from an older version, whose rule gave other starts."""
        has_rules = change.rrules or change.rdates or change.exdates
        if not (has_rules and change.sequence < self.sequence):
            return False
        meant = in_kind(change.replaces, self.start)
        zone = getattr(self.start, "tzinfo", None)
        start = next(self.starts_from(on_clock(meant, zone) if zone else wall_of(meant)), None)
        return start is None or instant(start) != instant(meant)

    @cached_property
    def columns(self) -> dict[str, Any]:
        component, context = self.component, self._context
        kind = "reminder" if text_of(component, OWN_KIND) == "reminder" else "event"
        finished = component["COMPLETED"].dt if "COMPLETED" in component else None
        is_done = text_of(component, "STATUS").upper() == "COMPLETED" or OWN_DONE in component
        return {
            "kind": "todo" if self.is_todo else kind,
            "title": self.title or context.say("title.none"),
            "location": text_of(component, "LOCATION")[:LONGEST_TITLE] or None,
            "notes": text_of(component, "DESCRIPTION")[:_LONGEST_NOTES] or None,
            "free": text_of(component, "TRANSP").upper() == "TRANSPARENT",
            "lead_minutes": self._lead() if self.is_dated else None,
            "done": is_done or finished is not None,
            "done_at": finished and on_clock(finished, context.settings.zone).isoformat(),
        }

    def _lead(self) -> int | None:
        """That of the last alarm up to the start. A day's counts back from the morning hour."""
        start, morning = self.start, timedelta()
        if not isinstance(start, datetime):
            morning = datetime.combine(start, self._context.settings.morning) - wall_of(start)
        shown = (each for each in self.alarms if text_of(each, "ACTION").upper() != "NONE")
        offsets = (self._offset(alarm["TRIGGER"]) for alarm in shown if "TRIGGER" in alarm)
        leads = [(morning - offset) // _MINUTE for offset in offsets]
        return min((lead for lead in leads if 0 <= lead <= LONGEST_LEAD), default=None)

    def _offset(self, trigger: Any) -> timedelta:
        if isinstance(trigger.dt, timedelta):
            from_end = trigger.params.get("RELATED") == "END"
            return trigger.dt + (self.duration if from_end else timedelta())
        start = self.start if isinstance(self.start, datetime) else wall_of(self.start)
        start = start.replace(tzinfo=start.tzinfo or self._context.settings.zone)
        return on_clock(trigger.dt, UTC) - on_clock(start, UTC)


def instant(moment: date) -> datetime:
    """To compare moments of any kind: in UTC if it has a zone, and else as it stands."""
    return on_clock(moment, UTC) if getattr(moment, "tzinfo", None) else wall_of(moment)


def in_kind(moment: date, model: date) -> date:
    """A day or a time as `model` is one, with its hour and zone where the moment has none."""
    if not isinstance(model, datetime):
        return day_of(moment)
    if not isinstance(moment, datetime):
        return datetime.combine(moment, model.timetz())
    return moment.replace(tzinfo=moment.tzinfo or model.tzinfo)
