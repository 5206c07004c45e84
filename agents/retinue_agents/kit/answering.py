"""The tool that every agent of the user's has: it answers under that agent's own prompt."""

from pydantic import Field

from retinue_agents.kit.context import Context
from retinue_agents.kit.tools import RefusalError, ToolInput, ToolResult, tool
from retinue_models.messages import Message


class Remark(ToolInput):
    text: str = Field(min_length=1, max_length=20_000)

    def describe(self, context: Context) -> str:
        return context.say("answer.preview")


class Answer(ToolResult):
    text: str

    def describe(self, context: Context) -> str:
        return f"{self.text}\n{context.say('answer.nothing_saved')}"


@tool(writes=False)
def answer(context: Context, remark: Remark) -> Answer:
    """Answer a question on this agent's subject, from its documents where they help."""
    if not context.model.available:
        raise RefusalError(context.say("answer.no_model"))
    return Answer(text=context.model.answer([Message("user", remark.text)]).strip())
