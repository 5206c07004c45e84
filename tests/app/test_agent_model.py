"""What an agent can ask of the base model."""

from contextlib import contextmanager
from dataclasses import replace
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from retinue.dispatch.conversation import Conversation
from retinue.observer import Observer
from retinue_models.errors import InvalidAnswerError
from retinue_models.messages import Message

WISH = [Message("user", "Where did I leave the spare key?")]


class Step(BaseModel):
    tool: Literal["search", "ask"]
    why: str = Field(max_length=12)


class Plan(BaseModel):
    steps: list[Step] = Field(min_length=1, max_length=2)


PLAN = Plan(steps=[Step(tool="ask", why="unknown")])


@contextmanager
def model_of(user, agent, **changes):
    hub = user.hub
    with hub.database.reading() as db:
        conversation = Conversation.load(db, "desktop", hub.now())
        scope = replace(hub._own_scope(db), conversation=conversation, **changes)
        yield scope.context(hub.roster.agent(agent), db).model


def test_a_real_model_gives_a_valid_instance(talk, small_model):
    with model_of(talk(), "general", model_choice=str(small_model)) as model:
        assert model.generate(Plan, WISH).steps[0].tool in ("search", "ask")


def test_an_invalid_answer_goes_back_with_its_error(talk, scripted):
    def check(plan):
        if plan.steps[0].tool == "search":
            raise ValueError("there is nothing to search")

    script = scripted({"steps": []}, {"steps": [{"tool": "search", "why": ""}]}, PLAN)
    with model_of(talk(), "general") as model:
        assert model.generate(Plan, WISH, check=check) == PLAN
    assert "at least 1 item" in script.asked[1].messages[-1].content
    assert "nothing to search" in script.asked[2].messages[-1].content


def test_what_only_narrows_a_list_is_kept_out_of_the_prompt(talk, scripted):
    class Ranks(BaseModel):
        ranks: list[int] = Field(json_schema_extra={"prefixItems": [{"const": 1}]})

    script = scripted({"ranks": [1]})
    with model_of(talk(), "general") as model:
        model.generate(Ranks, WISH)
    assert "prefixItems" in str(script.asked[0].shape)
    assert "prefixItems" not in script.asked[0].text


def test_there_are_two_retries_and_no_more(talk, scripted):
    script = scripted(*["{"] * 4)
    with model_of(talk(), "general") as model, pytest.raises(InvalidAnswerError):
        model.generate(Plan, WISH)
    assert len(script.asked) == 3


def test_an_answer_can_be_kept_from_the_user_and_run_in_the_background(talk, scripted):
    script, shown = scripted("hidden", "shown"), []
    with model_of(talk(), "general", observer=Observer(on_text=shown.append)) as model:
        assert model.answer(WISH, stream=False, background=True) == "hidden"
        model.answer(WISH)
    assert shown == ["shown"]
    assert [asked.background for asked in script.asked] == [True, False]


def test_only_planning_goes_to_the_server_and_only_when_set(talk, scripted):
    script, user = scripted(PLAN, PLAN, PLAN), talk()
    with model_of(user, "general") as model:
        model.generate(Plan, WISH, planning=True)
    user.call("hub.set_preference", {"models": {"plan_on_server": True}})
    with model_of(user, "general") as model:
        model.generate(Plan, WISH, planning=True)
        model.generate(Plan, WISH)
    assert [asked.choice for asked in script.asked] == ["scripted", "server", "scripted"]


def test_an_agent_recalls_its_own_memory_after_the_fixed_prompt_and_no_other(talk, scripted):
    user = talk()
    user.call("notes.create_note", {"text": "The spare key is under the blue pot"})
    user.say("spare key 12 dollars")
    user.say("no, that was gifts")
    script = scripted("", "", "", "")
    for agent in ("notes", "ledger", "general"):
        with model_of(user, agent) as model:
            model.answer(WISH)
    with model_of(user, "notes") as model:
        model.answer(WISH, recall=False)
    notes, ledger, general, forgetful = script.asked
    assert ["blue pot" in asked.text for asked in script.asked] == [True, False, False, False]
    assert any("preference" in m.content and "gifts" in m.content for m in ledger.messages)
    assert "12 dollars" in ledger.text
    assert "12 dollars" not in notes.text + general.text
    assert [m for m in notes.messages if m.part == "fixed"] == forgetful.messages[:1]
