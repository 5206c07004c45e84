"""The base model, as one agent sees it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel

from retinue_models.messages import Message

T = TypeVar("T", bound=BaseModel)


class Model(Protocol):
    """The prompt is the agent's own, then `messages`, with the date and time before the last.

    Leading messages marked "fixed" are cached on disk with the agent's prompt, so they cost
    nothing after the first time, and must hold none of the user's text. With `recall`, what this
    agent's memory holds about the last message is added too. `background` work gives way to the
    user's requests. A failure raises `ModelError`.
    """

    @property
    def available(self) -> bool: ...

    def answer(
        self,
        messages: Sequence[Message],
        *,
        stream: bool = True,
        on_text: Callable[[str], None] | None = None,
        recall: bool = True,
        background: bool = False,
        max_tokens: int = 512,
    ) -> str:
        """Free text, or as much as there was when the user cancelled.

        Without `stream`, or when `on_text` takes its pieces as they come, the user sees none of
        it, so that the agent can check it first.
        """

    def generate(
        self,
        kind: type[T],
        messages: Sequence[Message],
        *,
        check: Callable[[T], None] | None = None,
        planning: bool = False,
        recall: bool = True,
        background: bool = False,
        max_tokens: int = 1024,
    ) -> T:
        """A valid instance of `kind`, written under a grammar made from its JSON schema.

        A ValueError from validation or from `check` goes back to the model, at most twice, and
        then `InvalidAnswerError` is raised. The settings may send `planning` to a model server.
        Give texts and lists a `max_length`, so that the answer must end within `max_tokens`.
        """
