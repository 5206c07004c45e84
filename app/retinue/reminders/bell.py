"""Deciding what rings now. The agents' tables are the record; ours only says what has rung."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile

from sqlmodel import select

from retinue.hub import Hub
from retinue.storage.tables import Rung
from retinue_agents.kit import Alarm, Ring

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
    with hub.database.reading() as db:
        rung = dict(db.exec(select(Rung.key, Rung.until)).all())
    coming = []
    for alarm in hub.alarms():
        since = max(alarm.since, rung.get(alarm.key, alarm.since))
        rings = takewhile(lambda ring: ring.due <= now, alarm.rings_after(since))
        if due := list(islice(rings, _MOST_COUNTED)):
            # Shown before it is recorded: a crash in between repeats it, and never drops it.
            notify(_notice(hub, alarm, due, now))
            with hub.database.writing() as db:
                db.merge(Rung(key=alarm.key, until=now))
        coming += [ring.due for ring in islice(alarm.rings_after(max(since, now)), 1)]
    return min(coming, default=None)


def _notice(hub: Hub, alarm: Alarm, due: list[Ring], now: datetime) -> Notice:
    body = due[-1].body
    if len(due) > 1 or now - due[-1].due > _LATE_AFTER:
        mark = hub.roster.own.phrases.say(hub.settings.language, "missed", count=len(due))
        body = f"{body} {mark}"
    return Notice(alarm.key.partition(".")[0], alarm.title, body)
