"""China's calendar, changes from now on, free slots, and summing up."""

from datetime import datetime, timedelta
from itertools import islice
from random import Random

import pytest
from dateutil.rrule import rrulestr

from retinue_agents.calendar.repeats import starts_from
from retinue_agents.language.time.repeats import WEEKDAY_CODES

MAY_WEEK = "2027-05-03", "2027-05-09"


@pytest.mark.parametrize(("region", "days"), [("CN", [6, 7, 8]), ("SG", [3, 4, 5, 6, 7])])
def test_workdays_follow_holidays_and_make_up_days_in_china(talk, agenda, region, days):
    user = talk("zh")
    user.call("hub.set_preference", {"calendar": {"region": region}})
    user.say("工作日早上7点叫我起床")
    user.say("改到7点半")
    assert agenda(user, *MAY_WEEK) == [f"起床 05-{day:02}T07:30" for day in days]


def test_a_workday_alarm_set_before_a_make_up_day_rings_on_it(talk):
    user = talk("zh")
    user.clock.set("2027-05-07T12:00")
    assert user.read("工作日早上7点叫我起床").args["start"] == "2027-05-08T07:00"


def test_a_lunar_birthday_moves_through_the_years_and_a_short_month_gives_its_last(talk, agenda):
    user = talk("zh")
    user.say("每年农历八月十五提醒我给妈妈过生日")
    user.say("每年农历腊月三十提醒我贴春联")
    days = [line.split()[1][:-6] for line in agenda(user, "2027-03-10", "2030-03-01")]
    assert days == ["09-15", "2028-01-25", "2028-10-03", "2029-02-12", "2029-09-22", "2030-02-02"]


@pytest.mark.parametrize(
    ("sentence", "rest"),
    [
        ("move yoga to 8pm from now on", ["03-29T20:00", "04-12T20:00"]),
        ("cancel yoga from now on", []),
        ("cancel yoga from april 12 onwards", ["03-29T19:00"]),
    ],
)
def test_from_now_on_leaves_the_past_and_keeps_the_count(talk, add, agenda, sentence, rest):
    user = talk()
    yoga = add(user, "yoga", "2027-03-15T19:00", rrule="FREQ=WEEKLY;COUNT=5")
    user.call("calendar.delete_event", {"id": yoga, "occurrence": "2027-04-05"})
    user.clock.set("2027-03-25T10:00")
    before = agenda(user, last="2027-12-31")
    user.say(sentence)
    assert agenda(user, last="2027-12-31") == [*before[:2], *(f"yoga {start}" for start in rest)]
    user.say("undo")
    assert agenda(user, last="2027-12-31") == before


def test_a_clash_names_the_nearest_free_slots(talk, add):
    user = talk()
    add(user, "review", "2027-03-11T13:30", end="2027-03-11T15:00")
    add(user, "call", "2027-03-11T15:15")
    assert (
        "clashes with “review” · free at 13:00–13:30, 16:15–16:45"
        in user.say("dentist tomorrow 2pm 30m").reply
    )


def test_free_time_of_a_length_keeps_to_working_days_and_hours(talk):
    user = talk()
    user.call("hub.set_preference", {"calendar": {"work_starts": "10:00", "work_ends": "16:00"}})
    slots = user.call(
        "calendar.find_free_time", {"from": "2027-03-12", "to": "2027-03-15", "minutes": 60}
    )["slots"]
    assert slots == [
        {"start": f"2027-03-{day}T10:00", "end": f"2027-03-{day}T16:00"} for day in (12, 15)
    ]


def test_undo_survives_an_exception_whose_entry_another_client_removed(talk, add, agenda):
    user = talk()
    pills = add(user, "pills", "2027-03-11T08:00", rrule="FREQ=DAILY")
    for done in (True, False):
        user.call("calendar.update_event", {"id": pills, "occurrence": "2027-03-11", "done": done})
    user.call("calendar.delete_event", {"id": pills}, client="cli")
    user.call("hub.undo", {"force": True})
    assert agenda(user) == []


def test_a_review_counts_shared_time_once_and_todos_by_the_day_they_were_done(talk, add):
    user = talk()
    add(user, "night", "2027-03-07T23:00", end="2027-03-08T01:00")
    add(user, "a", "2027-03-09T10:00", end="2027-03-09T11:00")
    other = add(user, "b", "2027-03-09T10:30")
    user.call(
        "calendar.update_event", {"id": add(user, "old", "2027-01-05", kind="todo"), "done": True}
    )
    daily = add(user, "daily", "2027-03-01", kind="todo", rrule="FREQ=DAILY")
    user.call("calendar.update_event", {"id": daily, "occurrence": "2027-03-02", "done": True})
    add(user, "someday", kind="todo")
    week = {"from": "2027-03-08", "to": "2027-03-14"}
    review = user.call("calendar.review_period", week)
    assert review["minutes_by_day"] == {"2027-03-08": 60, "2027-03-09": 90}
    assert [
        [(each["title"], each["start"]) for each in review[name]]
        for name in ("done", "overdue", "open")
    ] == [
        [("old", "2027-01-05"), ("daily", "2027-03-02")],
        [("daily", "2027-03-09")],
        [("someday", None)],
    ]
    assert user.call("calendar.review_period", week | {"without": [other]})["minutes"] == 120


@pytest.mark.parametrize(
    ("language", "sentences", "tool", "args"),
    [
        ("zh", ["这个星期有什么安排", "那下个星期呢"], "list_events", {"from": "2027-03-15"}),
        (
            "en",
            ["am i free tomorrow afternoon", "what about friday?"],
            "find_free_time",
            {"from": "2027-03-12", "earliest": "12:00:00"},
        ),
        (
            "en",
            ["Tokyo april 3 to april 8"],
            "create_event",
            {"title": "Tokyo", "end": "2027-04-08"},
        ),
        ("zh", ["周六晚上7点和老同学聚餐", "帮我把周六跟同学吃饭那个取消掉"], "delete_event", {}),
        ("zh", ["把/data/课 表.ics导入日历"], "import_file", {"path": "/data/课 表.ics"}),
        ("en", ["link /data/work cal as a calendar"], "link_calendar", {"path": "/data/work cal"}),
    ],
)
def test_sentences(talk, language, sentences, tool, args):
    user = talk(language)
    for sentence in sentences[:-1]:
        user.say(sentence)
    step = user.read(sentences[-1])
    assert (step.tool, step.via) == (f"calendar.{tool}", "rule")
    assert step.status in ("planned", "confirm")
    assert args.items() <= step.args.items()


def test_the_quick_walks_agree_with_dateutil():
    chance = Random(0)
    for _ in range(300):
        rule = (
            f"FREQ={chance.choice(['WEEKLY', 'MONTHLY', 'YEARLY'])};INTERVAL={chance.randint(1, 4)}"
        )
        if "WEEKLY" in rule:
            days = ",".join(chance.sample(WEEKDAY_CODES, 2))
            rule += f";WKST={chance.choice(WEEKDAY_CODES)};BYDAY={days}"
        theirs = rrulestr(rule, dtstart=datetime(2020, 1, 1, 9) + timedelta(chance.randrange(800)))
        since = theirs[0] + timedelta(chance.randrange(3000))
        ours = starts_from(rule, theirs[0], None, since)
        assert list(islice(ours, 5)) == list(theirs.xafter(since, 5, inc=True)), rule
