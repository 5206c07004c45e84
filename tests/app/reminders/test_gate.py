from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from retinue.reminders.bell import ring_due
from retinue.reminders.gate import tell_news
from retinue_agents.kit import Finding


@pytest.fixture
def news():
    return []


@pytest.fixture
def user(talk, news):
    """The calendar finds whatever is put in `news`."""
    user = talk()
    everyone = user.hub.roster.everyone
    everyone[:] = [replace(user.hub.roster.agent("calendar"), findings=lambda _: news)]
    return user


def finding(kind, fact, **more):
    return Finding(kind, str(fact), f"{kind} {fact}", f"because of {kind}", **more)


def told_at(user, wall_time):
    user.clock.set(wall_time)
    notices = []
    tell_news(user.hub, notices.append)
    return notices


def test_what_coincides_is_one_notice_that_says_why_and_comes_once(user, news):
    news += [finding("brief", 1), finding("conflict", 1)]
    assert told_at(user, "2027-03-10T22:00") == told_at(user, "2027-03-11T07:59") == []
    (notice,) = told_at(user, "2027-03-11T08:00")
    assert notice.title == "Morning brief · Clash ahead"
    assert "conflict 1\nWhy: because of conflict" in notice.body
    assert told_at(user, "2027-03-11T12:00") == told_at(user, "2027-04-11T12:00") == []


def test_a_kind_is_turned_off_from_its_notice(user, news):
    news += [finding("brief", 1), finding("conflict", 1)]
    told_at(user, "2027-03-11T09:00")[0].actions[0].act()
    news += [finding("brief", 2), finding("conflict", 2)]
    assert [notice.title for notice in told_at(user, "2027-03-12T09:00")] == ["Clash ahead"]


@pytest.mark.parametrize(
    ("reaction", "expected", "days"),
    [
        ("dismissed", False, [1, 2, 3, 5, 9, 17]),
        ("opened", False, range(1, 21)),
        ("dismissed", True, range(1, 21)),
    ],
)
def test_a_kind_that_is_always_dismissed_backs_off(user, news, reaction, expected, days):
    told = []
    for day in range(1, 21):
        news[:] = [finding("brief", day, expected=expected)]
        for notice in told_at(user, f"2027-04-{day:02}T09:00"):
            getattr(notice, reaction)()
            told.append(day)
    assert told == list(days)


def test_a_busy_month_keeps_to_the_limit_and_loses_nothing(user, news):
    chance, told, bodies = Random(0), Counter(), []
    for _ in range(30 * 8):
        user.clock.now += timedelta(hours=3)
        if chance.random() < 0.6:
            news.append(
                finding(f"k{len(news) % 9}", f"<{len(news)}>", expected=chance.random() < 0.2)
            )
        for notice in told_at(user, f"{user.clock.now:%Y-%m-%dT%H:%M}"):
            assert 8 <= user.clock.now.hour < 22
            told[user.clock.now.date()] += 1
            bodies.append(notice.body)
    assert max(told.values()) == 3
    assert all("".join(bodies).count(each.fact) == 1 for each in news[:-8])


def test_reminders_pass_by_quiet_hours_and_a_pause(user, news):
    news.append(finding("brief", 1))
    user.call("hub.set_preference", {"notices": {"paused": True}})
    user.call(
        "calendar.create_event", {"kind": "reminder", "title": "x", "start": "2027-03-10T23:00"}
    )
    rung = told_at(user, "2027-03-10T17:00") + told_at(user, "2027-03-10T23:00")
    ring_due(user.hub, rung.append)
    assert [notice.title for notice in rung] == ["x"]


def test_a_quiet_month_sends_nothing(talk):
    user = talk()
    user.say("lunch 12.50")
    user.say("todo: buy stamps")
    for _ in range(31 * 2):
        user.clock.now += timedelta(hours=13)
        tell_news(user.hub, pytest.fail)
        ring_due(user.hub, pytest.fail)
