import queue
from datetime import datetime

import pytest

from retinue.reminders.bell import ring_due
from retinue.reminders.scheduler import Scheduler


def rung_at(user, wall_time):
    user.clock.set(wall_time)
    notices = []
    ring_due(user.hub, notices.append)
    return notices


def test_a_reminder_rings_once_at_its_time(talk):
    user = talk()
    user.say("remind me to stir the soup at 4:30pm")
    assert rung_at(user, "2027-03-10T16:29") == []
    (notice,) = rung_at(user, "2027-03-10T16:30")
    assert (notice.agent, notice.title) == ("calendar", "stir the soup")
    assert "late" not in notice.body
    assert rung_at(user, "2027-03-10T16:31") == []
    assert rung_at(user, "2027-03-10T16:00") + rung_at(user, "2027-03-10T16:30") == []


def test_one_that_fell_due_while_the_app_was_closed_rings_late(talk):
    user = talk(reminders_ring=False)
    assert "retinue" in user.say("remind me to stir the soup at 4:30pm").reply
    (notice,) = rung_at(talk(home=user.hub.home), "2027-03-10T18:00")
    assert "late" in notice.body


def test_three_days_of_an_hourly_reminder_ring_as_one(talk):
    user = talk("zh")
    hourly = {
        "kind": "reminder",
        "title": "喝水",
        "start": "2027-03-10T17:00",
        "rrule": "FREQ=HOURLY",
    }
    user.call("calendar.create_event", hourly)
    (notice,) = rung_at(user, "2027-03-13T16:30")
    assert "72" in notice.body
    assert ring_due(user.hub, pytest.fail) == user.clock.now.replace(hour=17, minute=0)


def test_an_undone_reminder_stays_silent(talk):
    user = talk()
    user.say("remind me to stir the soup at 4:30pm")
    user.say("undo")
    assert rung_at(user, "2027-03-10T16:30") == []


def test_a_reminder_that_could_not_be_shown_rings_again(talk):
    user = talk()
    user.say("remind me to stir the soup at 4:30pm")
    user.clock.set("2027-03-10T16:30")
    with pytest.raises(ZeroDivisionError):
        ring_due(user.hub, lambda _: 1 / 0)
    assert len(rung_at(user, "2027-03-10T16:31")) == 1


def test_apscheduler_follows_the_tables(talk):
    user, notices = talk(), queue.Queue()
    zone = user.hub.settings.zone
    user.hub.clock = lambda: datetime.now(zone)
    scheduler = Scheduler(user.hub, notices.put)
    scheduler.start()
    try:
        assert user.say("remind me to blink in 2 seconds").steps[0].status == "done"
        assert notices.get(timeout=30).title == "blink"
    finally:
        scheduler.stop()
