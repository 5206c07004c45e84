from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.language.time import (
    Period,
    Viewpoint,
    format_day,
    format_moment,
    format_period,
    format_repeat,
    read_time,
)

TODAY = date(2027, 3, 10)
ZONE = ZoneInfo("Asia/Shanghai")

seeded = settings(derandomize=True, deadline=None, max_examples=300)
nows = st.datetimes(datetime(2020, 1, 1), datetime(2060, 1, 1), timezones=st.just(ZONE))
viewpoints = st.builds(Viewpoint, nows, st.sampled_from([0, 6]), st.booleans())
distances = (st.integers(-3, 3) | st.integers(-800, 800)).map(timedelta)
languages = st.sampled_from(["zh", "en"])
directions = st.sampled_from(["past", "future"])


def read_back(text, viewpoint, direction):
    reading = read_time(text, viewpoint, direction)
    assert reading.problem is None
    (when,) = reading.whens
    return when


def test_days_are_written_in_full():
    moment = datetime(2027, 3, 11, 15, tzinfo=ZONE)
    assert format_moment(moment, TODAY, "en") == "tomorrow, Thu 11 Mar 15:00"
    assert format_moment(moment, TODAY, "zh") == "明天 3月11日周四 15:00"
    assert format_day(date(2028, 1, 8), TODAY, "en") == "Sat 8 Jan 2028"
    assert format_day(date(2028, 1, 8), TODAY, "zh") == "2028年1月8日周六"


def test_a_period_names_both_years_or_neither():
    last = date(2027, 1, 3)
    assert format_period(Period(date(2027, 1, 1), last), TODAY, "en") == "Fri 1 Jan to Sun 3 Jan"
    assert (
        format_period(Period(date(2026, 12, 28), last), TODAY, "zh")
        == "2026年12月28日周一至2027年1月3日周日"
    )


@pytest.mark.parametrize(
    ("rule", "english", "chinese"),
    [
        ("DAILY;COUNT=5", "every day, 5 times", "每天，共5次"),
        ("WEEKLY;BYDAY=MO,WE", "every Mon, Wed", "每周一、周三"),
        ("WEEKLY;BYDAY=MO,TU,WE,TH,FR", "every weekday", "每周一至周五"),
        ("WEEKLY;INTERVAL=2;BYDAY=TH", "every 2 weeks on Thu", "每2周的周四"),
        ("MONTHLY;BYMONTHDAY=1,22", "every month on the 1st, the 22nd", "每月1号、22号"),
        ("MONTHLY;BYMONTHDAY=-1", "every month on the last day", "每月最后一天"),
        ("YEARLY;BYMONTH=5;BYDAY=2SU", "every year on the 2nd Sun of May", "每年5月第2个周日"),
        (
            "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
            "every month on the last weekday",
            "每月最后一个工作日",
        ),
        (
            "HOURLY;UNTIL=20270630T235959",
            "every hour, until Wed 30 Jun 2027",
            "每小时，直到2027年6月30日周三",
        ),
        ("YEARLY;BYWEEKNO=20", "FREQ=YEARLY;BYWEEKNO=20", "FREQ=YEARLY;BYWEEKNO=20"),
    ],
)
def test_repeats_in_words(rule, english, chinese):
    assert [format_repeat(f"FREQ={rule}", each) for each in ("en", "zh")] == [english, chinese]


@seeded
@given(viewpoints, distances, languages, directions)
def test_a_formatted_day_reads_back(viewpoint, distance, language, direction):
    today = viewpoint.now.date()
    text = format_day(today + distance, today, language)
    assert read_back(text, viewpoint, direction).days == Period(today + distance, today + distance)


@seeded
@given(viewpoints, distances, st.integers(0, 23), st.integers(0, 59), languages, directions)
def test_a_formatted_moment_reads_back(viewpoint, distance, hour, minute, language, direction):
    moment = (viewpoint.now + distance).replace(hour=hour, minute=minute, second=0, microsecond=0)
    text = format_moment(moment, viewpoint.now.date(), language)
    assert read_back(text, viewpoint, direction).start == moment


@seeded
@given(viewpoints, distances, distances, languages, directions)
def test_a_formatted_period_reads_back(viewpoint, one, other, language, direction):
    today = viewpoint.now.date()
    period = Period(*sorted((today + one, today + other)))
    assert read_back(format_period(period, today, language), viewpoint, direction).days == period
