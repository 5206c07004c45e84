import pytest


@pytest.mark.parametrize(
    ("note", "question", "other"),
    [
        ("note: office wifi password is fern42", "what's the wifi password?", "what is a password"),
        ("笔记：公司wifi密码是fern42", "公司wifi密码是多少", "银行密码是多少"),
    ],
)
def test_a_note_answers_only_if_it_holds_the_whole_subject(talk, note, question, other):
    user = talk("en")
    user.say(note)
    assert "fern42" in user.say(question).reply
    assert "fern42" not in user.say(f"{other} manager?").reply


def test_chat_goes_on_while_the_notes_are_out_of_reach(talk, tmp_path):
    user = talk("en")
    (folder := tmp_path / "vault").mkdir()
    user.call("hub.set_preference", {"notes": {"folder": str(folder)}})
    folder.rmdir()
    assert user.say("who painted the Night Watch?").steps[0].status == "done"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [("what time is it", "Wed 10 Mar 16:00"), ("今天几号", "3月10日"), ("thanks!", "Any time")],
)
def test_what_needs_no_model_does_not_ask_for_one(talk, sentence, expected):
    reply = talk("en").say(sentence).reply
    assert expected in reply
    assert "models pull" not in reply
