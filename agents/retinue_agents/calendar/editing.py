"""Making and changing rows."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from sqlmodel import col, select

from retinue_agents.calendar import repeats
from retinue_agents.calendar.moments import day_of, in_zone, is_second_pass, like, on_clock, wall_of
from retinue_agents.calendar.schedule import Occurrence, Series, load
from retinue_agents.calendar.tables import ENDLESS, Entry, Exemption, State
from retinue_agents.kit import Context, RefusalError

_MOST_EXCEPTIONS = 1000


def set_time(
    context: Context, entry: Entry, start: date | None, end: date | None, rrule: str | None
) -> None:
    """Give the entry its times. A repeat starts at its first occurrence."""
    _check_time(context, entry, start, end, rrule)
    entry.rrule, entry.last_day = rrule, ENDLESS
    entry.starts = entry.ends = entry.latest_start = None
    zone = ZoneInfo(entry.zone) if entry.zone else context.settings.zone
    entry.zone = zone.key if isinstance(start, datetime) and not entry.floats else None
    if start and rrule:
        _set_repeat(context, entry, start, end, rrule, zone)
    elif start:
        entry.starts, entry.ends = _single(start, zone), _single(end, zone) if end else None
        entry.last_day = on_clock(end or start, zone).date().isoformat()


def _set_repeat(
    context: Context, entry: Entry, start: date, end: date | None, rrule: str, zone: ZoneInfo
) -> None:
    if not (found := repeats.bounds(rrule, on_clock(start, zone), zone)):
        raise RefusalError(context.say("never_occurs"))
    first, latest = found
    length = on_clock(end or start, zone) - on_clock(start, zone)
    if length < timedelta():
        raise RefusalError(context.say("ends_early"))
    check_overlap(context, rrule, length, entry.lead_minutes)
    entry.starts = like(start, first).isoformat()
    entry.ends = like(start, first + length).isoformat() if end else None
    if latest:
        latest = repeats.start_before(rrule, first, latest)
        entry.latest_start = latest.isoformat()
        entry.last_day = (latest + length).date().isoformat()


def check_overlap(context: Context, rrule: str, length: timedelta, lead: int | None) -> None:
    """Each look at a repeat walks through all the occurrences that are under way or have rung."""
    days = (length + timedelta(minutes=lead or 0)) / timedelta(days=1)
    if days * repeats.most_in_a_day(rrule) > repeats.MOST_REPEATS:
        raise RefusalError(context.say("overlaps_itself", most=repeats.MOST_REPEATS))


def _single(moment: date, zone: ZoneInfo) -> str:
    if not isinstance(moment, datetime):
        return moment.isoformat()
    own = in_zone(moment, zone)
    return (own if is_second_pass(own) else wall_of(own)).isoformat()


def _check_time(
    context: Context, entry: Entry, start: date | None, end: date | None, rrule: str | None
) -> None:
    timed = isinstance(start, datetime)
    if start is None and (entry.kind != "todo" or end or rrule):
        raise RefusalError(context.say("needs_start"))
    if end and timed != isinstance(end, datetime):
        raise RefusalError(context.say("mixed_times"))
    if start and end and not rrule and on_clock(end, UTC) < on_clock(start, UTC):
        raise RefusalError(context.say("ends_early"))
    if rrule and not timed and repeats.needs_hour(rrule):
        raise RefusalError(context.say("needs_hour"))


def named(context: Context, ids: Sequence[str]) -> list[Series]:
    found = {series.entry.id: series for series in load(context, col(Entry.id).in_(ids))}
    if missing := [each for each in ids if each not in found]:
        raise RefusalError(context.say("no_such_id", id=missing[0]))
    if linked := [series.entry for series in found.values() if series.entry.link_id]:
        raise RefusalError(context.say("read_only", title=linked[0].title))
    return [found[each] for each in dict.fromkeys(ids)]


def occurrences_at(
    context: Context, series: Series, moment: date, through: date | None
) -> list[Occurrence]:
    """The occurrence at a time, or all those that start on some days."""
    if isinstance(moment, datetime):
        moment = in_zone(moment, series.zone)
    last = through or day_of(moment)
    nearby = islice(series.within(moment, last), _MOST_EXCEPTIONS + 1)
    found = [each for each in nearby if each.begins >= wall_of(moment)]
    if isinstance(moment, datetime) and not through:
        found = [each for each in found if each.begins == wall_of(moment)]
    if not found:
        raise RefusalError(context.say("no_such_occurrence", title=series.entry.title))
    if len(found) > _MOST_EXCEPTIONS:
        raise RefusalError(context.say("too_many_occurrences"))
    return found


def mark(context: Context, series: Series, occurrence: Occurrence, state: State | None) -> None:
    """Record what became of one occurrence. With None it is an ordinary one again."""
    key = series.key_of(occurrence)
    for row in _exceptions(context, series.entry, key):
        context.db.delete(row)
    if state:
        row = Exemption(entry_id=series.entry.id, occurrence=key, state=state)
        row.done_at = tick_time(context) if state == "done" else None
        context.db.add(row)


def tick_time(context: Context) -> str:
    return wall_of(context.now).isoformat(timespec="minutes")


def replace(context: Context, series: Series) -> None:
    """Save a changed entry with its exceptions."""
    context.db.merge(series.entry)
    missing, ticks = dict(series.exceptions), []
    for row in _exceptions(context, series.entry):
        if missing.get(row.occurrence) == row.state:
            del missing[row.occurrence]
        else:
            ticks += [row.done_at] if row.state == "done" else []
            context.db.delete(row)
    for key, state in sorted(missing.items()):
        # Exceptions keep their order when a repeat moves, and so each tick keeps its day.
        done_at = ticks.pop(0) if state == "done" and ticks else None
        row = Exemption(entry_id=series.entry.id, occurrence=key, state=state, done_at=done_at)
        context.db.add(row)


def remove(context: Context, entry: Entry) -> None:
    """SQLite takes its exceptions along, and the journal has them too."""
    context.db.delete(context.db.get_one(Entry, entry.id))


def _exceptions(context: Context, entry: Entry, key: str | None = None) -> Sequence[Exemption]:
    rows = select(Exemption).where(Exemption.entry_id == entry.id).order_by(Exemption.occurrence)
    return context.db.exec(rows.where(Exemption.occurrence == key) if key else rows).all()
