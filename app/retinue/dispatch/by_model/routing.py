"""Asking the base model whose job a clause is, and where a compound one divides."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

from retinue.agent_model import shaped
from retinue.dispatch.by_model.calling import longest_call, notation, worked
from retinue.dispatch.by_model.forms import NOT_MY_JOB, guide_of
from retinue.dispatch.scope import Scope
from retinue.roster import Roster
from retinue_agents.kit import Clause
from retinue_agents.kit.definition import Agent
from retinue_models.base_model import LanguageModel
from retinue_models.calls import Slot, ToolCall
from retinue_models.errors import InvalidAnswerError
from retinue_models.messages import Message

SEVERAL: Literal["several"] = "several"

_LEAST_CONFIDENCE = 0.5
_EXAMPLES_PER_AGENT = 2
_ROUTING = """\
You pass each message, in Chinese or English, to one agent of a personal assistant.
Answer with the agent's name and nothing else.

{agents}
several: The message holds two or more separate requests or purchases."""
_SPLITTING = """\
The message holds separate requests. Leave out the first, and copy each later one exactly.
If it is only one request after all, answer with no fields."""
_PARTS = {"split": [Slot("second"), Slot("third"), Slot("fourth")]}
_COMPOUNDS = {
    "洗车给了四十顺便周六早上叫我去取快递": {"second": "周六早上叫我去取快递"},
    "bagel set me back 4 oh and ping me at noon about the lease plus what's on tomorrow": {
        "second": "ping me at noon about the lease",
        "third": "what's on tomorrow",
    },
}
_JOINTS = " ,;，；、。"


def routing_prompt(roster: Roster) -> list[Message]:
    agents = "\n".join(f"{agent.name}: {agent.definition.identity}" for agent in roster.everyone)
    messages = [Message("system", _ROUTING.format(agents=agents), "fixed")]
    for agent in roster.everyone:
        own = [example for example in guide_of(agent).examples if example.tool != NOT_MY_JOB]
        for example in own[:_EXAMPLES_PER_AGENT]:
            messages += worked(example.say, agent.name)
    return messages + [message for said in _COMPOUNDS for message in worked(said, SEVERAL)]


def whose_job(
    scope: Scope, model: LanguageModel, clause: Clause, *, may_split: bool
) -> Agent | Literal["several"] | None:
    """One forward pass, as long as the names begin differently. None when the model is unsure."""
    agents = {agent.name: agent for agent in scope.roster.everyone}
    messages = [*routing_prompt(scope.roster), Message("user", clause.text)]
    options = [*agents, SEVERAL] if may_split else [*agents]
    name, confidence = model.choose(messages, options, cancel=scope.observer.cancel)
    scope.trace.note("model", chose=name, confidence=round(confidence, 3))
    return agents.get(name, SEVERAL) if confidence >= _LEAST_CONFIDENCE else None


def splitting_prompt(model: LanguageModel) -> list[Message]:
    spell = notation(model, _PARTS, "").spell
    examples = (worked(said, spell(ToolCall("split", later))) for said, later in _COMPOUNDS.items())
    return [Message("system", _SPLITTING, "fixed"), *(m for pair in examples for m in pair)]


def parts_of(scope: Scope, model: LanguageModel, clause: Clause) -> list[Clause]:
    """The model only marks where parts begin, so no word of the clause is lost or changed."""
    text = clause.text
    calls = notation(model, _PARTS, text)

    def read(answer: str) -> list[int]:
        cuts = [0]
        for words in calls.read(answer).values.values():
            cut = text.find(words, cuts[-1] + 1)
            if cut < 0 or not all(part.strip(_JOINTS) for part in (text[cuts[-1] : cut], words)):
                raise ValueError("each part must come after the one before")
            if clause.is_inside_figure(cut):
                raise ValueError("a part cannot begin inside a time or an amount")
            cuts.append(cut)
        return cuts

    prompt = [*splitting_prompt(model), Message("user", text)]
    try:
        cuts = shaped(scope, model, prompt, calls.shape, read, longest_call(text))
    except InvalidAnswerError:
        return [clause]
    parts: list[Clause] = []
    for start, end in pairwise([*cuts, len(text)]):
        previous = parts[-1] if parts else clause.previous
        parts.append(replace(clause, text=text[start:end].strip(_JOINTS), previous=previous))
    return parts
