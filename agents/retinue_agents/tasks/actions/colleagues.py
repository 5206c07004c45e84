"""The other agents' tools. The model says what it wants, and the tool's own reader reads that."""

import json
from typing import Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from retinue_agents.kit import Args, Question, RefusalError
from retinue_agents.kit.mcp import RemoteInput
from retinue_agents.kit.ports.colleagues import Offer
from retinue_agents.tasks.actions.action import Action, Asking, Outcome
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.record import Proposal, Step


class Sentence(Form):
    sentence: str = Field(min_length=1, max_length=1500, description="As the user would say it")


class Arguments(Form):
    arguments: Args


def as_action(offer: Offer) -> Action[Any]:
    def call(job: Job, args: Args) -> Outcome:
        colleagues = job.context.colleagues
        if offer.tool.writes:
            preview = colleagues.preview(offer.label, args)
            return Proposal(tool=offer.label, args=to_jsonable_python(args), preview=preview)
        return colleagues.receipt(offer.label, args)

    def by_sentence(job: Job, step: Step, said: Sentence) -> Outcome:
        readings = job.context.colleagues.read(offer.label, said.sentence)
        if len(readings) != 1:
            raise RefusalError(job.say("step.not_understood", tool=offer.label))
        (reading,) = readings
        if isinstance(reading, Question):
            return Asking(reading.with_choices)
        return call(job, reading.args)

    def by_arguments(job: Job, step: Step, given: Arguments) -> Outcome:
        return call(job, given.arguments)

    def schema(job: Job) -> str:
        kind = offer.tool.input_type
        is_remote = issubclass(kind, RemoteInput)
        found = kind.remote_schema(job.context) if is_remote else kind.model_json_schema()
        return f"Its arguments: {json.dumps(found, ensure_ascii=False)}"

    summary = offer.tool.summary
    if offer.reads_sentences and not issubclass(offer.tool.input_type, RemoteInput):
        summary += " input: a sentence that asks for it."
        return Action(offer.label, summary, Sentence, by_sentence, direct=True)
    return Action(offer.label, summary, Arguments, by_arguments, guide=schema)
