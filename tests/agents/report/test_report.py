from pathlib import Path

import pytest

WEEK = {"from": "2027-03-08", "to": "2027-03-14"}


@pytest.mark.parametrize(
    ("text", "first", "last", "topic"),
    [
        ("weekly report", "2027-03-08", "2027-03-14", "review"),
        ("can you make a spending report for february?", "2027-02-01", "2027-02-28", "spending"),
        ("summarize last week", "2027-03-01", "2027-03-07", "review"),
        ("写个日报", "2027-03-10", "2027-03-10", "work"),
        ("来份月报", "2027-03-01", "2027-03-31", "review"),
        ("去年的消费总结", "2026-01-01", "2026-12-31", "spending"),
    ],
)
def test_reading(talk, text, first, last, topic):
    step = talk().read(text)
    assert step.tool == "report.generate_report"
    assert (step.args["from"], step.args["to"], step.args["topic"]) == (first, last, topic)


@pytest.mark.parametrize("text", ["明天3点提醒我写周报", "remind me to write the report at 5pm"])
def test_a_reminder_about_a_report_is_a_reminder(talk, text):
    assert talk().read(text).tool == "calendar.create_event"


def test_figures_come_from_the_other_agents_and_currencies_stay_apart(talk):
    user = talk()
    user.say("lunch 30, taxi 10, ramen 980 JPY, dentist friday 10am")
    markdown = user.call("report.generate_report", WEEK)["markdown"]
    assert "**$40.00**" in markdown
    assert "| Food | $30.00 | 75% | 1 |" in markdown
    assert "980 | 100% | 1 |" in markdown
    assert "dentist · Fri, Mar 12 10:00" in markdown
    assert "$" not in user.call("report.generate_report", WEEK | {"topic": "work"})["markdown"]


def test_the_users_text_stays_text(talk):
    user = talk()
    user.call("calendar.create_event", {"title": "![x](a.png) <b>", "start": "2027-03-12T10:00"})
    assert r"!\[x\](a.png) \<b\>" in user.call("report.generate_report", WEEK)["markdown"]


def test_a_second_report_leaves_the_first_as_the_user_edited_it(talk):
    user = talk()
    first = Path(user.call("report.generate_report", WEEK)["path"])
    first.write_text("# Mine")
    user.call("report.generate_report", WEEK)
    titles = {report["title"] for report in user.call("report.list_reports")["reports"]}
    assert titles == {"Mine", "Weekly review · Mar 8 – 14, 2027"}
