import pytest


@pytest.mark.parametrize(
    ("text", "first", "last", "topic"),
    [
        ("weekly report", "2027-03-08", "2027-03-14", "review"),
        ("can you make a spending report for february?", "2027-02-01", "2027-02-28", "spending"),
        ("summarize last week", "2027-03-01", "2027-03-07", "review"),
        ("need a recap from jan 3 to jan 20", "2027-01-03", "2027-01-20", "review"),
        ("写个日报", "2027-03-10", "2027-03-10", "work"),
        ("来份月报", "2027-03-01", "2027-03-31", "review"),
        ("去年的消费总结", "2026-01-01", "2026-12-31", "spending"),
    ],
)
def test_days_and_topic(talk, text, first, last, topic):
    step = talk().read(text)
    assert step.tool == "report.generate_report"
    assert (step.args["from"], step.args["to"], step.args["topic"]) == (first, last, topic)


def test_language_and_format(talk):
    user = talk()
    assert user.read("英文周报").args["language"] == "en"
    assert user.read("last month's spending report as pdf").args["format"] == "pdf"
    user.say("weekly report")
    step = user.read("把报告导出成网页")
    assert (step.tool, step.args["format"]) == ("report.export_report", "html")


def test_the_users_own_report_writing_belongs_to_the_calendar(talk):
    user = talk()
    for text in (
        "明天3点提醒我写周报",
        "remind me to write the report at 5pm",
        "每周五下午3点写周报",
        "report due friday",
        "remind me every friday to generate the report",
    ):
        assert user.read(text).tool == "calendar.create_event", text


def test_schedules(talk):
    user = talk()
    for text, expected in {
        "send me a work report every friday at 5pm": ["work", "week", 5, "17:00:00"],
        "I want a spending report every month": ["spending", "month", 1, "16:00:00"],
        "每月最后一天晚上8点自动生成支出报告": ["spending", "month", 31, "20:00:00"],
    }.items():
        assert list(user.read(text).args["start"].values()) == expected
    assert user.read("send me a report every other monday").status == "refused"


def test_stopping_takes_only_the_kind_that_is_named(talk):
    user = talk()
    user.say("每周五下午给我生成周报")
    user.say("I want a spending report every month")
    (step,) = user.say("取消定时周报").steps
    assert [each["topic"] for each in step.result["scheduled"]] == ["spending"]
    assert user.read("stop the daily report").status == "refused"
    assert user.say("有哪些定时报告").reply.startswith("支出报告")


def test_the_latest_report_is_deleted_on_a_yes(talk):
    user = talk()
    user.say("weekly report")
    assert user.say("delete the last report").reply.startswith("Delete: Weekly review")
    user.say("yes")
    assert user.call("report.list_reports")["reports"] == []
