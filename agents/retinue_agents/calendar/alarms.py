"""When each entry rings."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial

from sqlmodel import col

from retinue_agents.calendar.schedule import Occurrence, Series, load, reaching
from retinue_agents.calendar.tables import Entry
from retinue_agents.calendar.wording import time_of
from retinue_agents.kit import Alarm, Context, Ring

_REMEMBERED = timedelta(days=31)


def alarms(context: Context) -> Iterable[Alarm]:
    is_open = col(Entry.done).is_(False), col(Entry.starts).is_not(None)
    return [
        Alarm(
            key=series.entry.id,
            title=series.entry.title,
            since=datetime.fromisoformat(series.entry.set_at),
            rings_after=partial(rings_after, context, series),
        )
        for series in load(context, reaching(context.today - _REMEMBERED), *is_open)
        if _lead(context, series) is not None
    ]


def rings_after(context: Context, series: Series, moment: datetime) -> Iterator[Ring]:
    lead = _lead(context, series)
    if lead is None or series.entry.done:
        return
    zone, set_at = context.settings.zone, datetime.fromisoformat(series.entry.set_at)
    last = moment.astimezone(UTC)
    for each in series.since(moment.astimezone(zone)):
        start = _instant(context, each)
        due = start - lead if start - lead > set_at else start
        if due > last and not each.done:
            last, local = due, due.astimezone(zone)
            yield Ring(local, time_of(context, each, today=local.date()))


def _lead(context: Context, series: Series) -> timedelta | None:
    """None for an all-day event that asks for no reminder."""
    entry = series.entry
    if entry.lead_minutes is not None:
        return timedelta(minutes=entry.lead_minutes)
    if entry.kind != "event":
        return timedelta()
    is_timed = isinstance(series.first.start, datetime)
    return timedelta(minutes=context.settings.lead_minutes) if is_timed else None


def _instant(context: Context, occurrence: Occurrence) -> datetime:
    start = occurrence.start or date.max
    if not isinstance(start, datetime):
        start = datetime.combine(start, context.settings.morning, context.settings.zone)
    return start.astimezone(UTC)
