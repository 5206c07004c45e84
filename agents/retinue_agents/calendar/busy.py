"""Which time is taken: clashes and free slots. Only timed events take any."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import NamedTuple

from pydantic import BaseModel
from sqlmodel import col

from retinue_agents.calendar.moments import Moment
from retinue_agents.calendar.schedule import Occurrence, Series, around, in_order
from retinue_agents.calendar.settings import working_hours
from retinue_agents.calendar.tables import Entry
from retinue_agents.kit import Context

_USUAL_LENGTH = timedelta(hours=1)
_INSTANT = timedelta(seconds=1)
_CLASH_HORIZON = timedelta(weeks=4)
_REPEATS_CHECKED = 30
_WAKING_HOURS = time(7), time(23)


class Stretch(NamedTuple):
    start: datetime
    end: datetime

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def overlaps(self, other: "Stretch") -> bool:
        return self.start < other.end and other.start < self.end

    def parts_in(self, windows: "list[Stretch]") -> "Iterator[Stretch]":
        """The windows are in order, and do not overlap."""
        for place in range(bisect_right(windows, self.start, key=lambda w: w.end), len(windows)):
            if not self.overlaps(window := windows[place]):
                return
            yield Stretch(max(self.start, window.start), min(self.end, window.end))


class Slot(BaseModel):
    start: Moment
    end: Moment


def stretch_of(occurrence: Occurrence) -> Stretch | None:
    """An event with no end is taken to last an hour."""
    start, end = occurrence.start, occurrence.end
    if not isinstance(start, datetime) or occurrence.free:
        return None
    if isinstance(end, datetime) and end > start:
        return Stretch(start, end)
    return Stretch(start, start + (_USUAL_LENGTH if occurrence.kind == "event" else _INSTANT))


def events_around(context: Context, first: date, last: date) -> list[Series]:
    return around(context, first, last, col(Entry.kind) == "event", col(Entry.done).is_(False))


def events_during(events: Iterable[Series], stretch: Stretch) -> Iterator[Occurrence]:
    """The timed occurrences that overlap it, in order."""
    since = stretch.start - _USUAL_LENGTH
    for each in in_order(series.within(since, stretch.end.date()) for series in events):
        taken = stretch_of(each)
        if taken and taken.start >= stretch.end:
            return
        if taken and taken.overlaps(stretch):
            yield each


def clashes(context: Context, series: Series) -> list[Occurrence]:
    """The first clash with each other event. A repeat is checked for its coming weeks."""
    first = series.coming(context.now).start
    if not isinstance(first, datetime):
        return []
    own = islice(series.within(first, first.date() + _CLASH_HORIZON), _REPEATS_CHECKED)
    stretches = [stretch for each in own if (stretch := stretch_of(each))]
    if not stretches:
        return []
    nearby = events_around(context, first.date(), stretches[-1].end.date())
    others = [other for other in nearby if other.entry.id != series.entry.id]
    found = filter(None, (_first_clash(other, stretches) for other in others))
    return list(in_order([each] for each in found))


def _first_clash(other: Series, stretches: list[Stretch]) -> Occurrence | None:
    """The stretches that end before its next occurrence need no look."""
    next_start = stretches[0].start
    for stretch in stretches:
        if stretch.end < next_start:
            continue
        if clash := next(events_during([other], stretch), None):
            return clash
        coming = next(other.within(stretch.start - _USUAL_LENGTH, stretches[-1].end.date()), None)
        if coming is None or (taken := stretch_of(coming)) is None:
            break
        next_start = taken.start
    return None


def gaps(window: Stretch, events: Iterable[Occurrence]) -> Iterator[Stretch]:
    """What the events, given in order, leave of the window."""
    free_from = window.start
    for taken in filter(None, map(stretch_of, events)):
        if taken.start > free_from:
            yield Stretch(free_from, taken.start)
        free_from = max(free_from, taken.end)
    if free_from < window.end:
        yield Stretch(free_from, window.end)


def nearest_free(context: Context, series: Series) -> list[Slot]:
    """The closest slots of its length on its day, one earlier and one later. None for a repeat."""
    wanted = stretch_of(series.first)
    if wanted is None or series.entry.rrule or series.entry.kind != "event":
        return []
    day, hours = wanted.start.date(), working_hours(context.settings)
    if not hours[0] <= wanted.start.time() < hours[1]:
        hours = _WAKING_HOURS
    opens, closes = (datetime.combine(day, hour, series.zone) for hour in hours)
    window = Stretch(max(opens, context.now), closes)
    others = [each for each in events_around(context, day, day) if each.entry.id != series.entry.id]
    length = wanted.length
    free = [gap for gap in gaps(window, events_during(others, window)) if gap.length >= length]
    starts = [min(max(wanted.start, gap.start), gap.end - length) for gap in free]
    earlier = [start for start in starts if start < wanted.start][-1:]
    later = [start for start in starts if start > wanted.start][:1]
    return [Slot(start=start, end=start + length) for start in earlier + later]


def overlapping(events: Iterable[Occurrence]) -> Iterator[tuple[Occurrence, Occurrence]]:
    """Of occurrences in order, each event that starts while another goes on, after that other."""
    longest: tuple[datetime, Occurrence] | None = None
    for each in events:
        if each.kind != "event" or each.done or not (taken := stretch_of(each)):
            continue
        if longest and taken.start < longest[0]:
            yield longest[1], each
        if longest is None or taken.end > longest[0]:
            longest = taken.end, each
