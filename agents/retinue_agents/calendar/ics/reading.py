"""Turning a file's components into entries.

A repeat stays one entry with a rule. What no one rule of ours can hold, such as a change to "this
and all future" occurrences, is written out as single entries.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from retinue_agents.calendar import repeats
from retinue_agents.calendar.editing import set_time
from retinue_agents.calendar.ics.items import OWN_TICKS, Item, in_kind, instant
from retinue_agents.calendar.ics.parsing import Component, text_of
from retinue_agents.calendar.ics.zones import Zones
from retinue_agents.calendar.moments import (
    EARLIEST,
    YEARS,
    day_of,
    in_known_years,
    on_clock,
    wall_of,
)
from retinue_agents.calendar.schedule import Series
from retinue_agents.calendar.tables import Entry, State
from retinue_agents.kit import Context

_DAY = timedelta(days=1)
_YEARS_WRITTEN_OUT = 10


@dataclass
class Translator:
    """Serves one file."""

    context: Context
    zones: Zones
    remarks: set[str] = field(default_factory=set)

    def entries(self, components: list[Component]) -> Iterator[Series]:
        """Those of one UID. Each has, for an id, what tells it from the others."""
        items = [Item(component, self.context) for component in components]
        items.sort(key=lambda item: -item.sequence)
        wholes = [item for item in items if not item.is_modification()]
        changes = [item for item in items if item.is_modification()]
        yield from self._with_changes(wholes[0] if wholes else None, changes)
        # A lower SEQUENCE is an older version, but some apps give different events one UID.
        newest = {i.title: i for i in reversed(wholes) if i.sequence == wholes[0].sequence}
        for other in (item for item in newest.values() if item.title != wholes[0].title):
            for series in self._with_changes(other, []):
                series.entry.id += other.title
                yield series

    def _with_changes(self, whole: Item | None, changes: list[Item]) -> Iterator[Series]:
        latest = {instant(change.replaces): change for change in reversed(changes)}
        current = [each for each in latest.values() if not (whole and whole.outdates(each))]
        removed = set(map(instant, whole.exdates if whole else ()))
        for change in current:
            if not change.is_cancelled and instant(change.replaces) not in removed:
                yield self._single(change, change.start, change.end, f"for {change.replaces}")
        if whole is None or whole.is_cancelled:
            return
        if whole.is_todo and not whole.is_dated:
            yield self._entry(whole, "", None, None)
        else:
            yield from self._unchanged(whole, current)

    def _unchanged(self, item: Item, changes: list[Item]) -> Iterator[Series]:
        """The occurrences that are neither removed nor changed one by one."""
        removed = [*item.exdates, *(change.replaces for change in changes)]
        onward = [change for change in changes if change.this_and_future]
        if len(removed) + len(item.rdates) > repeats.MOST_REPEATS:
            raise self._too_many_exceptions()
        spans = item.listed_spans
        if item.rules and not spans and not any(item.starts_from(EARLIEST)):
            self.remarks.add(self.context.say("file.never_occurs", title=item.title))
        repeat = self._repeat(item) if len(item.rules) == 1 and not onward else None
        if repeat:
            yield replace(repeat, exceptions=self._exceptions(item, repeat, removed))
            spans = [(start, end) for start, end in spans if not _keys(repeat, start)]
        else:
            spans = [*self._written_out(item), *spans]
        yield from self._singles(item, spans, removed, onward)

    def _repeat(self, item: Item) -> Series | None:
        """None if it never occurs, or if its zone is like no other."""
        # Apple's birthdays of an unknown year are in 1604.
        if (start := next(item.starts_from(EARLIEST), None)) is None:
            return None
        (rule,) = item.rules
        if isinstance(start, datetime) and start.tzinfo:
            last_year = min((rule.latest or date.max).year, self.context.today.year)
            years = start.year, max(start.year, last_year)
            if not (zone := self.zones.like(start.tzinfo, item.zone_name, years)):
                return None
            start = start.replace(tzinfo=zone)
        if rule.is_cut_short and rule.latest:
            self._note_cut_off(item, rule.latest)
        return self._entry(item, "", start, start + item.duration, rule.text)

    def _exceptions(self, item: Item, repeat: Series, removed: list[date]) -> dict[str, State]:
        keys = (key for moment in removed for key in _keys_meant(repeat, moment))
        skipped = list(islice(keys, repeats.MOST_REPEATS + 1))
        if len(skipped) > repeats.MOST_REPEATS:
            raise self._too_many_exceptions()
        ticked = text_of(item.component, OWN_TICKS).split()
        return {**dict.fromkeys(ticked, "done"), **dict.fromkeys(skipped, "skipped")}

    def _too_many_exceptions(self) -> ValueError:
        return ValueError(self.context.say("file.too_many_exceptions", most=repeats.MOST_REPEATS))

    def _written_out(self, item: Item) -> Iterator[tuple[date, timedelta | None]]:
        last_year = self.context.today.year + _YEARS_WRITTEN_OUT
        for count, start in enumerate(item.starts_from(EARLIEST)):
            if start.year > last_year or count == repeats.MOST_REPEATS:
                self._note_cut_off(item, start)
                return
            yield start, None

    def _note_cut_off(self, item: Item, at: date) -> None:
        self.remarks.add(self.context.say("file.cut_off", title=item.title, day=day_of(at)))

    def _singles(
        self,
        item: Item,
        spans: list[tuple[date, timedelta | None]],
        removed: list[date],
        onward: list[Item],
    ) -> Iterator[Series]:
        """Each is like the last of the `onward` changes before it, or else like the whole."""
        days = {moment for moment in removed if not isinstance(moment, datetime)}
        moments = {instant(in_kind(moment, item.start)) for moment in removed}
        onward = sorted(onward, key=lambda change: instant(change.replaces))
        cuts = [instant(in_kind(change.replaces, item.start)) for change in onward]
        models, is_plain = [item, *onward], not (item.rules or item.rdates)
        for original, length in spans:
            model = models[bisect_left(cuts, instant(original))]
            if model.is_cancelled or day_of(original) in days or instant(original) in moments:
                continue
            start = in_kind(original + model.move_recurrences_by, model.start)
            end = start + (model.duration if length is None else length)
            yield self._single(model, start, end, "" if is_plain else str(original))

    def _single(self, item: Item, start: date, end: date, part: str) -> Series:
        if isinstance(start, datetime) and start.tzinfo and not isinstance(start.tzinfo, ZoneInfo):
            start = start.astimezone(self.context.settings.zone)
        return self._entry(item, part, start, end)

    def _entry(
        self, item: Item, part: str, start: date | None, end: date | None, rule: str | None = None
    ) -> Series:
        context, home = self.context, self.context.settings.zone
        entry = Entry(id=part, set_at=context.now.isoformat(), **item.columns)
        if start and end:
            start = in_known_years(start)
            end = end if end.year in YEARS else end.replace(YEARS[-1], 1, 1)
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


def _keys_meant(repeat: Series, moment: date) -> list[str]:
    """Some apps write the repeat's wall time and call it UTC, or write UTC and leave out the Z."""
    readings = [moment]
    if isinstance(moment, datetime):
        readings += [instant(moment), wall_of(moment), moment.replace(tzinfo=moment.tzinfo or UTC)]
    return next(filter(None, (_keys(repeat, each) for each in readings)), [])


def _keys(repeat: Series, moment: date) -> list[str]:
    """The starts that a moment names. A day names all of its own."""
    if moment.year not in YEARS:
        return []
    if repeat.is_timed and isinstance(moment, datetime):
        is_fixed = moment.tzinfo and not repeat.entry.floats
        since = until = on_clock(moment, repeat.own_zone) if is_fixed else wall_of(moment)
    else:
        since = wall_of(day_of(moment))
        until = since + _DAY - timedelta(seconds=1)
    starts = takewhile(lambda start: wall_of(start) <= until, repeat.starts_from(since))
    return [start.isoformat() for start in starts]
