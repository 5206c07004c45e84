"""A base model that says what a test tells it to, behind the hub's real prompts and checks.

    model = scripted("Some prose.", Plan(steps=[]), {"steps": []}, ModelError("it broke"))
    ...
    assert "rent" in model.asked[0].text and model.asked[0].background

Each request takes the next answer: a text; a dict or a pydantic object, which is given as JSON; an
exception, which is raised; or a function of the `Asked`, which returns one of those. A request to
choose takes an option, or a `Choice`.
"""

import json
from dataclasses import dataclass

import pytest
from pydantic_core import to_jsonable_python

from retinue.base_model import SharedModel
from retinue_models.answer_text import AnswerText
from retinue_models.catalogue import NO_MODEL
from retinue_models.messages import Choice


@dataclass
class Asked:
    messages: list
    shape: object = None
    background: bool = False
    choice: str = ""
    """Which model the hub wanted: "scripted", or "server"."""

    @property
    def text(self):
        return "\n".join(message.content for message in self.messages)


class ScriptedModel:
    takes_grammars = True

    def __init__(self, answers):
        self.answers = list(answers)
        self.asked = []
        self.choice = ""

    def choose(self, messages, options, *, cancel=None):
        answer = self._next(Asked(list(messages), list(options), choice=self.choice))
        choice = answer if isinstance(answer, Choice) else Choice(answer, 0.9)
        assert choice.option in options
        return choice

    def chat(self, messages, *, shape=None, on_text=None, background=False, **_):
        answer = self._next(Asked(list(messages), shape, background, self.choice))
        if not isinstance(answer, str):
            answer = json.dumps(to_jsonable_python(answer), ensure_ascii=False)
        text = AnswerText(on_text, verbatim=shape is not None)
        text.feed(answer.encode())
        text.finish()
        return text.whole

    def _next(self, asked):
        self.asked.append(asked)
        if not self.answers:
            pytest.fail(f"The script has no answer left for: {asked.messages[-1].content}")
        answer = self.answers.pop(0)
        answer = answer(asked) if callable(answer) else answer
        if isinstance(answer, Exception):
            raise answer
        return answer


@pytest.fixture
def scripted(talk, monkeypatch):
    """`scripted(*answers)` gives every hub of the test this model, and returns it."""

    def install(*answers):
        model = ScriptedModel(answers)

        def get(shared, choice, settings):
            model.choice = choice
            return None if choice == NO_MODEL else model

        monkeypatch.setenv("RETINUE_MODEL", "scripted")
        monkeypatch.setattr(SharedModel, "get", get)
        return model

    return install
