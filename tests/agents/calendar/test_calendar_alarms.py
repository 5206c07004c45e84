from itertools import islice

import pytest


def rings(user):
    return [
        f"{ring.due:%m-%d %H:%M}"
        for alarm in user.hub.alarms()
        for ring in islice(alarm.rings_after(alarm.since), 2)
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


def test_what_ended_over_a_month_ago_is_left_out(talk, add):
    user = talk()
    add(user, "old", "2027-01-05T08:00", rrule="FREQ=DAILY;COUNT=3")
    add(user, "recent", "2027-03-01T08:00")
    assert [alarm.title for alarm in user.hub.alarms()] == ["recent"]
