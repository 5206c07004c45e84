"""Holding an answer to its shape, token by token, with llguidance."""

import warnings
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from retinue_models.errors import ModelError
from retinue_models.messages import Shape
from retinue_models.vocabulary import Vocabulary


class Constraint:
    """One answer's progress through its grammar."""

    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher = matcher
        self._check()

    @property
    def is_complete(self) -> bool:
        """Nothing more may follow, so the model need not be asked whether it has finished."""
        return self._matcher.is_stopped()

    @property
    def certain_text(self) -> str:
        """What must come next and was not forced, since a token could reach beyond its end."""
        return self._matcher.compute_ff_bytes().decode(errors="ignore")

    def allowed(self, scores: NDArray[np.float32]) -> NDArray[np.float32]:
        """The scores, with those of the tokens that may not come next at minus infinity."""
        mask = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)
        self._check()
        return np.where(mask[: len(scores)], scores, -np.inf)

    def advance(self, tokens: Sequence[int]) -> list[int]:
        """Take these tokens, and then those that alone can follow, which are returned."""
        self._matcher.consume_tokens(list(tokens))
        forced = [] if self.is_complete else self._matcher.compute_ff_tokens()
        if forced:
            self._matcher.consume_tokens(forced)
        self._check()
        return forced

    def _check(self) -> None:
        if self._matcher.is_error():
            cause = self._matcher.get_error().partition("\n")[0]
            raise ModelError(f"The answer cannot be held to its form: {cause}")


class Constraints:
    """Makes them for one model."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    @cached_property
    def tokenizer(self) -> LLTokenizer:
        """Slow to build, and free text has no need of it."""
        # llguidance calls one of llama.cpp's functions by its old name.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return lltokenizer_from_vocab(self._vocabulary.handle, slices=[])

    def on(self, shape: Shape) -> Constraint:
        if isinstance(shape, dict):
            shape = LLMatcher.grammar_from_json_schema(
                shape, overrides={"whitespace_flexible": False, "coerce_one_of": True}
            )
        return Constraint(LLMatcher(self.tokenizer, shape, log_level=0))
