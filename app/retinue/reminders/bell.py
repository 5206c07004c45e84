"""Deciding what rings now. The agents' tables are the record; ours only say what has rung.

A ring is shown before it is recorded: a crash in between repeats it, and never drops it.
"""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile

from sqlmodel import Session, col, delete, insert, select

from retinue.hub import Hub
from retinue.reminders.notice import Notice, NoticeSettings, Notify, say
from retinue.reminders.overdue import last_rings, notice_of, waiting_ring
from retinue.reminders.tables import Shown
from retinue_agents.kit.alarms import Alarm, Ring, Rung

_LATE_AFTER = timedelta(minutes=1)
_MOST_COUNTED = 9999
_MOST_REMEMBERED = 1000
# A clock that goes back further had the wrong month or year, and what it rang told nobody anything.
_WRONG_DATE = timedelta(weeks=4)


def ring_due(hub: Hub, notify: Callable[[Notice], None]) -> datetime | None:
    """Ring each alarm that is due, once however much it missed. Return when the next one is."""
    now = hub.clock().astimezone(UTC)
    alarms = hub.alarms()
    rung = last_rings(hub, alarms)
    coming = []
    for alarm in alarms:
        last = rung.get(alarm.key)
        mark = last.mark_for(alarm.since, now) if last else None
        ring = next(alarm.rings_after(mark), None)
        if ring and ring.due <= now:
            last = _ring(hub, alarm, last, now, notify)
            ring = next(alarm.rings_after(last.mark), None)
        coming += [ring.due] if ring else []
        if last and last.snoozed_until and not _end_snooze(hub, alarm, last, now, notify):
            coming.append(last.snoozed_until)
    return min(coming, default=None)


def _ring(hub: Hub, alarm: Alarm, last: Rung | None, now: datetime, notify: Notify) -> Rung:
    rings = alarm.rings_after(last.mark_for(alarm.since, now) if last else None)
    due = list(islice(takewhile(lambda ring: ring.due <= now, rings), _MOST_COUNTED))
    mark = due[-1].mark if len(due) < _MOST_COUNTED else alarm.mark_at(now)
    known = last if last and last.is_of(alarm.since) else None
    values = {"since": known.since if known else alarm.since, "mark": mark, "at": now}
    is_new = not (known and _was_shown(hub, alarm, due[-1], now))
    if is_new:
        # After a wrong clock, nothing tells how many of them were really missed.
        missed = 1 if known and known.is_ahead_of(now) else len(due)
        is_late = missed > 1 or now - due[-1].due > _LATE_AFTER
        remark = say(hub.settings, "notice.missed", count=missed) if is_late else ""
        notify(notice_of(hub, alarm, due[-1], remark))
        values |= {"waiting": due[-1].mark, "snoozed_until": None}
    with hub.database.writing() as db:
        row = db.get(Rung, alarm.key) or Rung(key=alarm.key, since=alarm.since, mark=mark, at=now)
        db.add(row.sqlmodel_update(values))
        if is_new:
            _remember(db, alarm.key, due, now, afresh=not known)
    return row


def _was_shown(hub: Hub, alarm: Alarm, ring: Ring, now: datetime) -> bool:
    """One that was only counted may still ring on time: the clock had run ahead of it."""
    with hub.database.reading() as db:
        shown = db.get(Shown, (alarm.key, ring.mark))
    if shown is None or shown.at - now >= _WRONG_DATE:
        return False
    return shown.named or now - ring.due > _LATE_AFTER


def _remember(db: Session, key: str, due: list[Ring], now: datetime, *, afresh: bool) -> None:
    newest = select(Shown.mark).filter_by(key=key).order_by(col(Shown.at).desc())
    kept = newest.limit(0 if afresh else _MOST_REMEMBERED)
    db.exec(delete(Shown).filter_by(key=key).where(col(Shown.mark).not_in(kept)))
    for ring in due[-_MOST_REMEMBERED:-1]:
        counted = insert(Shown).values(key=key, mark=ring.mark, at=now, named=False)
        db.exec(counted.prefix_with("OR IGNORE"))
    db.merge(Shown(key=key, mark=due[-1].mark, at=now, named=True))


def _end_snooze(hub: Hub, alarm: Alarm, last: Rung, now: datetime, notify: Notify) -> bool:
    """False while it lasts. A clock that is set back does not draw it out."""
    length = timedelta(minutes=NoticeSettings.of(hub.settings).snooze_minutes)
    if last.snoozed_until and timedelta() < last.snoozed_until - now <= length + _LATE_AFTER:
        return False
    if ring := waiting_ring(alarm, last):
        notify(notice_of(hub, alarm, ring, say(hub.settings, "notice.snoozed")))
    with hub.database.writing() as db:
        db.get_one(Rung, alarm.key).snoozed_until = None
    return True
