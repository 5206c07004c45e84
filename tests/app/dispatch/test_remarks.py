"""Requests that come with remarks, background or small talk around them."""

import cProfile

import pytest

from retinue_agents.language.small_talk import content_words, trimmed

RECORD, EVENT, NOTE = "ledger.record_transaction", "calendar.create_event", "notes.create_note"


def amounts(user):
    return [row["amount"] for row in user.call("ledger.query_transactions")["transactions"]]


@pytest.mark.parametrize(
    ("language", "first", "correction"),
    [
        ("en", "lunch 45", "oops, fat fingers, it was 54"),
        ("zh", "午饭45", "看了眼账单，其实是54"),
        ("zh", "午饭45", "哎呀，手滑了，是54"),
    ],
)
def test_a_correction_is_read_through_its_asides(talk, language, first, correction):
    user = talk(language)
    user.say(first)
    user.say(correction)
    assert amounts(user) == ["54.00"]


@pytest.mark.parametrize("answer", ["um, 18 I think", "oh right, 18", "18 thanks"])
def test_an_answer_is_read_through_small_talk(talk, answer):
    user = talk()
    assert user.say("paid for parking").steps[0].status == "question"
    user.say(answer)
    assert amounts(user) == ["18.00"]


def test_a_request_may_follow_some_background(talk):
    step = talk().read("AC never stops. Paid the power bill, 380")
    assert (step.tool, step.status, step.args["amount"]) == (RECORD, "planned", "380.00")


@pytest.mark.parametrize("text", ["if I go, paid parking is 20", "要是去的话，停车花了20"])
def test_a_condition_is_no_background(talk, text):
    assert not talk().read(text).writes


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("note: the boiler is under warranty, also remind me to pay rent at 6pm", [NOTE, EVENT]),
        ("笔记：锅炉还在保修期，另外提醒我晚上6点交房租", [NOTE, EVENT]),
        ("note: the boiler is under warranty, also it hums", [NOTE]),
    ],
)
def test_only_a_reminder_after_also_ends_a_note(talk, text, tools):
    assert [step.tool for step in talk().say(text, dry_run=True).steps] == tools


def test_small_talk_is_trimmed_from_the_ends_alone():
    assert trimmed("oh ok, the Blue Door please") == "Blue Door"
    assert content_words("hmmm ok thanks") == []


@pytest.mark.parametrize("piece", ["1 ", "午饭35，", "remind me ", "$1, ", "删除把", "at 7 "])
def test_the_work_for_a_sentence_grows_linearly(talk, piece):
    user = talk()

    def calls(times):
        with cProfile.Profile() as profile:
            user.say(f"{piece * times}x{times}", dry_run=True)
        return sum(entry.callcount for entry in profile.getstats())

    calls(91)  # whatever is loaded on first use
    assert calls(180) <= 2.5 * calls(90)
