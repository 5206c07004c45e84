"""What the hub asks of a base model, whether it is embedded or on a server."""

import threading
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from retinue_models.errors import InvalidAnswerError, one_line
from retinue_models.messages import Choice, Message, Shape

T = TypeVar("T")

RETRIES = 2


class LanguageModel(Protocol):
    """Failures raise ModelError. A `background` request gives way to any other."""

    takes_grammars: bool
    """Otherwise a shape must be a JSON schema."""

    def choose(
        self,
        messages: Sequence[Message],
        options: Sequence[str],
        *,
        cancel: threading.Event | None = None,
    ) -> Choice:
        """Return the option that the model would answer with, and how sure it is."""

    def chat(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        shape: Shape | None = None,
        draft: str = "",
        on_text: Callable[[str], None] | None = None,
        cancel: threading.Event | None = None,
        background: bool = False,
    ) -> str:
        """Return the model's answer, or as much as it had written when `cancel` was set.

        `on_text` gets each new piece of the answer, on the calling thread. `draft` is a guess at
        the answer: a good one saves time, and the model still chooses every token.
        """


def until_valid(
    ask: Callable[[Sequence[Message]], str], messages: Sequence[Message], read: Callable[[str], T]
) -> T:
    """What `read` makes of the answer. A ValueError from it goes back to the model, twice."""
    attempts = list(messages)
    for _ in range(1 + RETRIES):
        answer = ask(attempts)
        try:
            return read(answer)
        except ValueError as error:
            fault = one_line(error)
        # A system message, so that trimming never takes it for the user's latest turn.
        attempts += [
            Message("assistant", answer),
            Message("system", f"That is not valid: {fault}\nAnswer again."),
        ]
    raise InvalidAnswerError(f"The model gave no usable answer: {fault}")
