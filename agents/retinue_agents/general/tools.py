"""Answering what no other agent takes."""

from pydantic import Field

from retinue_agents.general.noted import noted_about
from retinue_agents.general.terms import TERMS
from retinue_agents.kit import Clause, Context, ToolInput, ToolResult, tool
from retinue_agents.language.time import format_moment
from retinue_models.catalogue import CATALOGUE, DEFAULT_BASE_MODEL
from retinue_models.messages import Message

_REMEMBERED_TURNS = 6
_LONGEST_QUESTION = 200


class Remark(ToolInput):
    text: str = Field(min_length=1, max_length=20_000)

    def describe(self, context: Context) -> str:
        return context.say("preview")


class Answer(ToolResult):
    text: str
    from_model: bool
    noted: str = ""
    """What the notes say to it. The model never sees this."""

    def describe(self, context: Context) -> str:
        # The model may claim to have saved something. Only a tool's receipt may say so.
        caveat = context.say("nothing_saved") if self.from_model else ""
        return "\n".join(filter(None, (self.text, self.noted, caveat)))


@tool(writes=False)
def chat(context: Context, remark: Remark) -> Answer:
    """Answer a question or small talk that is no other tool's job."""
    clause = Clause(remark.text[:_LONGEST_QUESTION])
    if known := _known_answer(clause, context):
        return Answer(text=known, from_model=False)
    noted = noted_about(clause, context)
    if not context.model.available:
        text = noted or context.say("no_model", model=_model_to_pull(context))
        return Answer(text=text, from_model=False)
    history = [
        message
        for turn in context.memory.session.turns()[-_REMEMBERED_TURNS:]
        if turn.result["from_model"]
        for message in (
            Message("user", turn.args["text"]),
            Message("assistant", turn.result["text"]),
        )
    ]
    answer = context.model.answer([*history, Message("user", remark.text)])
    return Answer(text=answer.strip(), from_model=True, noted=noted)


def _known_answer(clause: Clause, context: Context) -> str:
    """The model knows neither the time nor what to type. It does make better small talk."""
    if TERMS["clock"].search(clause.folded):
        return context.say("clock", now=format_moment(context.now, context.today, context.language))
    kinds = ["help"] if context.model.available else ["help", "greeting", "thanks"]
    return next((context.say(kind) for kind in kinds if TERMS[kind].search(clause.folded)), "")


def _model_to_pull(context: Context) -> str:
    return context.settings.model if context.settings.model in CATALOGUE else DEFAULT_BASE_MODEL
