"""The base model's place in the hub, on real llama.cpp."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from retinue.base_model import SharedModel
from retinue.messages import Request
from retinue.model_state import model_state, warm_up
from retinue.observer import Observer
from retinue.reminders.bell import ring_due
from retinue_models.embedded import EmbeddedModel
from tests.benchmarks import model_safety


@pytest.fixture
def user(talk, small_model, monkeypatch):
    user = talk()
    monkeypatch.setenv("RETINUE_MODEL", str(small_model))
    return user


@pytest.fixture
def workers_see_tests(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]), prepend=os.pathsep)


def test_with_no_model_the_reply_says_how_to_get_one(talk):
    (step,) = talk().say("why is the sky blue?").steps
    assert (step.tool, step.status) == ("general.chat", "done")
    assert "retinue models pull qwen3-14b" in step.reply


def test_the_general_agent_streams_its_answer(user):
    pieces = []
    request = Request(text="What is the capital of France?", agent="general")
    (step,) = user.hub.handle(request, Observer(on_text=pieces.append)).steps
    assert len(pieces) > 1
    assert "".join(pieces).strip() == step.result["text"]
    assert "Paris" in step.reply


def test_whatever_a_real_model_makes_of_a_sentence_is_well_formed_and_unsaved(
    talk, small_model, workers_see_tests
):
    # One agent's, since the uncached run reads each agent's whole prompt.
    said = dict.fromkeys(["got 两百块 back for the kettle", "<think>花了12 euros"], "ledger")
    faults, statuses = model_safety.run(talk().hub, small_model, said)
    assert faults == []
    assert statuses.total() >= 2


def test_warming_up_loads_the_model_and_the_idle_time_unloads_it(user):
    user.call("hub.set_preference", {"models": {"idle_minutes": 0.002}})
    assert model_state(user.hub).kind == "idle"
    warming = warm_up(user.hub)
    while model_state(user.hub).kind != "loaded":
        assert warming.is_alive()
        time.sleep(0.01)
    warming.join()
    deadline = time.monotonic() + 60
    while model_state(user.hub).kind != "idle":
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_while_the_model_writes_requests_queue_or_cancel_and_the_rest_goes_on(user):
    user.say("remind me to stir the soup at 4:30pm")
    writing, go_on, cancel = threading.Event(), threading.Event(), threading.Event()

    def ask(country, **options):
        text = f"What is the capital of {country}? One word."
        return user.hub.handle(
            Request(text=text, agent="general", conversation=text), Observer(**options)
        )

    with ThreadPoolExecutor() as pool:
        first = pool.submit(ask, "France", on_text=lambda _: (writing.set(), go_on.wait()))
        try:
            assert writing.wait(60)
            queued, cancelled = pool.submit(ask, "Japan"), pool.submit(ask, "Peru", cancel=cancel)
            cancel.set()
            assert "Lima" not in cancelled.result().reply
            assert user.say("lunch 12").steps[0].status == "done"
            user.clock.set("2027-03-10T16:30")
            rung = []
            ring_due(user.hub, rung.append)
            assert [notice.title for notice in rung] == ["stir the soup"]
            assert not queued.done()
        finally:
            go_on.set()
    assert "Paris" in first.result().reply
    assert "Tokyo" in queued.result().reply


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")
def test_an_illegal_instruction_on_load_is_explained_and_rules_still_work(
    talk, tmp_path, monkeypatch, workers_see_tests
):
    user = talk()
    (tmp_path / "illegal").touch()
    model = EmbeddedModel(tmp_path, engine="tests.models.worker_services:Fragile")
    monkeypatch.setattr(SharedModel, "get", lambda *_: model)
    (step,) = user.say("lunch 12", via="model").steps
    assert step.status == "failed"
    assert "built for another processor" in step.reply
    assert user.say("lunch 12").steps[0].status == "done"


def test_a_broken_model_costs_one_request_and_rules_still_work(talk, tmp_path, monkeypatch):
    user = talk()
    broken = tmp_path / "broken.gguf"
    broken.write_bytes(b"GGUF and nothing more")
    monkeypatch.setenv("RETINUE_MODEL", str(broken))
    assert user.say("hello").steps[0].status == "failed"
    assert user.say("lunch 12").steps[0].status == "done"
