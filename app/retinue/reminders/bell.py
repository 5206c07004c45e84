"""Deciding what rings now. The agents' tables are the record; ours only says what has rung."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile

from retinue.hub import Hub
from retinue_agents.kit.alarms import Alarm, Ring, Rung

_LATE_AFTER = timedelta(minutes=1)
_MOST_COUNTED = 9999


@dataclass(frozen=True)
class Notice:
    agent: str
    title: str
    body: str


def ring_due(hub: Hub, notify: Callable[[Notice], None]) -> datetime | None:
    """Ring each alarm that is due, once however much it missed. Return when the next one is."""
    now = hub.clock().astimezone(UTC)
    alarms = hub.alarms()
    with hub.database.reading() as db:
        rung = [db.get(Rung, alarm.key) for alarm in alarms]
    coming = []
    for alarm, last in zip(alarms, rung, strict=True):
        mark = last.mark_for(alarm.since, now) if last else None
        rings = takewhile(lambda ring: ring.due <= now, alarm.rings_after(mark))
        if due := list(islice(rings, _MOST_COUNTED)):
            mark = due[-1].mark if len(due) < _MOST_COUNTED else alarm.mark_at(now)
            # After a wrong clock, nothing tells how many of them were really missed.
            missed = due[-1:] if last and last.is_ahead_of(now) else due
            # Shown before it is recorded: a crash in between repeats it, and never drops it.
            notify(_notice(hub, alarm, missed, now))
            with hub.database.writing() as db:
                db.merge(Rung(key=alarm.key, since=alarm.since, mark=mark, at=now))
        coming += [ring.due for ring in islice(alarm.rings_after(mark), 1)]
    return min(coming, default=None)


def _notice(hub: Hub, alarm: Alarm, due: list[Ring], now: datetime) -> Notice:
    body = due[-1].body
    if len(due) > 1 or now - due[-1].due > _LATE_AFTER:
        mark = hub.roster.own.phrases.say(hub.settings.language, "missed", count=len(due))
        body = f"{body} {mark}"
    return Notice(alarm.key.partition(".")[0], alarm.title, body)
