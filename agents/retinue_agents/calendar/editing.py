"""Making and changing rows."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from sqlmodel import col, select

from retinue_agents.calendar import repeats
from retinue_agents.calendar.moments import day_of, is_second_pass, parse, wall_of
from retinue_agents.calendar.schedule import Occurrence, Series, load
from retinue_agents.calendar.tables import ENDLESS, Entry, Exemption, State
from retinue_agents.kit import Context, RefusalError

_MOST_EXCEPTIONS = 1000


def set_time(
    context: Context, entry: Entry, start: date | None, end: date | None, rrule: str | None
) -> None:
    """Give the entry its times. A repeat starts at its first occurrence."""
    _check_time(context, entry, start, end, rrule)
    entry.rrule, entry.set_at = rrule, context.now.isoformat()
    entry.starts = entry.ends = entry.latest_start = None
    entry.last_day = ENDLESS
    entry.zone = _zone_name(context, entry, start)
    if start is None:
        return
    zone = ZoneInfo(entry.zone) if entry.zone else context.settings.zone
    first = _on_clock(start, zone)
    length = _on_clock(end or start, zone) - first
    latest: datetime | None = first
    if rrule:
        if not (found := repeats.bounds(rrule, first, zone)):
            raise RefusalError(context.say("never_occurs"))
        first, latest = found
        entry.latest_start = latest.isoformat() if latest else None
    entry.starts = _stored(first, like=start)
    entry.ends = _stored(first + length, like=start) if end else None
    entry.last_day = (latest + length).date().isoformat() if latest else ENDLESS


def _check_time(
    context: Context, entry: Entry, start: date | None, end: date | None, rrule: str | None
) -> None:
    timed = isinstance(start, datetime)
    if start is None and (entry.kind != "todo" or end or rrule):
        raise RefusalError(context.say("needs_start"))
    if end and timed != isinstance(end, datetime):
        raise RefusalError(context.say("mixed_times"))
    if start and end and _on_clock(end, ZoneInfo("UTC")) < _on_clock(start, ZoneInfo("UTC")):
        raise RefusalError(context.say("ends_early"))
    if rrule and not timed and repeats.needs_hour(rrule):
        raise RefusalError(context.say("needs_hour"))


def _zone_name(context: Context, entry: Entry, start: date | None) -> str | None:
    if not isinstance(start, datetime):
        return None
    if is_second_pass(start) and not entry.rrule:
        return "UTC"  # Its wall time would be read as the hour before.
    return entry.zone or context.settings.zone.key


def _on_clock(moment: date, zone: ZoneInfo) -> datetime:
    return wall_of(moment.astimezone(zone) if isinstance(moment, datetime) else moment)


def _stored(wall: datetime, like: date) -> str:
    return (wall if isinstance(like, datetime) else wall.date()).isoformat()


def named(context: Context, ids: Sequence[str]) -> list[Series]:
    found = {series.entry.id: series for series in load(context, col(Entry.id).in_(ids))}
    if missing := [each for each in ids if each not in found]:
        raise RefusalError(context.say("no_such_id", id=missing[0]))
    return [found[each] for each in dict.fromkeys(ids)]


def occurrences_at(
    context: Context, series: Series, moment: date, through: date | None
) -> list[Occurrence]:
    """The occurrence at a time, or all those that start on some days."""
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
        context.db.add(Exemption(entry_id=series.entry.id, occurrence=key, state=state))


def replace(context: Context, old: Entry, new: Entry) -> None:
    """Save a changed entry. Days that were skipped stay so at the new hour."""
    context.db.merge(new)
    for row in _exceptions(context, old):
        wall = wall_of(parse(row.occurrence))
        if not (old.starts and new.starts and new.rrule):
            context.db.delete(row)
        elif wall.time() == wall_of(parse(old.starts)).time():
            after = parse(new.starts)
            row.occurrence = _stored(datetime.combine(wall, wall_of(after).time()), like=after)


def remove(context: Context, entry: Entry) -> None:
    for row in _exceptions(context, entry):
        context.db.delete(row)
    context.db.delete(context.db.get_one(Entry, entry.id))


def _exceptions(context: Context, entry: Entry, key: str | None = None) -> Sequence[Exemption]:
    rows = select(Exemption).where(Exemption.entry_id == entry.id)
    return context.db.exec(rows.where(Exemption.occurrence == key) if key else rows).all()


def kept_end(old: Occurrence, start: date | None) -> date | None:
    """A moved entry keeps its length, unless it changes between timed and all-day."""
    if not (start and old.start and old.end):
        return None
    if isinstance(start, datetime) != isinstance(old.start, datetime):
        return None
    length: timedelta = old.end - old.start
    return start + length
