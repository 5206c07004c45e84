"""Faults of language that other assistants have had. It is Wednesday 2027-03-10 16:00."""

import pytest


def agenda(user, first, last):
    events = user.call("calendar.list_events", {"from": first, "to": last})["events"]
    return [event["start"][5:16] for event in events]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("todo: email Marcus about the decorator", "email Marcus about the decorator"),
        ("待办：买一点水果", "买一点水果"),
    ],
)
def test_no_date_is_read_out_of_a_word(talk, text, title):
    args = talk("zh").read(text).args
    assert (args["kind"], args["title"], args["start"]) == ("todo", title, None)


def test_friday_is_the_coming_one(talk):
    args = talk("zh").read("查一下周五的安排").args
    assert (args["from"], args["to"]) == ("2027-03-12", "2027-03-12")


@pytest.mark.parametrize(
    ("text", "title", "start"),
    [
        ("晚上9点提醒我吃药", "吃药", "2027-03-10T21:00"),
        ("后天上午十点讨论明年预算", "讨论明年预算", "2027-03-12T10:00"),
    ],
)
def test_the_time_and_the_title_come_apart(talk, text, title, start):
    args = talk("zh").read(text).args
    assert (args["title"], args["start"][:16]) == (title, start)


def test_a_repeat_keeps_both_days(talk):
    user = talk("zh")
    user.say("每周一周三晚上7点游泳")
    assert agenda(user, "2027-03-15", "2027-03-21") == ["03-15T19:00", "03-17T19:00"]


def test_a_repeat_keeps_both_times(talk):
    user = talk("zh")
    user.say("每天8点和20点提醒我吃药")
    assert agenda(user, "2027-03-12", "2027-03-12") == ["03-12T08:00", "03-12T20:00"]


def test_three_purchases_are_three_rows_and_one_undo(talk):
    user = talk("zh")
    user.say("早饭8块，打车23，咖啡18.5")
    found = user.call("ledger.query_transactions")
    assert (found["count"], found["totals"]["expense"]) == (3, {"CNY": "49.50"})
    user.say("撤销")
    assert user.call("ledger.query_transactions")["count"] == 0


def test_a_transfer_is_neither_income_nor_spending(talk):
    user = talk("zh")
    user.say("从招行转2000到支付宝")
    totals = user.call("ledger.query_transactions")["totals"]
    assert totals == {"expense": {}, "income": {}, "refund": {}, "transfer": {"CNY": "2000.00"}}
