from datetime import date, datetime, time

import pytest

from retinue.chores import Chores
from retinue.reminders.gate import tell_news
from retinue_agents.report.scheduling import covered, last_and_next
from retinue_agents.report.settings import Schedule


def wake(me, moment):
    """The titles on the shelf and the report agent's news, after a round in the background."""
    me.user.clock.set(moment)
    hub = me.user.hub
    Chores(hub).do_due()
    news = hub.each_agent(lambda a, context: a.findings(context) if a.name == "report" else ())
    reports = hub.look("report.list_reports", {})["reports"]
    return [report["title"] for report in reports], [finding for _, finding in news]


def test_a_report_comes_once_even_after_weeks_asleep(author):
    me = author()
    me.call("report.schedule_report", {"start": {"topic": "work"}})
    assert wake(me, "2027-03-12T15:59") == ([], [])

    titles, (news,) = wake(me, "2027-03-29T09:00")
    assert titles == ["Weekly work report · Mar 22 – 28, 2027"]
    assert titles[0] in news.text

    (path,) = me.folder.glob("*.md")
    path.unlink()
    assert wake(me, "2027-03-29T09:01") == ([], [news])  # the same fact, which is told once

    titles, (later,) = wake(me, "2027-04-02T16:00")
    assert len(titles) == 1
    assert later.fact != news.fact


def test_it_arrives_as_one_notice(author):
    me, notices = author(), []
    me.call("report.schedule_report", {"start": {}})
    for moment in ("2027-03-12T12:00", "2027-03-13T10:00", "2027-03-13T10:01", "2027-03-14T12:00"):
        wake(me, moment)
        tell_news(me.user.hub, notices.append)
    (notice,) = notices
    assert "Weekly review · Mar 8 – 14, 2027" in notice.body


def test_friday_afternoon_is_offered_and_not_imposed(author):
    me = author()
    assert wake(me, "2027-03-12T16:30") == ([], [])
    for _ in range(5):
        me.spend(5)
    titles, (offer,) = wake(me, "2027-03-12T16:31")
    assert (titles, offer.kind) == ([], "report_offer")
    assert wake(me, "2027-03-13T16:30") == ([], [])


def test_undo_takes_a_schedule_back(author):
    me = author()
    me.user.say("send me a work report every friday at 5pm")
    me.call("hub.undo")
    assert wake(me, "2027-03-13T09:00") == ([], [])


@pytest.mark.parametrize(
    ("schedule", "first", "last"),
    [
        (Schedule(day=1), "2027-03-01", "2027-03-07"),
        (Schedule(every="month", day=1), "2027-02-01", "2027-02-28"),
        (Schedule(every="month", day=31), "2027-02-01", "2027-02-28"),
        (Schedule(every="day", at=time(8)), "2027-03-09", "2027-03-09"),
        (Schedule(every="day", at=time(15)), "2027-03-10", "2027-03-10"),
    ],
)
def test_which_days_the_latest_report_covers(schedule, first, last):
    due, _ = last_and_next(schedule, datetime(2027, 3, 10, 16))
    period = covered(schedule, due.date(), 0)
    assert (period.first, period.last) == (date.fromisoformat(first), date.fromisoformat(last))
