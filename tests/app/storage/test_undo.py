import random
from pathlib import Path

import pytest

from retinue.storage import database

MARCH = {"from": "2027-03-01", "to": "2027-03-31"}


def everything(user):
    return (
        user.call("ledger.query_transactions", MARCH),
        user.call("calendar.list_events", MARCH),
        {path.name: path.read_text("utf-8") for path in user.hub.home.path.glob("notes/*")},
        user.hub.settings,
    )


def test_undo_has_many_levels_covers_every_agent_and_survives_a_restart(talk):
    user, states = talk(), []
    for text in [
        "breakfast 8, taxi 23, coffee 18.5",
        "dentist friday 10am",
        "make it 11am",
        "note: the spare key is under the pot",
        "set a food budget of 400 a month",
        "my week starts on sunday",
        "delete the taxi",
    ]:
        states.append(everything(user))
        assert {step.status for step in user.say(text).steps} == {"done"}, text
        assert everything(user) != states[-1]
    user.hub.close()

    user = talk(home=user.hub.home)
    latest = everything(user)
    for state in reversed(states):
        assert user.say("undo").steps[0].status == "done"
        assert everything(user) == state
    assert user.say("undo").steps[0].status == "refused"
    for state in [*states[1:], latest]:
        assert user.say("redo").steps[0].status == "done"
        assert everything(user) == state
    assert user.say("redo").steps[0].status == "refused"


def test_undo_and_redo_in_any_order_walk_along_one_history(talk):
    user, dice = talk(), random.Random(11)
    past, future = [everything(user)], []
    for n in range(60):
        text = dice.choice(["undo", "undo", "redo", "redo", f"taxi {n + 5}", f"note: idea {n}"])
        if not user.say(text).wrote:
            assert not {"undo": past[1:], "redo": future}[text]
        elif text == "undo":
            future.append(past.pop())
        elif text == "redo":
            past.append(future.pop())
        else:
            past, future = [*past, everything(user)], []
        assert everything(user) == past[-1]


@pytest.mark.parametrize("wish", ["bring it back", "恢复"])
@pytest.mark.parametrize("before", [["undo"], ["delete it"], []])
def test_bringing_back_never_takes_anything_away(talk, before, wish):
    user = talk()
    for text in ["lunch 12", "taxi 20", *before, wish]:
        user.say(text)
    assert everything(user)[0]["count"] == 2


def test_redo_overwrites_nothing(talk):
    user = talk()
    note = Path(user.say("note: first draft").steps[0].result["path"])
    user.say("undo")
    note.write_text("written by hand")
    assert user.say("redo").steps[0].status == "refused"
    assert note.read_text() == "written by hand"


def test_undo_leaves_another_clients_write(talk):
    user = talk()
    user.say("lunch 12")
    user.say("taxi 20", client="cli")
    user.say("undo")
    assert [row["note"] for row in everything(user)[0]["transactions"]] == ["taxi"]


def test_undo_asks_when_the_file_has_changed_since(talk):
    user = talk()
    note = Path(user.say("note: first draft").steps[0].result["path"])
    note.write_text("second draft")
    assert user.attempt("hub.undo").status == "refused"
    assert user.say("undo").steps[0].status == "confirm"
    assert note.read_text() == "second draft"
    assert user.say("yes").steps[0].status == "done"
    assert not note.exists()


def test_undo_asks_when_another_client_has_changed_the_row(talk):
    user = talk()
    row = user.say("lunch 12").steps[0].result["id"]
    user.call("ledger.update_transaction", {"id": row, "amount": "15"}, client="cli")
    assert user.say("undo").steps[0].status == "confirm"


def test_a_retried_request_writes_once(talk):
    user = talk()
    assert user.say("lunch 12", id="same") == user.say("lunch 12", id="same")
    assert everything(user)[0]["count"] == 1


def test_a_note_committed_but_not_yet_written_appears_at_the_next_start(talk, monkeypatch):
    user = talk()

    def crash(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(database, "apply_change", crash)
        with pytest.raises(KeyboardInterrupt):
            user.say("note: the spare key is under the pot")
    assert not list(user.hub.home.path.glob("notes/*"))
    (text,) = everything(talk(home=user.hub.home))[2].values()
    assert "spare key" in text


def test_two_notes_of_one_name_are_both_kept(talk):
    user = talk()
    for _ in range(2):
        user.say("note: same words")
    assert len(everything(user)[2]) == 2


def test_a_yes_undoes_only_what_was_asked_about(talk):
    user = talk()
    Path(user.say("note: first draft").steps[0].result["path"]).write_text("second draft")
    assert user.say("undo").steps[0].status == "confirm"
    user.say("rent 1200", conversation="elsewhere")
    assert user.say("yes").steps[0].status == "refused"
    assert everything(user)[0]["count"] == 1


def test_an_id_used_for_another_request_is_an_error(talk):
    user = talk()
    user.say("lunch 12", id="same")
    assert user.say("taxi 20", id="same").steps[0].status == "failed"


def test_a_sentence_that_also_reads_can_be_undone(talk):
    user = talk()
    assert len(user.say("lunch 12, then how much did I spend today?").steps) == 2
    user.say("undo")
    assert everything(user)[0]["count"] == 0


def test_any_one_request_can_be_undone_out_of_turn(talk):
    user = talk()
    row = user.say("lunch 12", id="first", client="cli").steps[0].result["id"]
    user.say("taxi 20")
    user.call("ledger.update_transaction", {"id": row, "amount": "15"})
    wish = {"request": "first", "out_of_turn": True}
    assert user.attempt("hub.undo", wish).status == "question"
    assert user.say("1").steps[0].status == "done"
    assert [row["note"] for row in everything(user)[0]["transactions"]] == ["taxi"]
    assert user.attempt("hub.undo", wish).status == "refused"
