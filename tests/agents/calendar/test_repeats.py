from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.calendar.repeats import bounds, checked, starts_from

START = datetime(2027, 3, 10, 9)


@pytest.mark.parametrize(
    "rule",
    [
        "",
        "every day",
        "INTERVAL=2",
        "FREQ=SECONDLY",
        "FREQ=MINUTELY;BYSECOND=0,30",
        "FREQ=MINUTELY;BYSETPOS=2",
        "FREQ=DAILY;INTERVAL=0",
        "FREQ=DAILY;FREQ=WEEKLY",
        "FREQ=DAILY;COUNT=99999999",
        "FREQ=DAILY;COUNT=2;UNTIL=20280101",
        "FREQ=DAILY;UNTIL=20281341",
        "FREQ=WEEKLY;BYDAY=XX",
        "FREQ=DAILY\nRDATE:20280101T090000",
    ],
)
def test_a_malformed_or_too_frequent_rule_is_rejected(rule):
    with pytest.raises(ValueError, match=r"\w"):
        checked(rule)


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31",
        "FREQ=DAILY;INTERVAL=7;BYDAY=MO",
        "FREQ=MINUTELY;INTERVAL=1440;BYHOUR=3",
        "FREQ=HOURLY;INTERVAL=2;BYHOUR=4",
        "FREQ=WEEKLY;BYDAY=MO;BYSETPOS=2",
        "FREQ=MONTHLY;BYDAY=9MO",
        "FREQ=DAILY;UNTIL=20270101",
    ],
)
def test_a_rule_that_never_occurs_has_no_bounds(rule):
    assert bounds(checked(rule), START, UTC) is None


@pytest.mark.parametrize(
    ("rule", "first", "latest"),
    [
        ("FREQ=WEEKLY;BYDAY=MO", "2027-03-15T09:00:00", None),
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", "2028-02-29T09:00:00", None),
        ("FREQ=DAILY;COUNT=3", "2027-03-10T09:00:00", "2027-03-12T09:00:00"),
        ("FREQ=DAILY;UNTIL=20270312", "2027-03-10T09:00:00", "2027-03-12T23:59:59"),
        ("rrule:freq=daily;until=20270312T080000Z", "2027-03-10T09:00:00", "2027-03-12T08:00:00"),
        ("FREQ=DAILY;UNTIL=99991231T235959Z", "2027-03-10T09:00:00", None),
    ],
)
def test_bounds(rule, first, latest):
    found = bounds(checked(rule), START, UTC)
    assert [wall and wall.isoformat() for wall in found] == [first, latest]


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    rule=st.sampled_from(
        [
            "FREQ=HOURLY;BYDAY=SA",
            "FREQ=DAILY",
            "FREQ=DAILY;BYHOUR=8,20",
            "FREQ=WEEKLY;BYDAY=MO,SU;WKST=SU",
            "FREQ=WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=2",
            "FREQ=MONTHLY",
            "FREQ=MONTHLY;BYDAY=-1FR",
            "FREQ=MONTHLY;BYMONTHDAY=-1",
            "FREQ=YEARLY",
        ]
    ),
    interval=st.integers(1, 5),
    first=st.sampled_from([START, datetime(2024, 2, 29, 7), datetime(2026, 1, 31, 23, 30)]),
    hours=st.integers(-100, 40_000),
)
def test_entering_in_the_middle_agrees_with_walking_from_the_start(rule, interval, first, hours):
    rule, since = f"{rule};INTERVAL={interval}", first + timedelta(hours=hours)
    walked = rrulestr(rule, dtstart=first).xafter(since, count=4, inc=True)
    assert list(islice(starts_from(rule, first, None, since), 4)) == list(walked)
