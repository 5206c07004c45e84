from datetime import datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.calendar.rule_moves import shifted

DAY = 24 * 60
WORKWEEK = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"


@pytest.fixture
def starts(agenda):
    """The first few from March 2027 on."""
    return lambda user, count=4: " ".join(
        line.split()[1] for line in agenda(user, last="2027-12-31")[:count]
    )


def update(user, entry, **change):
    user.call("calendar.update_event", {"id": entry, **change})


@pytest.mark.parametrize(
    ("start", "rule", "minutes", "after"),
    [
        ("03-01", "FREQ=WEEKLY;BYDAY=MO,WE", DAY, "03-02 03-04 03-09 03-11"),
        ("03-06", "FREQ=WEEKLY;INTERVAL=2;BYDAY=SA,SU", DAY, "03-07 03-08 03-21 03-22"),
        ("03-04T23:30", WORKWEEK, 60, "03-05T00:30 03-06T00:30 03-09T00:30 03-10T00:30"),
        ("03-01T09:00", "FREQ=DAILY;BYHOUR=9,20;BYMINUTE=0;COUNT=2", 30, "03-01T09:30 03-01T20:30"),
        ("03-02", "FREQ=WEEKLY;UNTIL=20270309", DAY, "03-03 03-10"),
        ("03-01T09:00", "FREQ=DAILY;UNTIL=20270302T140000Z", 60, "03-01T10:00 03-02T10:00"),
        ("04-01", "FREQ=MONTHLY;BYMONTHDAY=1,15", -DAY, "03-31 04-14 04-30 05-14"),
    ],
)
def test_a_shift_moves_every_occurrence(talk, add, starts, start, rule, minutes, after):
    user = talk()
    update(user, add(user, "x", f"2027-{start}", rrule=rule), shift_minutes=minutes)
    assert starts(user) == after


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    rule=st.sampled_from(
        [
            "FREQ=HOURLY;BYDAY=SA",
            "FREQ=DAILY;BYHOUR=8,23;BYMINUTE=0,45",
            "FREQ=WEEKLY;INTERVAL=3;BYDAY=MO,FR,SU",
            "FREQ=MONTHLY",
            "FREQ=MONTHLY;BYDAY=2TU",
            "FREQ=MONTHLY;BYMONTHDAY=-1",
            "FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=31",
        ]
    ),
    days=st.integers(-20, 20),
    minutes=st.sampled_from([0, 10, -30, 120, 900]),
)
def test_a_shifted_rule_is_exact_or_there_is_none(rule, days, minutes):
    old = list(islice(rrulestr(rule, dtstart=datetime(2027, 3, 10, 9)), 60))
    by = timedelta(days=days, minutes=minutes)
    if new := shifted(rule, old[0], None, by):
        assert list(islice(rrulestr(new, dtstart=old[0] + by), 60)) == [each + by for each in old]
    else:
        assert by


@pytest.mark.parametrize(
    ("start", "rule", "new_start", "after"),
    [
        ("03-01", "FREQ=WEEKLY;BYDAY=MO", "03-10", "03-10 03-17 03-24 03-31"),
        ("03-01", "FREQ=WEEKLY;BYDAY=MO,WE", "03-10", "03-10 03-15 03-17 03-22"),
        ("03-31", "FREQ=MONTHLY;BYMONTHDAY=-1", "04-15", "04-15 05-15 06-15 07-15"),
        ("03-09", "FREQ=MONTHLY;BYDAY=2TU", "03-18", "03-18 04-15 05-20 06-17"),
        ("03-02", "FREQ=WEEKLY;UNTIL=20270309", "03-04", "03-04 03-11"),
        ("03-01T09:00", "FREQ=DAILY;BYHOUR=9;COUNT=2", "03-01T10:00", "03-01T10:00 03-02T10:00"),
        ("03-01T09:00", "FREQ=DAILY;BYHOUR=9,20;UNTIL=20270301", "03-01T20:00", "03-01T20:00"),
    ],
)
def test_a_rule_follows_a_new_start(talk, add, starts, start, rule, new_start, after):
    user = talk()
    update(user, add(user, "x", f"2027-{start}", rrule=rule), start=f"2027-{new_start}")
    assert starts(user) == after


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("FREQ=MONTHLY;BYDAY=2TU", {"shift_minutes": DAY}),
        ("FREQ=MONTHLY;BYMONTHDAY=28", {"shift_minutes": DAY}),
        ("FREQ=WEEKLY;BYDAY=TU;BYHOUR=10,23", {"shift_minutes": 120}),
        (WORKWEEK, {"start": "2027-03-13T10:00"}),
        ("FREQ=DAILY;BYHOUR=10,20", {"start": "2027-03-13T11:00"}),
        ("FREQ=WEEKLY", {"end": "2027-03-23T09:00"}),
        ("FREQ=WEEKLY", {"end": "2027-03-25T11:30"}),
        ("FREQ=WEEKLY", {"end": "2027-03-01T09:00"}),
        ("FREQ=WEEKLY", {"end": "2027-03-23"}),
        ("FREQ=WEEKLY", {"rrule": "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"}),
    ],
)
def test_what_no_rule_can_say_is_refused(talk, add, agenda, rule, change):
    user = talk()
    series = add(user, "x", "2027-03-02T10:00", rrule=rule)
    before = agenda(user)
    assert user.attempt("calendar.update_event", {"id": series, **change}).status == "refused"
    assert agenda(user) == before


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ({"shift_minutes": DAY}, "03-03T10:00 03-11T10:00 03-24T10:00"),
        ({"start": "2027-03-05T08:00"}, "03-05T08:00 03-11T10:00 03-26T08:00"),
        ({"start": "2027-03-15T10:00"}, "03-11T10:00 03-22T10:00 03-29T10:00"),
        ({"start": "2027-03-02"}, "03-02 03-11T10:00 03-23"),
        ({"rrule": "FREQ=WEEKLY;BYDAY=TU;COUNT=4"}, "03-02T10:00 03-11T10:00 03-23T10:00"),
    ],
)
def test_what_was_moved_or_cancelled_does_not_come_back(talk, add, starts, change, after):
    user = talk()
    series = add(user, "x", "2027-03-02T10:00", rrule="FREQ=WEEKLY;BYDAY=TU")
    update(user, series, occurrence="2027-03-09", start="2027-03-11T10:00")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-16"})
    before = starts(user)
    update(user, series, **change)
    assert starts(user, 3) == after
    user.call("hub.undo")
    assert starts(user) == before


def test_a_cancelled_month_stays_cancelled(talk, add, starts):
    user = talk()
    series = add(user, "x", "2027-03-09", rrule="FREQ=MONTHLY;BYDAY=2TU")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-04-13"})
    update(user, series, start="2027-03-11")
    assert starts(user, 2) == "03-11 05-13"


@pytest.mark.parametrize(
    ("days", "start", "after"),
    [
        ("MO", "03-04T10:00", "03-04T10:00 03-18T10:00 03-25T10:00"),
        ("MO,WE", "03-02T20:00", "03-02T20:00 03-04T20:00 03-11T20:00"),
    ],
)
def test_a_new_start_is_on_the_clock_the_user_has_now(talk, add, starts, days, start, after):
    user = talk()
    series = add(user, "x", "2027-03-01T20:00", rrule=f"FREQ=WEEKLY;BYDAY={days}")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-08"})
    user.call("hub.set_preference", {"zone": "Asia/Tokyo"})
    update(user, series, start=f"2027-{start}")
    assert starts(user, 3) == after


@pytest.mark.parametrize(
    ("end", "after"), [("03-23T11:30", "03-30T11:30"), ("03-10T01:00", "03-31T01:00")]
)
def test_an_end_belongs_to_the_occurrence_before_it(talk, add, agenda, end, after):
    user = talk()
    update(user, add(user, "x", "2027-03-02T10:00", rrule="FREQ=WEEKLY"), end=f"2027-{end}")
    assert agenda(user, "2027-03-29", "2027-03-31") == [f"x 03-30T10:00 {after}"]
