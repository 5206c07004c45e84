import pytest


@pytest.mark.parametrize(
    ("text", "answer"),
    [("bought a lamp", "30"), ("lunch 12 or 15", "the second"), ("flight 370", "yes")],
)
def test_undoing_an_answer_names_what_it_did(talk, text, answer):
    user = talk()
    user.say(text)
    receipt = user.say(answer).reply
    assert user.say("undo").reply == f"Undone: {receipt}"
