"""Asking the base model which tool a clause is for. It only points: readers do the rest."""

from retinue.dispatch.scope import Scope
from retinue.roster import Target
from retinue_agents.kit import Clause
from retinue_agents.kit.definition import Agent
from retinue_models.messages import Message

_LEAST_CONFIDENCE = 0.5
_PROMPT = """\
You route a user's sentence, in Chinese or English, to one tool of a personal assistant.
Answer with the tool's name and nothing else.

{tools}"""


def ask_model(scope: Scope, clause: Clause, only: Agent | None) -> tuple[Target, float] | None:
    """None when there is no model, or it is unsure."""
    model = scope.base_model()
    if model is None:
        return None
    targets = {
        label: target
        for label, target in scope.roster.targets.items()
        if target.tool.name in target.agent.readers and (only is None or target.agent is only)
    }
    tools = "\n".join(f"{label}: {target.tool.summary}" for label, target in targets.items())
    messages = [Message("system", _PROMPT.format(tools=tools)), Message("user", clause.text)]
    label, confidence = model.choose(messages, list(targets))
    scope.trace.note("model", chose=label, confidence=round(confidence, 3))
    return (targets[label], confidence) if confidence >= _LEAST_CONFIDENCE else None
