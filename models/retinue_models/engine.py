"""The service inside the model worker: the base model, on llama.cpp."""

from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from numpy.typing import NDArray

from retinue_models.choosing import most_likely, shared_length
from retinue_models.constraint import Constraints
from retinue_models.errors import ModelError
from retinue_models.messages import Choice, Message, Shape
from retinue_models.prefixes import Prefixes
from retinue_models.prompt import PromptBuilder
from retinue_models.runtime import Runtime

CONTEXT_TOKENS = 4096
# A request can be cancelled between batches, and a CPU gains little from larger ones.
_CPU_BATCH, _GPU_BATCH = 64, 256
_LONGEST_DRAFT = 31
_WORTH_REPACKING = 10**9  # bytes; a smaller model writes quickly as it is
_ROOM_TO_REPACK = 1.2  # times the file, in memory that the system could not take back
# Rounding depends on where batches begin. Reusing a word or two that the last request happened
# to share would save little, and make an answer depend on what was asked before.
_LEAST_REUSE = 12

Step = tuple[list[int], bytes]
"""The tokens that an answer has gained, and their text."""


class Engine:
    """Answers one request at a time, evaluating only what no earlier request has."""

    def __init__(self, path: Path, context_tokens: int = CONTEXT_TOKENS) -> None:
        self._path, self._context_tokens = path, context_tokens
        self._load()
        self._size = path.stat().st_size
        self._may_repack = not self._runtime.on_gpu and self._size > _WORTH_REPACKING
        self._has_written_prose = False

    def _load(self, **how: Any) -> None:
        path = self._path
        self._runtime = Runtime(
            path,
            context_tokens=self._context_tokens,
            batch_tokens=_GPU_BATCH + _LONGEST_DRAFT + 1,
            n_outputs_max=_LONGEST_DRAFT + 1,
            **how,
        )
        template = self._runtime.chat_template
        if template is None:
            self.close()
            raise ModelError(f"{path.name} is not a chat model: it has no chat template.")
        self._vocabulary = self._runtime.vocabulary
        self._prompts = PromptBuilder(template, self._vocabulary)
        self._prefixes = Prefixes(self._runtime, path)
        self._constraints = Constraints(self._vocabulary)
        self._batch = _GPU_BATCH if self._runtime.on_gpu else _CPU_BATCH
        self._remembered: list[int] = []  # the tokens in the KV cache
        self._scored = 0  # how many of the last of them have scores at hand

    def prepare(self, messages: Sequence[Message]) -> Generator[Step, None, None]:
        """Do ahead of time what a request that opens with these fixed messages would."""
        _ = self._constraints.tokenizer
        if not self._prefixes.has(prefix := self._prompts.prefix(messages)):
            yield from self._recall(prefix)

    def choose(
        self, messages: Sequence[Message], options: Sequence[str]
    ) -> Generator[Step, None, Choice]:
        """Return the option that the model would answer with."""
        if not options or not all(options):
            raise ModelError("A choice needs options, and none of them may be empty.")
        spellings = {option: self._vocabulary.tokenize(option) for option in options}
        longest = max(map(len, spellings.values()))
        prompt = self._prompts.build(messages, self._runtime.context_tokens - longest)
        yield from self._read(messages, prompt)
        return most_likely(spellings, lambda start: self._scores_after([*prompt, *start]))

    def write(
        self,
        messages: Sequence[Message],
        max_tokens: int,
        shape: Shape | None = None,
        draft: str = "",
        written: Sequence[int] = (),
    ) -> Generator[Step, None, bool]:
        """Yield after every forward pass, and return whether the answer reached its end.

        `draft` is read with the prompt, where a token costs a fraction of a pass of its own. For
        as long as the model agrees with it, the next scores are at hand already.
        `written` is the beginning of an answer that was interrupted.
        """
        self._has_written_prose |= shape is None
        context = self._runtime.context_tokens
        tokens = self._prompts.build(messages, context - min(max_tokens, context // 2))
        limit = min(len(tokens) + max_tokens, context)
        constraint = self._constraints.on(shape) if shape else None
        new = constraint.advance(written) if constraint else []
        begun = [*written, *new]
        tokens += begun
        guess = self._vocabulary.tokenize(draft)
        guess = guess[len(begun) :] if guess[: len(begun)] == begun else []
        if len(tokens) < limit:
            yield from self._read(messages, tokens, guess[: limit - len(tokens)])
        while True:
            yield new, b"".join(map(self._vocabulary.piece, new))
            if constraint and constraint.is_complete:
                return True
            if len(tokens) >= limit:
                return False
            guess = self._vocabulary.tokenize(constraint.certain_text) if constraint else []
            scores = self._scores_after(tokens, guess[: min(_LONGEST_DRAFT, limit - len(tokens))])
            token = int((constraint.allowed(scores) if constraint else scores).argmax())
            if self._vocabulary.ends_answer(token):
                return True
            # Tokens that the grammar leaves no choice about share the next pass.
            new = [token, *(constraint.advance([token]) if constraint else ())]
            tokens += new

    def use_pause(self, is_over: Callable[[], bool]) -> None:
        """Load the weights again, repacked, unless a request comes first.

        Only free text gains by that. A call is mostly one batch, which mapped weights read faster.
        """
        if not (self._may_repack and self._has_written_prose):
            return
        self.close()  # first, so that memory never holds two copies
        try:
            if psutil.virtual_memory().available < _ROOM_TO_REPACK * self._size:
                raise MemoryError
            self._load(repacked=True, give_up=is_over)
            self._may_repack = False
        except (MemoryError, ModelError):
            self._may_repack = is_over()  # only an interrupted attempt is worth another
            self._load()
        _ = self._constraints.tokenizer

    def close(self) -> None:
        """Free the model."""
        self._runtime.close()

    def _read(
        self, messages: Sequence[Message], tokens: list[int], guess: Sequence[int] = ()
    ) -> Iterator[Step]:
        """Evaluate a prompt, from as far in as the caches allow."""
        prefix = self._prompts.prefix(messages)
        yield from self._recall(prefix)
        kept = shared_length(self._remembered, tokens[:-1])  # the last one gives the scores
        self._rewind(kept if kept >= len(prefix) + _LEAST_REUSE else min(kept, len(prefix)))
        yield from self._evaluate(tokens, guess[:_LONGEST_DRAFT])

    def _recall(self, prefix: list[int]) -> Iterator[Step]:
        shared = shared_length(self._remembered, prefix)
        if shared == len(prefix):
            return
        if self._prefixes.has(prefix):
            self._rewind(0)
            self._remembered = list(prefix) if self._prefixes.restore(prefix) else []
        else:  # whole batches are kept, which an interrupted attempt may have left
            self._rewind(shared - shared % self._batch)
        if self._remembered != prefix:
            for step in self._evaluate(prefix):
                if self._remembered == prefix:
                    self._prefixes.keep(prefix)
                yield step

    def _scores_after(self, tokens: list[int], guess: Sequence[int] = ()) -> NDArray[np.float32]:
        back = len(self._remembered) - len(tokens)
        if 0 <= back < self._scored and self._remembered[: len(tokens)] == tokens:
            return self._runtime.logits(back)
        self._rewind(shared_length(self._remembered, tokens[:-1]))
        for _ in self._evaluate(tokens, guess):
            pass
        return self._runtime.logits(len(guess))

    def _rewind(self, position: int) -> None:
        del self._remembered[self._runtime.rewind(position) :]
        self._scored = 0

    def _evaluate(self, tokens: list[int], guess: Sequence[int] = ()) -> Iterator[Step]:
        """Extend what is remembered to these tokens and the guess, pausing after each batch."""
        for start in range(len(self._remembered), len(tokens), self._batch):
            batch = tokens[start : start + self._batch]
            extra = guess if start + len(batch) == len(tokens) else ()
            self._runtime.evaluate([[*batch, *extra]], start, 1 + len(extra))
            self._remembered += [*batch, *extra]
            self._scored = 1 + len(extra)
            yield [], b""
