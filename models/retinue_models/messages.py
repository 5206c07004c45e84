"""What goes to a language model and what comes back. Light enough for any process to import."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Shape = str | dict[str, Any]
"""What an answer must look like: a grammar in llguidance's Lark syntax, or a JSON schema."""


class Message(NamedTuple):
    """One turn of a conversation. The role is "system", "user" or "assistant"."""

    role: str
    content: str
    part: Literal["fixed", "recalled", "said"] = "said"
    """Fixed messages open every request alike and are cached on disk, so none may hold the user's
    text. Recalled ones are the first to go when the prompt is too long."""


class Choice(NamedTuple):
    """The option a model would answer with, and its probability among the options offered."""

    option: str
    confidence: float


def alternating(messages: Sequence[Message]) -> list[dict[str, str]]:
    """The turns as every chat template accepts them: a later system message joins the user's."""
    turns: list[dict[str, str]] = []
    for message in messages:
        role = "user" if message.role == "system" and turns else message.role
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += f"\n\n{message.content}"
        else:
            turns.append({"role": role, "content": message.content})
    return turns


def closed_object(properties: dict[str, Any], *, required: Sequence[str]) -> dict[str, Any]:
    """The JSON schema of an object with these properties and no others."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }
