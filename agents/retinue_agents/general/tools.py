"""Answering what no other agent takes."""

from pydantic import Field

from retinue_agents.kit import Context, ToolInput, ToolResult, tool
from retinue_models.catalogue import CATALOGUE, DEFAULT_BASE_MODEL
from retinue_models.messages import Message

_REMEMBERED_TURNS = 6


class Remark(ToolInput):
    text: str = Field(min_length=1, max_length=20_000)

    def describe(self, context: Context) -> str:
        return context.say("preview")


class Answer(ToolResult):
    text: str
    from_model: bool

    def describe(self, context: Context) -> str:
        # The model may claim to have saved something. Only a tool's receipt may say so.
        return f"{self.text}\n{context.say('nothing_saved')}" if self.from_model else self.text


@tool(writes=False)
def chat(context: Context, remark: Remark) -> Answer:
    """Answer a question or small talk that is no other tool's job."""
    if not context.model.available:
        return Answer(text=context.say("no_model", model=_model_to_pull(context)), from_model=False)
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
    return Answer(text=answer.strip(), from_model=True)


def _model_to_pull(context: Context) -> str:
    return context.settings.model if context.settings.model in CATALOGUE else DEFAULT_BASE_MODEL
