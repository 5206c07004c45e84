from itertools import islice

import pytest

from retinue.reminders.bell import ring_due


def rings(user):
    return [
        f"{ring.due:%m-%d %H:%M}"
        for alarm in user.hub.alarms()
        for ring in islice(alarm.rings_after(None), 2)
    ]


@pytest.mark.parametrize(
    ("entry", "due"),
    [
        ({"kind": "reminder", "start": "2027-03-11T15:00"}, ["03-11 15:00"]),
        ({"kind": "reminder", "start": "2027-03-11"}, ["03-11 09:00"]),
        ({"start": "2027-03-11T15:00"}, ["03-11 14:45"]),
        ({"start": "2027-03-11T15:00", "lead_minutes": 60}, ["03-11 14:00"]),
        ({"start": "2027-03-11T15:00", "lead_minutes": 0}, ["03-11 15:00"]),
        ({"start": "2027-03-10T16:10"}, ["03-10 16:10"]),
        ({"start": "2027-03-10T15:00"}, []),
        ({"start": "2027-03-12"}, []),
        ({"start": "2027-03-12", "lead_minutes": 1440}, ["03-11 09:00"]),
        ({"kind": "todo", "start": "2027-03-12"}, ["03-12 09:00"]),
        ({"kind": "todo", "start": "2027-03-12T17:00"}, ["03-12 17:00"]),
        ({"kind": "todo"}, []),
        (
            {"kind": "reminder", "start": "2027-03-13T08:15", "rrule": "FREQ=DAILY"},
            ["03-13 08:15", "03-14 08:15"],
        ),
        (
            {"kind": "reminder", "start": "1950-01-01T00:00", "rrule": "FREQ=MINUTELY"},
            ["03-10 16:01", "03-10 16:02"],
        ),
    ],
)
def test_when_an_entry_rings(talk, add, entry, due):
    user = talk()
    add(user, "x", **entry)
    assert rings(user) == due


def test_what_is_skipped_or_done_stays_silent(talk, add):
    user = talk()
    series = add(user, "pills", "2027-03-11T08:00", kind="reminder", rrule="FREQ=DAILY")
    todo = add(user, "tax", "2027-03-11", kind="todo")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-11"})
    user.call("calendar.update_event", {"id": series, "occurrence": "2027-03-12", "done": True})
    user.call("calendar.update_event", {"id": todo, "done": True})
    assert rings(user) == ["03-13 08:00", "03-14 08:00"]


def test_what_is_past_is_left_out_once_it_has_rung(talk, add):
    user = talk()
    add(user, "never armed", "2027-03-01T08:00")
    add(user, "due", "2027-03-11T08:00")
    user.clock.set("2027-06-01T08:00")
    assert [alarm.title for alarm in user.hub.alarms()] == ["due"]
    ring_due(user.hub, lambda _: None)
    assert user.hub.alarms() == []


@pytest.mark.parametrize(
    ("entry", "warns"),
    [
        ({"kind": "reminder", "start": "2027-03-10T15:00"}, True),
        ({"kind": "reminder", "start": "2027-03-10"}, True),
        ({"kind": "reminder", "start": "2027-03-01", "rrule": "FREQ=DAILY;COUNT=2"}, True),
        ({"kind": "reminder", "start": "2027-03-01", "rrule": "FREQ=DAILY"}, False),
        ({"kind": "reminder", "start": "2027-03-11"}, False),
        ({"kind": "event", "start": "2027-03-10T15:00"}, False),
    ],
)
def test_the_receipt_says_when_a_reminder_is_set_too_late(talk, entry, warns):
    step = talk().attempt("calendar.create_event", {"title": "x", **entry})
    assert ("will not ring" in step.reply) == warns


def test_so_does_that_of_a_move_into_the_past(talk, add):
    user = talk()
    move = {"id": add(user, "x", "2027-03-10T17:00", kind="reminder"), "shift_minutes": -90}
    assert "will not ring" in user.attempt("calendar.update_event", move).reply
    assert rings(user) == []
