"""The service inside the model worker: the base model, on llama.cpp."""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retinue_models.answer_text import AnswerText
from retinue_models.choosing import most_likely, shared_length
from retinue_models.errors import ModelError
from retinue_models.messages import Choice, Message
from retinue_models.prompt import PromptBuilder
from retinue_models.runtime import Runtime

CONTEXT_TOKENS = 4096
_BATCH_TOKENS = 64  # a request can be cancelled between batches, so they are kept small


class Engine:
    """Answers one request at a time, evaluating only what differs from the request before."""

    def __init__(self, path: Path, context_tokens: int = CONTEXT_TOKENS) -> None:
        self._runtime = Runtime(path, context_tokens=context_tokens, batch_tokens=_BATCH_TOKENS)
        template = self._runtime.chat_template
        if template is None:
            self.close()
            raise ModelError(f"{path.name} is not a chat model: it has no chat template.")
        self._vocabulary = self._runtime.vocabulary
        self._prompts = PromptBuilder(template, self._vocabulary)
        self._remembered: list[int] = []  # the tokens in the KV cache

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> Choice:
        """Return the option that the model would answer with."""
        if not options or not all(options):
            raise ModelError("A choice needs options, and none of them may be empty.")
        spellings = {option: self._vocabulary.tokenize(option) for option in options}
        longest = max(map(len, spellings.values()))
        prompt = self._prompts.build(messages, self._runtime.context_tokens - longest)
        return most_likely(spellings, lambda start: self._logits_after([*prompt, *start]))

    def chat(self, messages: Sequence[Message], max_tokens: int) -> Generator[str, None, None]:
        """Yield the answer's new text after every forward pass; it may be empty."""
        context = self._runtime.context_tokens
        tokens = self._prompts.build(messages, context - min(max_tokens, context // 2))
        for _ in self._evaluate(tokens):
            yield ""
        text = AnswerText()
        for written in range(min(max_tokens, context - len(tokens))):
            logits = self._logits_after(tokens) if written else self._runtime.logits()
            token = int(logits.argmax())
            if self._vocabulary.ends_answer(token):
                yield text.finish()
                return
            tokens.append(token)
            yield text.feed(self._vocabulary.piece(token))

    def close(self) -> None:
        """Free the model."""
        self._runtime.close()

    def _logits_after(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        for _ in self._evaluate(tokens):
            pass
        return self._runtime.logits()

    def _evaluate(self, tokens: Sequence[int]) -> Iterator[None]:
        """Bring the KV cache to exactly these tokens, pausing after each batch."""
        # The last token is evaluated even if it is cached: the cache holds no logits.
        kept = self._runtime.rewind(shared_length(self._remembered, tokens[:-1]))
        del self._remembered[kept:]
        for start in range(kept, len(tokens), _BATCH_TOKENS):
            batch = tokens[start : start + _BATCH_TOKENS]
            self._runtime.evaluate([batch], start)
            self._remembered += batch
            yield
