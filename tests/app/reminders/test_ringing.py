import queue
from datetime import datetime

import pytest
import tzlocal

from retinue.reminders.bell import ring_due
from retinue.reminders.scheduler import Scheduler


def rung_at(user, wall_time):
    user.clock.set(wall_time)
    notices = []
    ring_due(user.hub, notices.append)
    return notices


def add(user, start, **more):
    return user.call("calendar.create_event", {"title": "x", "start": start, **more})["id"]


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


def test_one_missed_for_months_still_rings_once(talk):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder")
    (notice,) = rung_at(user, "2027-06-01T10:00")
    assert notice.body == "Thu 11 Mar 10:00 (late)"
    assert rung_at(user, "2027-06-01T10:01") == []


def test_more_than_can_be_counted_ring_as_one(talk):
    user = talk()
    add(user, "2027-03-10T17:00", kind="reminder", rrule="FREQ=MINUTELY")
    assert len(rung_at(user, "2027-06-01T10:00")) == 1
    assert ring_due(user.hub, pytest.fail) == user.clock.now.replace(minute=1)


@pytest.mark.parametrize("rrule", [None, "FREQ=DAILY"])
def test_a_clock_that_ran_ahead_silences_nothing(talk, rrule):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder", rrule=rrule)
    assert len(rung_at(user, "2028-03-10T16:00")) == 1
    assert rung_at(user, "2027-03-10T16:05") == []
    (notice,) = rung_at(user, "2027-03-11T10:00")
    assert notice.body == "today, Thu 11 Mar 10:00"
    assert rung_at(user, "2027-03-11T10:01") == []


def test_a_clock_that_was_behind_repeats_nothing(talk):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder", rrule="FREQ=DAILY")
    assert len(rung_at(user, "2027-03-11T10:00")) == 1
    assert rung_at(user, "2020-01-01T00:00") + rung_at(user, "2027-03-11T10:05") == []


@pytest.mark.parametrize("rrule", [None, "FREQ=WEEKLY"])
@pytest.mark.parametrize(
    ("start", "kind", "setting"),
    [
        ("2027-03-11T09:15", "event", {"lead_minutes": 5}),
        ("2027-03-11", "reminder", {"morning": "09:30"}),
        ("2027-03-11", "reminder", {"zone": "America/Los_Angeles"}),
    ],
)
def test_a_new_setting_rings_nothing_again(talk, start, kind, setting, rrule):
    user = talk()
    add(user, start, kind=kind, rrule=rrule)
    assert len(rung_at(user, "2027-03-11T09:00")) == 1
    user.call("hub.set_preference", setting)
    assert rung_at(user, "2027-03-12T12:00") == []


@pytest.mark.parametrize("setting", [{"morning": "07:30"}, {"zone": "Europe/London"}])
def test_a_new_setting_loses_nothing(talk, setting):
    user = talk()
    user.clock.set("2027-03-11T08:00")
    add(user, "2027-03-11", kind="reminder")
    user.call("hub.set_preference", setting)
    assert len(rung_at(user, "2027-03-11T08:01")) == 1
    assert rung_at(user, "2027-03-11T09:00") == []


@pytest.mark.parametrize(
    ("change", "rings_again"),
    [
        ({"end": "2027-03-11T12:00"}, False),
        ({"start": "2027-03-11T10:00"}, False),
        ({"rrule": "FREQ=WEEKLY"}, False),
        ({"occurrence": "2027-03-11", "title": "y"}, False),
        ({"occurrence": "2027-03-11", "shift_minutes": -5}, True),
        ({"shift_minutes": -5}, True),
        ({"lead_minutes": 5}, True),
    ],
)
def test_only_a_new_time_makes_an_event_ring_again(talk, change, rings_again):
    user = talk()
    series = add(user, "2027-03-11T10:00", rrule="FREQ=DAILY")
    assert len(rung_at(user, "2027-03-11T09:45")) == 1
    user.clock.set("2027-03-11T09:50")
    user.call("calendar.update_event", {"id": series, **change})
    assert len(rung_at(user, "2027-03-11T10:00")) == rings_again
    assert len(rung_at(user, "2027-03-18T10:00")) == 1


@pytest.mark.parametrize(
    "change", [{"end": "2027-03-11T12:00"}, {"occurrence": "2027-03-11", "title": "y"}]
)
def test_a_change_loses_no_ring_that_is_overdue(talk, change):
    user = talk()
    series = add(user, "2027-03-11T10:00", rrule="FREQ=DAILY")
    user.clock.set("2027-03-11T09:50")
    user.call("calendar.update_event", {"id": series, **change})
    assert len(rung_at(user, "2027-03-11T10:00")) == 1


def test_undoing_a_move_does_not_ring_the_old_time_again(talk):
    user = talk()
    entry = add(user, "2027-03-11T10:00", kind="reminder")
    assert len(rung_at(user, "2027-03-11T10:00")) == 1
    user.call("calendar.update_event", {"id": entry, "shift_minutes": 60})
    assert len(rung_at(user, "2027-03-11T11:00")) == 1
    user.call("hub.undo")
    assert rung_at(user, "2027-03-11T11:01") == []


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


def test_the_round_notices_that_the_systems_zone_has_changed(talk, monkeypatch):
    user = talk()
    tzlocal.reload_localzone()
    monkeypatch.setenv("TZ", "Europe/Paris")
    Scheduler(user.hub, pytest.fail).make_round()
    monkeypatch.delenv("TZ")  # So that the hub has only what tzlocal remembers.
    assert user.hub.settings.zone.key == "Europe/Paris"
