"""The hub's handle on the base model, which itself lives in a worker process."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from retinue_models.messages import Choice, Message
from retinue_models.worker import CancelledError, Worker

DEFAULT_IDLE_SECONDS = 600.0


class LanguageModel:
    """A GGUF chat model, loaded on first use and unloaded when idle. Failures raise WorkerError."""

    def __init__(self, path: Path, idle_seconds: float = DEFAULT_IDLE_SECONDS) -> None:
        self._worker = Worker("retinue_models.engine:Engine", path, idle_seconds=idle_seconds)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> Choice:
        """Return the option that the model would answer with, and how sure it is."""
        choice: Choice = self._worker.call("choose", list(messages), list(options))
        return choice

    def chat(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        on_text: Callable[[str], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> str:
        """Return the model's answer, or as much as it had written when `cancel` was set.

        `on_text` gets each new piece of the answer, on the calling thread.
        """
        pieces: list[str] = []

        def collect(piece: str) -> None:
            pieces.append(piece)
            if piece and on_text is not None:
                on_text(piece)

        with suppress(CancelledError):
            self._worker.call(
                "chat", list(messages), max_tokens, on_progress=collect, cancel=cancel
            )
        return "".join(pieces)

    def warm(self) -> None:
        """Start loading the model, without waiting for it."""
        self._worker.warm()

    def close(self) -> None:
        """Unload the model."""
        self._worker.close()
