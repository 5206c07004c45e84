"""The base model, as one agent sees it."""

from collections.abc import Sequence
from typing import Protocol

from retinue_models.messages import Message


class Model(Protocol):
    @property
    def available(self) -> bool: ...

    def answer(self, messages: Sequence[Message]) -> str:
        """The base model's answer under this agent's prompt, streamed to the user as it comes."""
