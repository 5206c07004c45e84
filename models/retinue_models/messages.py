"""What goes to a language model and what comes back. Light enough for any process to import."""

from typing import NamedTuple


class Message(NamedTuple):
    """One turn of a conversation. The role is "system", "user" or "assistant"."""

    role: str
    content: str


class Choice(NamedTuple):
    """The option a model would answer with, and its probability among the options offered."""

    option: str
    confidence: float
