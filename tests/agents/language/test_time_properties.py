import cProfile
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.language.text import Span
from retinue_agents.language.time import Viewpoint, format_repeat, read_time, time_spans
from retinue_agents.language.time.vocabulary import vocabulary

ZONE = ZoneInfo("America/New_York")
VIEWPOINT = Viewpoint(datetime(2027, 3, 10, 16, tzinfo=ZONE))

# One word of each kind, so that the many names of months and zones do not crowd out the rest.
kinds = {tuple(tags): word for word, tags in vocabulary().words.items()}
words = st.sampled_from([*kinds.values(), "tonight", "除夕", "daily", "week", "day", "hour"])
numbers = st.sampled_from(["0", "1", "2", "12", "29", "31", "45", "930", "2027", "9999", "十五"])
pieces = st.tuples(words | numbers, st.sampled_from(["", " ", " "])).map("".join)
texts = st.lists(pieces, max_size=8).map("".join) | st.text(max_size=30)
nows = st.datetimes(datetime(2020, 1, 1), datetime(2060, 1, 1), timezones=st.just(ZONE))


@settings(derandomize=True, deadline=None, max_examples=600)
@given(texts, nows, st.sampled_from(["past", "future"]))
def test_any_text_gives_a_sound_reading(text, now, direction):
    reading = read_time(text, Viewpoint(now), direction)
    for spans in (reading.spans, time_spans(text)):
        assert all(0 <= start < end <= len(text) for start, end in spans)
        assert all(left.end <= right.start for left, right in pairwise(spans))
    for when in reading.whens:
        assert when.days.first <= when.days.last
        assert when.end is None or when.start < when.end
        if when.rrule:
            first = datetime.combine(when.days.first, datetime.min.time())
            assert when.zone or rrulestr(when.rrule, dtstart=first)[0] == first
            assert "FREQ" not in format_repeat(when.rrule, "zh")


def calls_to_read(text):
    with cProfile.Profile() as profile:
        read_time(text, VIEWPOINT, "future")
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize(
    "piece", ["1 ", "1-", "一", "周一", "mon and ", "3pm to ", "mon day after ", "at 3 x ", "每"]
)
def test_work_grows_linearly(piece):
    calls_to_read("warm up at 3")
    short, medium, long = (calls_to_read(piece * times + "may 5") for times in (30, 60, 120))
    assert long - medium <= 2.2 * (medium - short)


@pytest.mark.parametrize("holiday", sorted(vocabulary().holidays))
def test_every_holiday_is_one_time(holiday):
    reading = read_time(holiday, VIEWPOINT, "future")
    assert (len(reading.whens), reading.problem) == (1, None)
    assert reading.spans == (Span(0, len(holiday)),)
