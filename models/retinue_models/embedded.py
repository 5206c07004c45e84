"""The hub's handle on the embedded model, which itself lives in a worker process."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from retinue_models.answer_text import AnswerText
from retinue_models.errors import ModelError
from retinue_models.messages import Choice, Message, Shape
from retinue_models.worker import CancelledError, PreemptedError, Worker

DEFAULT_IDLE_SECONDS = 600.0


class EmbeddedModel:
    """A GGUF chat model, loaded on first use and unloaded when idle."""

    takes_grammars = True

    def __init__(
        self,
        path: Path,
        idle_seconds: float = DEFAULT_IDLE_SECONDS,
        engine: str = "retinue_models.engine:Engine",
    ) -> None:
        self._worker = Worker(engine, path, idle_seconds=idle_seconds)

    @property
    def loaded(self) -> bool:
        return self._worker.running

    def choose(
        self,
        messages: Sequence[Message],
        options: Sequence[str],
        *,
        cancel: threading.Event | None = None,
    ) -> Choice:
        choice: Choice = self._worker.call("choose", list(messages), list(options), cancel=cancel)
        return choice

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
        text = AnswerText(on_text, verbatim=shape is not None)
        written: list[int] = []

        def collect(step: tuple[list[int], bytes]) -> None:
            written.extend(step[0])
            text.feed(step[1])

        with suppress(CancelledError):
            while True:
                with suppress(PreemptedError):  # it queues again, and goes on from `written`
                    request = (list(messages), max_tokens, shape, draft, written)
                    if self._worker.call(
                        "write", *request, on_progress=collect, cancel=cancel, background=background
                    ):
                        text.finish()
                    break
        return text.whole

    def warm(self, prompts: Sequence[Sequence[Message]] = ()) -> None:
        """Load the model and cache each prompt's fixed part, giving way to any request.

        A failure is left for the next request to tell.
        """
        self._worker.warm()
        with suppress(ModelError):
            for prompt in prompts:
                self._worker.call("prepare", list(prompt), background=True)

    def close(self) -> None:
        """Unload the model."""
        self._worker.close()
