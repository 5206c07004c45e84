"""A question, and the sentence after it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

TODAY = {"from": "2027-03-10", "to": "2027-03-10"}


@pytest.mark.parametrize(
    ("language", "first", "answer", "expected"),
    [
        ("en", "remind me to water the ferns", "tomorrow at 8am", {"start": "2027-03-11T08:00"}),
        ("en", "remind me to water the ferns", "6", {"start": "2027-03-10T18:00"}),
        (
            "zh",
            "提醒我交周报",
            "那就周五下午3点吧",
            {"start": "2027-03-12T15:00", "title": "交周报"},
        ),
        ("zh", "2月30号下午3点看牙", "3月20号下午3点", {"start": "2027-03-20T15:00"}),
        ("en", "remind me at 6pm", "feed the cat", {"title": "feed the cat"}),
        ("en", "bought groceries", "it was 42.10", {"amount": "42.10", "category": "groceries"}),
        ("zh", "记一笔打车", "23", {"amount": "23.00", "category": "transport"}),
        ("en", "ramen ¥980", "yen", {"amount": "980", "currency": "JPY"}),
    ],
)
def test_the_next_sentence_answers(talk, language, first, answer, expected):
    user = talk(language)
    assert [step.status for step in user.say(first).steps] == ["question"]
    (step,) = user.say(answer).steps
    assert step.status == "done"
    assert {key: step.args[key][:16] for key in expected} == expected


def test_the_other_parts_of_the_sentence_go_ahead(talk):
    user = talk("zh")
    assert [step.status for step in user.say("午饭35，提醒我交周报").steps] == ["done", "question"]
    assert [step.status for step in user.say("明天3点").steps] == ["done"]
    assert user.call("ledger.query_transactions", TODAY)["count"] == 1


def test_a_question_lapses_when_the_next_sentence_stands_alone(talk):
    user = talk()
    user.say("bought groceries")
    assert user.say("coffee 4").steps[0].args["category"] == "food"
    user.say("42")
    rows = user.call("ledger.query_transactions", TODAY)["transactions"]
    assert "groceries" not in [row["category"] for row in rows]


def test_a_question_lapses_after_ten_idle_minutes(talk):
    user = talk()
    user.say("remind me to water the ferns")
    assert "ferns" not in user.say("6pm", now="2027-03-10T16:11").reply


def test_conversations_are_apart(talk):
    user = talk()
    user.say("remind me to water the ferns", conversation="one")
    assert "ferns" not in user.say("6pm", conversation="other").reply
    assert "ferns" in user.say("6pm", conversation="one").reply


@pytest.mark.parametrize("answer", ["2", "the second one", "第二个", "last"])
def test_one_of_several_records_is_chosen(talk, answer):
    user = talk()
    user.say("coffee 3, coffee 7")
    (asked,) = user.say("delete the coffee", now="2027-03-10T17:00").steps
    assert (asked.status, len(asked.choices)) == ("question", 2)
    assert user.say(answer, now="2027-03-10T17:00").steps[0].status == "done"
    (left,) = user.call("ledger.query_transactions", TODAY)["transactions"]
    assert left["amount"] in asked.choices[0]


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("好的", 0), ("no", 2), ("lunch 9", 2)])
def test_changing_many_needs_a_yes(talk, answer, left):
    user = talk()
    user.say("dentist tomorrow 9am; team meeting tomorrow 2pm")
    assert user.say("clear my calendar tomorrow").steps[0].status == "confirm"
    user.say(answer)
    tomorrow = {"from": "2027-03-11", "to": "2027-03-11"}
    assert user.call("calendar.list_events", tomorrow)["count"] == left


def notes_left(user):
    found = user.call("ledger.query_transactions", TODAY)["transactions"]
    return sorted(f"{row['note']} {row['amount']}" for row in found)


@pytest.mark.parametrize(
    "answer",
    [
        "ok?",
        "ok let me think",
        "ok, hang on",
        "yes but keep one",
        "是吗",
        "好像是",
        "还是先想想",
        "好，我看看",
    ],
)
def test_a_doubt_is_no_yes(talk, answer):
    user = talk()
    for text in ("tea 3, tea 7", "delete all tea", answer):
        user.say(text)
    assert len(notes_left(user)) == 2


@pytest.mark.parametrize(
    "answers",
    [
        ["yep I'm sure, thanks!"],
        ["yeah that's what I meant"],
        ["yes, they were duplicates"],
        ["嗯嗯，都删了吧"],
        ["hmm", "yes"],
    ],
)
def test_a_yes_among_other_words(talk, answers):
    user = talk()
    for text in ("tea 3, tea 7", "delete all tea", *answers):
        user.say(text)
    assert notes_left(user) == []


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("not the 7 dollar one", ["tea 7.00"]),
        ("不是第一个", ["tea 7.00"]),
        ("不是第二个，是第一个", ["tea 3.00"]),
        ("both", []),
        ("两个都删", []),
        ("neither", ["tea 3.00", "tea 7.00"]),
        ("the first, and taxi 20", ["taxi 20.00", "tea 3.00"]),
    ],
)
def test_choosing_among_records(talk, answer, left):
    user = talk()
    for text in ("tea 3, tea 7", "delete the tea", answer):
        user.say(text)
    assert notes_left(user) == left


def test_an_answer_may_go_on_with_a_new_request(talk):
    user = talk()
    user.say("bought groceries")
    paid, planned = user.say("40, and remind me to cook at 6").steps
    assert (paid.args["amount"], planned.args["title"]) == ("40.00", "cook")


def test_two_answers_at_once_write_once(talk):
    user = talk()
    user.say("bought groceries")
    with ThreadPoolExecutor() as pool:
        list(pool.map(user.say, ["12"] * 4))
    assert user.call("ledger.query_transactions", TODAY)["count"] == 1


@pytest.mark.parametrize(
    ("answer", "cancelled"),
    [
        ("the friday one", "15:00"),
        ("tomorrow's", "09:00"),
        ("the 9am", "09:00"),
        ("下午那个", "15:00"),
    ],
)
def test_a_choice_is_named_by_its_time(talk, answer, cancelled):
    user = talk()
    user.say("dentist tomorrow 9am; dentist friday 3pm")
    assert user.say("cancel the dentist").steps[0].status == "question"
    (step,) = user.say(answer).steps
    assert step.status == "done"
    assert cancelled in step.reply
