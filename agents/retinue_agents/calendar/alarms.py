"""When each entry rings. An occurrence's mark is its start on the entry's own clock."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from itertools import takewhile

from sqlmodel import case, col, exists, func, literal, or_, select

from retinue_agents.calendar.busy import stretch_of
from retinue_agents.calendar.moments import on_clock, parse, wall_of
from retinue_agents.calendar.schedule import Occurrence, Series, load, reaching
from retinue_agents.calendar.tables import Entry, Exemption
from retinue_agents.calendar.wording import dotted, time_of
from retinue_agents.kit import Chore, Context
from retinue_agents.kit.alarms import Alarm, Ring, Rung

_KEY_PREFIX = "calendar."
_LOOKING_AHEAD = timedelta(days=4)
_OVERDUE_FOR = timedelta(days=31)
_FRESH = timedelta(hours=1)
_TIMING = {"kind", "starts", "zone", "rrule", "lead_minutes"}


def alarms(context: Context) -> Iterable[Alarm]:
    """The hub asks every minute, so those that are far off are left for later."""
    is_armed = col(Entry.done).is_(False), col(Entry.rings_from).is_not(None)
    is_dealt_with = exists().where(
        col(Exemption.entry_id) == col(Entry.id), col(Exemption.occurrence) == col(Rung.waiting)
    )
    last_start = case((col(Entry.rrule).is_(None), Entry.starts), else_=Entry.latest_start)
    is_over = exists().where(
        col(Rung.key) == literal(_KEY_PREFIX) + col(Entry.id),
        last_start.startswith(Rung.mark),
        col(Rung.snoozed_until).is_(None),
        or_(
            col(Rung.waiting).is_(None),
            col(Entry.kind) == "event",
            is_dealt_with.correlate(Entry, Rung),
        ),
    )
    may_ring = or_(reaching(context.today), ~is_over)
    lead = func.coalesce(Entry.lead_minutes, context.settings.lead_minutes)
    horizon = func.date(context.today + _LOOKING_AHEAD, func.printf("%d minutes", lead))
    is_near = reaching(_still_of_interest(context)), col(Entry.rings_from) <= horizon
    return [
        Alarm(
            key=series.entry.id,
            title=series.entry.title,
            since=_set_at(series),
            rings_after=partial(_rings_after, context, series),
            mark_at=partial(_mark_at, context, series),
            ring_at=partial(_ring_at, context, series),
        )
        for series in load(context, *is_armed, *is_near, may_ring)
    ]


def _still_of_interest(context: Context) -> date:
    """What ended a month before a ring has had its own, so years of entries need no look.

    The last day's rings do not count, as a crash may have cut their round short.
    """
    settled = col(Rung.at) < context.now - timedelta(days=1)
    latest = context.db.exec(select(func.max(Rung.at)).where(settled)).one()
    return (latest.date() if latest else date.min + 2 * _OVERDUE_FOR) - _OVERDUE_FOR


def arm(context: Context, series: Series, before: Series | None = None) -> None:
    """Make an entry ring from now on, but not for what has rung as it was `before`."""
    entry, lead = series.entry, lead_of(context, series)
    # The hub tells a new time by a later `set_at`, also after the clock was set back.
    set_at = max(context.now, _set_at(before) + timedelta.resolution) if before else context.now
    entry.set_at, entry.rings_from = set_at.isoformat(), None
    if lead is None or entry.starts is None:
        return
    rung = _rung_ahead(context, before) if before and lead_of(context, before) == lead else set()
    for each in series.since(context.now):
        if (start := _instant(context, each)) > context.now and start not in rung:
            entry.rings_from = series.key_of(each)
            return


def rearm(context: Context, series: Series, before: Series) -> None:
    """Only a change in when it rings starts its rings afresh."""
    entry, old = series.entry, before.entry
    if entry.model_dump(include=_TIMING) == old.model_dump(include=_TIMING):
        entry.set_at, entry.rings_from = old.set_at, old.rings_from
    else:
        arm(context, series, before)


def next_ring(context: Context, series: Series) -> Ring | None:
    last = context.db.get(Rung, _KEY_PREFIX + series.entry.id)
    mark = last.mark_for(_set_at(series), context.now) if last else None
    return next(_rings_after(context, series, mark), None)


def just_rung(context: Context) -> Occurrence | None:
    """What rang last, if it is a reminder or a todo that is still open and rang within the hour."""
    recent = select(Rung).where(col(Rung.at).between(context.now - _FRESH, context.now))
    last = context.db.exec(recent.order_by(col(Rung.at).desc())).first()
    if not (last and last.waiting):
        return None
    for series in load(context, col(Entry.id) == last.key.removeprefix(_KEY_PREFIX)):
        if last.is_of(_set_at(series)) and not series.entry.done:
            ring = _ring_at(context, series, last.waiting)
            return series.occurrence_at(parse(ring.mark)) if ring and ring.finish else None
    return None


def _rung_ahead(context: Context, series: Series) -> set[datetime]:
    """The starts still to come whose early ring is over."""
    if series.entry.done:
        return set()
    starts = (_instant(context, each) for each in series.since(context.now) if not each.done)
    if ring := next_ring(context, series):
        waiting = _instant(context, series.occurrence_at(parse(ring.mark)))
        return set(takewhile(lambda start: start < waiting, starts))
    return set(starts)


def _rings_after(context: Context, series: Series, mark: str | None) -> Iterator[Ring]:
    if series.entry.rings_from is None or series.entry.done:
        return
    since, last = wall_of(parse(series.entry.rings_from)), datetime.min.replace(tzinfo=UTC)
    if mark and wall_of(parse(mark)) >= since:
        since, last = wall_of(parse(mark)), _due(context, series, series.occurrence_at(parse(mark)))
    for start in series.starts_from(since):
        each = series.occurrence_at(start)
        due = _due(context, series, each)
        if due > last and start.isoformat() not in series.exceptions:
            last = due
            yield _ring(context, series, each, start.isoformat())


def _ring_at(context: Context, series: Series, mark: str) -> Ring | None:
    start = parse(mark)
    if mark in series.exceptions or next(series.starts_from(wall_of(start)), None) != start:
        return None
    return _ring(context, series, series.occurrence_at(start), mark)


def _ring(context: Context, series: Series, each: Occurrence, mark: str) -> Ring:
    """An event is attended rather than done, and stops mattering once it is over."""
    due = _due(context, series, each).astimezone(series.zone)
    body = dotted(time_of(context, each, today=max(due.date(), context.today)), each.location)
    if each.kind == "event":
        midnight = datetime.combine(each.last_day + timedelta(days=1), time(), series.zone)
        return Ring(due, body, mark, lapses=taken.end if (taken := stretch_of(each)) else midnight)
    tick = None if each.linked else Chore("update_event", each.target | {"done": True})
    return Ring(due, body, mark, finish=tick)


def _mark_at(context: Context, series: Series, moment: datetime) -> str:
    lead = lead_of(context, series) or timedelta()
    return on_clock(moment.astimezone(UTC) + lead, series.own_zone).isoformat()


def _due(context: Context, series: Series, occurrence: Occurrence) -> datetime:
    """At the start, if the time was set too late for the lead."""
    start = _instant(context, occurrence)
    early = start - (lead_of(context, series) or timedelta())
    return early if early > _set_at(series) else start


def _set_at(series: Series) -> datetime:
    return datetime.fromisoformat(series.entry.set_at)


def lead_of(context: Context, series: Series) -> timedelta | None:
    """None for an all-day event that asks for no reminder."""
    entry = series.entry
    if entry.lead_minutes is not None:
        return timedelta(minutes=entry.lead_minutes)
    if entry.kind != "event":
        return timedelta()
    return timedelta(minutes=context.settings.lead_minutes) if series.is_timed else None


def _instant(context: Context, occurrence: Occurrence) -> datetime:
    start = occurrence.start or date.max
    if not isinstance(start, datetime):
        start = datetime.combine(start, context.settings.morning, context.settings.zone)
    return start.astimezone(UTC)
