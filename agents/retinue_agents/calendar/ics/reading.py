"""Turning a file's components into entries.

A repeat stays one entry with a rule. What no rule of ours can hold, such as a change to "this
and all future" occurrences, is written out by recurring-ical-events as single entries.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice, takewhile
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar

from retinue_agents.calendar import repeats
from retinue_agents.calendar.editing import set_time
from retinue_agents.calendar.ics.items import Item
from retinue_agents.calendar.ics.parsing import Component, text_of
from retinue_agents.calendar.ics.rules import OWN_RULE, fitted
from retinue_agents.calendar.ics.zones import Zones
from retinue_agents.calendar.moments import YEARS, day_of, in_known_years, on_clock, wall_of
from retinue_agents.calendar.schedule import Series
from retinue_agents.calendar.tables import Entry, State
from retinue_agents.kit import Context

OWN_TICKS = "X-RETINUE-TICKED"
_DAY = timedelta(days=1)
_YEARS_WRITTEN_OUT = 10
_GREGORIAN_CYCLE = 400


class _NoRuleFitsError(Exception):
    pass


@dataclass
class Translator:
    """Serves one file."""

    context: Context
    zones: Zones
    remarks: set[str] = field(default_factory=set)

    def entries(self, components: list[Component]) -> list[Series]:
        """Those of one UID. Each has, for an id, what tells it from the others."""
        items = sorted(map(Item, components), key=lambda item: -int(item.sequence))
        wholes = [item for item in items if not item.is_modification()]
        # A lower SEQUENCE is an older version, but some apps give different events one UID.
        newest = {i.title: i for i in reversed(wholes) if i.sequence == wholes[0].sequence}
        others = [item for item in newest.values() if item.title != wholes[0].title]
        changes = [item for item in items if item.is_modification()]
        try:
            found = list(self._with_changes(wholes[0] if wholes else None, changes))
        except _NoRuleFitsError:
            found = list(self._written_out(wholes[0], changes))
        for item in others:
            for series in self.entries([item.component]):
                series.entry.id += item.title
                found.append(series)
        return list({series.entry.id: series for series in found}.values())

    def _with_changes(self, whole: Item | None, changes: list[Item]) -> Iterator[Series]:
        latest = {_instant(change.replaces): change for change in reversed(changes)}.values()
        removed = whole.exdates if whole else []
        for change in latest:
            if whole and (change.this_and_future or change.rrules):
                raise _NoRuleFitsError
            if not change.is_cancelled and _instant(change.replaces) not in map(_instant, removed):
                yield self._single(change, change.start, change.end, f"for {change.replaces}")
        if whole and not whole.is_cancelled:
            yield from self._whole(whole, [*removed, *(change.replaces for change in latest)])

    def _whole(self, item: Item, removed: list[date]) -> Iterator[Series]:
        if item.is_todo and not item.is_dated:
            yield self._entry(item, "", None, None)
            return
        own_rule = text_of(item.component, OWN_RULE).replace("\\", "")
        repeat = self._repeat(item, own_rule) if item.rrules or own_rule else None
        is_plain = not (item.rrules or item.rdates)
        extra: list[Any] = [] if own_rule else [item.start, *item.rdates]
        if repeat:
            ticks = text_of(item.component, OWN_TICKS).split()
            exceptions: dict[str, State] = dict.fromkeys(ticks, "done")
            exceptions |= {key: "skipped" for at in removed for key in _keys_meant(repeat, at)}
            yield replace(repeat, exceptions=exceptions)
        if item.rrules and (_ends_before_start(item) or item.start.year < YEARS.start):
            extra = extra[1:]
        for each in extra:
            start, end = each if isinstance(each, tuple) else (each, item.duration)
            start = _in_kind(start, item.start)
            is_gone = any(_names(at, start) for at in removed)
            if not is_gone and not (repeat and _keys(repeat, start)):
                end = start + end if isinstance(end, timedelta) else end
                yield self._single(item, start, end, "" if is_plain else str(start))

    def _repeat(self, item: Item, own_rule: str) -> Series | None:
        """None if it never occurs."""
        start, zone = item.start, self.context.settings.zone
        if start.year < YEARS.start:  # Apple's birthdays of an unknown year are in 1604.
            start = start.replace(year=start.year + _GREGORIAN_CYCLE)
        if len(item.rrules) > 1:
            raise _NoRuleFitsError
        text = own_rule or next(iter(item.rrules))
        if isinstance(start, datetime) and start.tzinfo:
            last_year = int(repeats.parts_of(text).get("UNTIL", "9999")[:4])
            years = start.year, max(start.year, min(last_year, self.context.today.year))
            if not (known := self.zones.like(start.tzinfo, item.zone_name, years)):
                raise _NoRuleFitsError
            start, zone = start.replace(tzinfo=known), known
        rule = fitted(text, start, zone)
        rule = repeats.on_chinese_workdays(rule) if repeats.WORKDAYS in text else rule
        if not repeats.bounds(rule, wall_of(start), zone):
            return None
        return self._entry(item, "", start, start + item.duration, rule)

    def _written_out(self, whole: Item, changes: list[Item]) -> Iterator[Series]:
        for rule in (fitted(rule, whole.start, UTC) for rule in whole.rrules):
            if not repeats.ever_occurs(rule, wall_of(whole.start)):
                raise ValueError(self.context.say("never_occurs"))
        calendar = Calendar()
        calendar.subcomponents = [item.component for item in (whole, *changes)]
        query = recurring_ical_events.of(calendar, components=[whole.component.name])
        last_year = self.context.today.year + _YEARS_WRITTEN_OUT
        for count, item in enumerate(map(Item, islice(query.all(), repeats.MOST_REPEATS)), 1):
            if item.start.year > last_year or count == repeats.MOST_REPEATS:
                said = self.context.say("file.cut_off", title=item.title, day=day_of(item.start))
                self.remarks.add(said)
                return
            if not item.is_cancelled:
                yield self._single(item, item.start, item.end, f"{item.replaces} {item.start}")

    def _single(self, item: Item, start: date, end: date, part: str) -> Series:
        if isinstance(start, datetime) and isinstance(end, datetime) and start.tzinfo:
            is_named = isinstance(start.tzinfo, ZoneInfo)
            zone = start.tzinfo if is_named else self.context.settings.zone
            start, end = start.astimezone(zone), end.replace(tzinfo=end.tzinfo or zone)
        return self._entry(item, part, start, end)

    def _entry(
        self, item: Item, part: str, start: date | None, end: date | None, rule: str | None = None
    ) -> Series:
        context, home = self.context, self.context.settings.zone
        entry = Entry(id=part, set_at=context.now.isoformat(), **item.columns(context))
        if start and end:
            start, end = in_known_years(start), in_known_years(end)
        if isinstance(start, datetime) and isinstance(end, datetime):
            entry.zone, entry.floats = getattr(start.tzinfo, "key", None), start.tzinfo is None
            if entry.floats and item.zone_name:
                self.remarks.add(context.say("file.unknown_zone", zone=item.zone_name))
            start, end = (at.replace(tzinfo=at.tzinfo or home) for at in (start, end))
            end = end if end.timestamp() > start.timestamp() else None
        elif start and end:
            end = end - _DAY if end - _DAY > start else None  # A file's last day is left out.
        set_time(context, entry, start, end, rule)
        return Series(entry, {}, home)


def _ends_before_start(item: Item) -> bool:
    zone = getattr(item.start, "tzinfo", None) or UTC
    ends = (repeats.parts_of(fitted(rule, item.start, zone)).get("UNTIL") for rule in item.rrules)
    return all(until and datetime.fromisoformat(until) < wall_of(item.start) for until in ends)


def _instant(moment: date) -> datetime:
    return on_clock(moment, UTC) if getattr(moment, "tzinfo", None) else wall_of(moment)


def _in_kind(moment: date, model: date) -> date:
    """A day or a time as `model` is one, with its hour and zone where the moment has none."""
    if not isinstance(model, datetime):
        return day_of(moment)
    if not isinstance(moment, datetime):
        return datetime.combine(moment, model.timetz())
    return moment.replace(tzinfo=moment.tzinfo or model.tzinfo)


def _names(moment: date, start: date) -> bool:
    return _instant(_in_kind(moment, start)) == _instant(start)


def _keys_meant(repeat: Series, moment: date) -> list[str]:
    """Some apps write the repeat's wall time, and call it UTC or leave it in another zone."""
    is_zoned = isinstance(moment, datetime) and moment.tzinfo
    readings = (moment, _instant(moment), wall_of(moment)) if is_zoned else (moment,)
    return next(filter(None, (_keys(repeat, each) for each in readings)), [])


def _keys(repeat: Series, moment: date) -> list[str]:
    """The starts that a moment names. A day names all of its own."""
    is_timed = isinstance(repeat.first.start, datetime)
    if is_timed and isinstance(moment, datetime):
        is_fixed = moment.tzinfo and not repeat.entry.floats
        since = until = on_clock(moment, repeat.own_zone) if is_fixed else wall_of(moment)
    else:
        since = wall_of(day_of(moment))
        until = since + _DAY - timedelta(seconds=1)
    starts = takewhile(lambda start: wall_of(start) <= until, repeat.starts_from(since))
    return [start.isoformat() for start in starts]
