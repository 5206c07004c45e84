"""Asking the base model which of one agent's tools a clause calls, and with which words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import to_jsonable_python

from retinue.agent_model import shaped
from retinue.dispatch.by_model.forms import NOT_MY_JOB, Field, Form, forms_of, guide_of
from retinue.dispatch.by_model.values import PHRASES, Filling
from retinue.dispatch.scope import Scope
from retinue_agents.kit import Call, Clause, Context, Question, Reading, RefusalError
from retinue_agents.kit.definition import Agent
from retinue_models.base_model import LanguageModel
from retinue_models.calls import JsonCalls, ShortCalls, Slot, ToolCall
from retinue_models.errors import InvalidAnswerError
from retinue_models.messages import Message

_INSTRUCTIONS = """\
Answer each message with one call of a tool, written as in the examples, and nothing else.
Copy amounts, times and titles from the user's own words: never convert or translate them.
Leave out a field that the user did not state, or that has its default."""
_KINDS = {
    "money": "an amount",
    "count": "a number",
    "day": "a day",
    "moment": "a day or time, with any repeat",
    "period": "a day or period",
    "words": "the user's words",
}


class Proposal(NamedTuple):
    tool: str
    readings: Sequence[Reading] | None
    """None when the model has only named the tool, whose reader must read the clause."""


def notation(model: LanguageModel, tools: Mapping[str, Sequence[Slot]], text: str) -> JsonCalls:
    return (ShortCalls if model.takes_grammars else JsonCalls)(tools, text)


def longest_call(text: str) -> int:
    """In tokens, of which a rare character can take three."""
    return 64 + 3 * len(text)


def propose(
    scope: Scope, model: LanguageModel, agent: Agent, clause: Clause, context: Context
) -> Proposal | None:
    """None when the model says that the clause is not this agent's job."""
    fillings = {
        name: Filling(form, clause, context) if form else None
        for name, form in forms_of(agent).items()
        if clause.mood == "statement" or not agent.tools[name].writes
    }
    if not fillings:
        return None
    slots = {name: filling.slots if filling else [] for name, filling in fillings.items()}
    calls = notation(model, slots | {NOT_MY_JOB: []}, clause.text)

    def read(answer: str) -> Proposal | None:
        name, values = calls.read(answer)
        if name == NOT_MY_JOB:
            return None
        filling = fillings[name]
        return Proposal(name, _validated(filling, values) if filling else None)

    prompt = [*calling_prompt(model, agent), Message("user", clause.text)]
    # Which words the model will quote is guessed too seldom to repay reading a guess.
    draft = "".join(next(map(calls.spell, _likely_calls(fillings)), "").partition('"')[:2])
    try:
        room = longest_call(clause.text)
        return shaped(scope, model, prompt, calls.shape, read, room, draft=draft)
    except InvalidAnswerError:
        again = Question({}, text=PHRASES.say(scope.language, "ask.again"), expects="choice")
        return Proposal(next(iter(fillings)), [again])


def calling_prompt(model: LanguageModel, agent: Agent) -> list[Message]:
    """The same for every clause, so the model reads it once."""
    forms, guide = forms_of(agent), guide_of(agent)
    tools = [
        line
        for name, form in forms.items()
        for line in (f"{name}: {agent.tools[name].summary}", *_described(form))
    ]
    tools.append(f"{NOT_MY_JOB}: The message asks for none of these.")
    parts = (agent.definition.system_prompt, _INSTRUCTIONS, guide.hints, "\n".join(tools))
    messages = [Message("system", "\n\n".join(part.strip() for part in parts if part), "fixed")]
    slots = {
        name: [Slot(f.name, None if f.kind == "words" else ()) for f in form.fields] if form else []
        for name, form in (forms | {NOT_MY_JOB: None}).items()
    }
    calls = notation(model, slots, "")
    for example in guide.examples:
        if example.tool in slots:
            answer = calls.spell(ToolCall(example.tool, example.values))
            messages += worked(example.say, answer)
    return messages


def worked(said: str, answer: str) -> list[Message]:
    return [Message("user", said, "fixed"), Message("assistant", answer, "fixed")]


def _described(form: Form | None) -> Iterator[str]:
    def values(field: Field) -> str:
        marked = (f"{c} (default)" if c == field.default else c for c in field.choices)
        return ", ".join(marked) or _KINDS[field.kind]

    return (f"  {field.name}: {values(field)}" for field in (form.fields if form else ()))


def _likely_calls(fillings: Mapping[str, Filling | None]) -> Iterator[ToolCall]:
    for name, filling in fillings.items():
        if filling and (values := filling.likely()) is not None:
            yield ToolCall(name, values)


def _validated(filling: Filling, values: Mapping[str, str]) -> list[Reading]:
    """A refusal is the user's to hear, later. Only what is malformed goes back to the model."""
    readings, input_type = filling.readings(values), filling.form.tool.input_type
    for call in (reading for reading in readings if isinstance(reading, Call)):
        with suppress(RefusalError):
            input_type.from_args(to_jsonable_python(call.args), filling.context)
    return readings
