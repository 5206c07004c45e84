"""Find which of a few options a model would answer with, in as few forward passes as possible."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retinue_models.messages import Choice

Spellings = Mapping[str, Sequence[int]]
NextLogits = Callable[[Sequence[int]], NDArray[np.float32]]


class _Branch(NamedTuple):
    """The options that an answer can still become, and the probability of getting this far."""

    probability: float
    options: Spellings


def most_likely(options: Spellings, logits_after: NextLogits) -> Choice:
    """Return the likeliest option, for a model that may answer with nothing else.

    `options` gives each option's tokens, and `logits_after` runs the model on an answer's first
    tokens. Options that begin alike are told apart only while they might still win.
    """
    branches = [_Branch(1.0, options)]
    while True:
        best = max(branches, key=lambda branch: branch.probability)
        if len({tuple(tokens) for tokens in best.options.values()}) == 1:
            return Choice(next(iter(best.options)), best.probability)
        branches.remove(best)
        branches += _fork(best, logits_after)


def shared_length(*sequences: Sequence[int]) -> int:
    """Count the tokens that all the sequences begin with."""
    for position, tokens in enumerate(zip(*sequences, strict=False)):
        if len(set(tokens)) > 1:
            return position
    return min(map(len, sequences))


def _fork(branch: _Branch, logits_after: NextLogits) -> list[_Branch]:
    spellings = list(branch.options.values())
    depth = shared_length(*spellings)
    by_next_token: dict[int | None, dict[str, Sequence[int]]] = defaultdict(dict)
    for option, tokens in branch.options.items():
        by_next_token[tokens[depth] if depth < len(tokens) else None][option] = tokens

    logits = logits_after(spellings[0][:depth]).astype(np.float64)
    weights = np.exp(logits - logits.max())
    # An option that ends here, as "note" does beside "note_search", gets every other token's share.
    ending = np.delete(weights, [token for token in by_next_token if token is not None]).sum()
    shares = [float(ending if token is None else weights[token]) for token in by_next_token]
    return [
        _Branch(branch.probability * share / sum(shares), options)
        for share, options in zip(shares, by_next_token.values(), strict=True)
    ]
