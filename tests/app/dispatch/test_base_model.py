"""The base model's place in the hub, on real llama.cpp unless an answer must be particular."""

import pytest

from retinue.messages import Request
from retinue.storage.trace import recent_requests
from retinue_models.embedded import EmbeddedModel
from retinue_models.messages import Choice

TODAY = {"from": "2027-03-10", "to": "2027-03-10"}


@pytest.fixture
def user(talk, small_model, monkeypatch):
    user = talk()
    monkeypatch.setenv("RETINUE_MODEL", str(small_model))
    return user


def test_with_no_model_the_reply_says_how_to_get_one(talk):
    (step,) = talk().say("why is the sky blue?").steps
    assert (step.tool, step.status) == ("general.chat", "done")
    assert "retinue models pull qwen3-14b" in step.reply


def test_the_general_agent_streams_its_answer(user):
    pieces = []
    request = Request(text="What is the capital of France?", agent="general")
    (step,) = user.hub.handle(request, on_text=pieces.append).steps
    assert len(pieces) > 1
    assert "".join(pieces).strip() == step.result["text"]
    assert "Paris" in step.reply


def test_the_model_chooses_among_the_tools_and_writes_nothing_unasked(user):
    reply = user.hub.handle(Request(text="lunch 12", via="model"))
    with user.hub.database.reading() as db:
        (request,) = recent_requests(db, 1)
    (choice,) = [event for event in request.trace if event["event"] == "model"]
    assert choice["chose"] in user.hub.roster.targets
    assert 0 < choice["confidence"] <= 1
    assert not [step for step in reply.steps if step.writes and step.status == "done"]


def test_a_write_that_only_the_model_understood_waits_for_a_yes(user, monkeypatch):
    monkeypatch.setattr(EmbeddedModel, "choose", lambda *_: Choice("calendar.create_event", 0.9))
    (step,) = user.say("the oven in 20 minutes", via="model").steps
    assert (step.via, step.status, step.args["start"][:16]) == (
        "model",
        "confirm",
        "2027-03-10T16:20",
    )
    assert user.call("calendar.list_events", TODAY)["count"] == 0
    assert user.say("yes").steps[0].status == "done"
    assert user.call("calendar.list_events", TODAY)["count"] == 1


def test_a_model_that_claims_a_write_shows_no_success(user, monkeypatch):
    monkeypatch.setattr(EmbeddedModel, "chat", lambda *_, **__: "已记账")
    (step,) = user.say("@general 帮我把那个记上").steps
    assert not step.writes
    assert "未保存任何内容" in step.reply


def test_a_broken_model_costs_one_request_and_rules_still_work(talk, tmp_path, monkeypatch):
    user = talk()
    broken = tmp_path / "broken.gguf"
    broken.write_bytes(b"GGUF and nothing more")
    monkeypatch.setenv("RETINUE_MODEL", str(broken))
    assert user.say("hello").steps[0].status == "failed"
    assert user.say("lunch 12").steps[0].status == "done"
