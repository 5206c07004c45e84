"""Reminders that have rung and wait for the user: Done, Snooze, and the tray's list."""

import json
from datetime import UTC, timedelta
from functools import partial

from sqlmodel import col, func, select, update

from retinue.errors import RetinueError
from retinue.hub import Hub
from retinue.messages import Request
from retinue.reminders.notice import Action, Notice, NoticeSettings, say
from retinue_agents.kit.alarms import Alarm, Ring, Rung


def overdue(hub: Hub) -> list[Notice]:
    """Oldest first. One leaves the list when it is done, snoozed, moved or deleted."""
    now, alarms = hub.clock(), hub.alarms()
    rung = {key: row for key, row in last_rings(hub, alarms).items() if not row.snoozed_until}
    found = [
        (alarm, ring) for alarm in alarms if (ring := waiting_ring(alarm, rung.get(alarm.key)))
    ]
    found.sort(key=lambda pair: pair[1].due)
    return [
        notice_of(hub, alarm, ring) for alarm, ring in found if not ring.lapses or now < ring.lapses
    ]


def last_rings(hub: Hub, alarms: list[Alarm]) -> dict[str, Rung]:
    # One JSON value, as SQLite limits the number of parameters.
    keys = func.json_each(json.dumps([alarm.key for alarm in alarms])).table_valued("value")
    with hub.database.reading() as db:
        theirs = select(Rung).where(col(Rung.key).in_(select(keys.c.value)))
        return {row.key: row for row in db.exec(theirs)}


def waiting_ring(alarm: Alarm, last: Rung | None) -> Ring | None:
    return (
        alarm.ring_at(last.waiting) if last and last.waiting and last.is_of(alarm.since) else None
    )


def notice_of(hub: Hub, alarm: Alarm, ring: Ring, remark: str = "") -> Notice:
    settings, agent = hub.settings, alarm.key.partition(".")[0]
    minutes = NoticeSettings.of(settings).snooze_minutes
    done = Action(say(settings, "notice.done"), partial(_finish, hub, alarm.key, ring))
    snooze = partial(_snooze, hub, alarm.key, ring, timedelta(minutes=minutes))
    actions = done, Action(say(settings, "notice.snooze", minutes=minutes), snooze)
    return Notice(agent, alarm.title, f"{ring.body} {remark}".strip(), actions)


def _finish(hub: Hub, key: str, ring: Ring) -> None:
    """A tick is enough to take it off the list, and so undoing the tick puts it back."""
    if ring.finish is None:
        with hub.database.writing() as db:
            this_ring = update(Rung).filter_by(key=key, waiting=ring.mark)
            db.exec(this_ring.values(waiting=None, snoozed_until=None))
        return
    tool = f"{key.partition('.')[0]}.{ring.finish.tool}"
    reply = hub.handle(Request(tool=tool, args=ring.finish.args, conversation="notices"))
    if reply.steps[0].status == "failed":
        raise RetinueError(reply.reply)


def _snooze(hub: Hub, key: str, ring: Ring, length: timedelta) -> None:
    """An old notification may be snoozed after a newer ring, which then comes back instead."""
    now = hub.clock().astimezone(UTC)
    with hub.database.writing() as db:
        if last := db.get(Rung, key):
            last.waiting, last.snoozed_until = last.waiting or ring.mark, now + length
