"""Whole sentences, through splitting, routing and the tools."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retinue.messages import Request

RECORD, EVENT, NOTE = "ledger.record_transaction", "calendar.create_event", "notes.create_note"
QUERY, AGENDA, CHAT = "ledger.query_transactions", "calendar.list_events", "general.chat"


@pytest.mark.parametrize(
    ("language", "text", "currency"),
    [("zh", "今天午饭花了 35 块", "CNY"), ("en", "I spent 35 on lunch today", "USD")],
)
def test_a_sentence_becomes_a_record(talk, language, text, currency):
    user = talk(language)
    assert [step.status for step in user.say(text).steps] == ["done"]
    (row,) = user.call(QUERY, {"from": "2027-03-10", "to": "2027-03-10"})["transactions"]
    assert (row["amount"], row["currency"], row["category"]) == ("35.00", currency, "food")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "帮我看看这周花了多少钱，顺便提醒我明天上午十点有个会"),
        ("en", "how much did I spend this week, and remind me about a meeting tomorrow at 10am"),
    ],
)
def test_one_part_is_answered_and_the_other_scheduled(talk, language, text):
    user = talk(language)
    user.say("lunch 35")
    reply = user.say(text)
    assert [(step.tool, step.status) for step in reply.steps] == [(QUERY, "done"), (EVENT, "done")]
    assert "35.00" in reply.reply
    events = user.call("calendar.list_events", {"from": "2027-03-11", "to": "2027-03-11"})["events"]
    assert [event["start"][:16] for event in events] == ["2027-03-11T10:00"]


@pytest.mark.parametrize(
    ("language", "text"),
    [("zh", "把这个月的支出整理成周报"), ("en", "turn this month's spending into a weekly report")],
)
def test_the_ledger_supplies_what_the_report_agent_writes(talk, language, text):
    user = talk(language)
    user.say("lunch 35")
    (step,) = user.say(text).steps
    assert (step.args["from"], step.args["to"]) == ("2027-03-01", "2027-03-31")
    assert "35.00" in Path(step.result["path"]).read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("午饭35，明天3点提醒我交周报", [RECORD, EVENT]),
        ("午饭35 明天3点提醒我交周报", [RECORD, EVENT]),
        ("午饭35明天3点提醒我交周报", [RECORD, EVENT]),
        ("午饭35，明天3点，提醒我交周报", [RECORD, EVENT]),
        ("早饭8块，打车23，咖啡18.5", [RECORD] * 3),
        ("中午吃了碗面，花了22", [RECORD]),
        ("买了个鼠标，京东129", [RECORD]),
        ("周五和老王吃饭，晚上7点", [EVENT]),
        ("明天下午3点开会，提前10分钟提醒我", [EVENT]),
        ("地铁4；笔记：午饭35，明天3点开会", [RECORD, NOTE]),
        ("bagel 4 remind me to call mum at 6pm", [RECORD, EVENT]),
        ("parking 9 and dentist friday 10am", [RECORD, EVENT]),
        ("remind me to buy eggs and call the dentist tomorrow at 9am", [EVENT]),
        ("note: lunch 12, then gym at 6pm", [NOTE]),
        ("book a massage friday at 9 a.m. and show me what I have today", [EVENT, AGENDA]),
        ("paid 1,200 for rent", [RECORD]),
        ("taxi 14 but remind me to claim it on friday", [RECORD, EVENT]),
        ("remind me at 5 to buy bread but not rye", [EVENT]),
        ("the kettle was 90 but I paid 60 with a coupon", [RECORD]),
        ("dim sum 31", [RECORD]),
        ("新建一个待办，周五前换滤芯", [EVENT]),
        ("did I hand in the report", [CHAT]),
    ],
)
def test_splitting(talk, text, tools):
    steps = talk("zh").say(text, dry_run=True).steps
    assert [(step.tool, step.status) for step in steps] == [(tool, "planned") for tool in tools]


def test_later_clauses_share_the_day(talk):
    steps = talk().say("yesterday lunch 12, taxi 20").steps
    assert [step.args["date"] for step in steps] == ["2027-03-09"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "I didn't spend 40 on dinner",
        "wish I could buy a bike for 900",
        "is 18 too much for lunch?",
        "想买个耳机，京东1299",
        "明天下午3点不用提醒我",
        "这杯咖啡38贵不贵",
        "今天没花钱",
    ],
)
def test_what_states_nothing_writes_nothing(talk, text):
    assert not [s for s in talk().say(text).steps if s.writes and s.status != "refused"]


def test_a_dry_run_leaves_nothing_behind(talk):
    user = talk()
    assert user.read("remind me to stretch").status == "question"
    assert user.read("lunch 12").status == "planned"
    assert "stretch" not in user.say("5pm").reply
    assert user.call(QUERY)["count"] == 0


@pytest.mark.parametrize(
    ("text", "options"),
    [("@notes lunch 12", {}), ("@笔记 lunch 12", {}), ("lunch 12", {"agent": "notes"})],
)
def test_naming_an_agent_skips_routing(talk, text, options):
    step = talk().read(text, **options)
    assert (step.tool, step.via, step.args["text"]) == (NOTE, "direct", "lunch 12")


def test_an_agent_declines_what_is_not_its_job(talk):
    (step,) = talk().say("@ledger remind me to call Sam at 5pm").steps
    assert step.status == "refused"
    assert "Ledger" in step.reply


def test_replies_come_in_the_language_of_the_sentence(talk):
    user = talk("en")
    assert "餐饮" in user.say("午饭35").reply
    assert "Food" in user.say("lunch 12").reply


def test_a_previewed_reading_is_committed_as_it_was_shown(talk):
    user, request = talk(), Request(text="remind me to stir in 20 minutes")
    plan = user.hub.preview(request)
    user.clock.set("2027-03-10T16:00:40")
    (step,) = user.hub.handle(request, previewed=plan).steps
    assert (step.status, step.args) == ("done", plan.reply.steps[0].args)


PIECES = [
    *[
        "午饭",
        "打车",
        "提醒我",
        "明天",
        "3点",
        "每周",
        "删除",
        "改成",
        "块",
        "笔记：",
        "撤销",
        "多少",
        "，",
        "。",
        "不",
        "2月30号",
        "¥",
        "万",
    ],
    *("lunch ", "remind me ", "at 7 ", "every ", "delete ", "12.50 ", " and ", "$", "note: ", "0"),
    *("99999999999999999999", "in ", " years ", "report ", "\n", "{", "%", "'", '"', "\0"),
]


@settings(
    derandomize=True,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=8))
def test_no_text_makes_a_step_fail(shared_user, pieces):
    text = f"a {''.join(pieces)}" if not "".join(pieces).strip() else "".join(pieces)
    reply = shared_user.say(text, dry_run=True)
    assert [step.reply for step in reply.steps if step.status == "failed"] == []


@pytest.fixture
def shared_user(talk):
    return talk("zh")


@pytest.mark.parametrize("text", ["delete all my alarms and reminders", "删除所有闹钟和提醒"])
def test_two_nouns_after_one_verb_are_one_request(talk, text):
    user = talk()
    for earlier in ("alarm 7am", "remind me at 5 to nap", "dentist tomorrow 3pm", text, "yes"):
        user.say(earlier)
    left = user.call(AGENDA, {"from": "2027-03-10", "to": "2027-03-11"})["events"]
    assert [event["title"] for event in left] == ["dentist"]
