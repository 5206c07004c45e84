"""Sentence embeddings through llama.cpp. Import this only inside a worker."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retinue_models.runtime import Runtime, thread_count

MAX_TOKENS = 512
_MAX_CHARACTERS = 32 * MAX_TOKENS  # far more than MAX_TOKENS can hold; spares tokenizing the rest
# Attention is computed across a whole batch, so a larger one gains nothing more.
_BATCH_TOKENS = 256
_BATCH_TEXTS = 32

Tokens = list[int]


class Embedder:
    """Turns texts into unit vectors, whose dot product is their closeness in meaning."""

    def __init__(self, path: Path) -> None:
        self._runtime = Runtime(
            path,
            context_tokens=MAX_TOKENS,
            batch_tokens=MAX_TOKENS,
            n_seq_max=_BATCH_TEXTS,
            embeddings=True,
            kv_unified=True,
        )

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one row per text. Only a text's first MAX_TOKENS tokens count."""
        sequences = [self._tokenize(text) for text in texts]
        if len(texts) < thread_count() or self._runtime.on_gpu:
            return _vectors(self._runtime, sequences)
        # The model is so small that threads which share a batch spend much of it waiting for
        # each other. So each gets texts of its own, dealt out by length to end together.
        order = sorted(range(len(texts)), key=lambda row: -len(sequences[row]))
        hands = [order[start :: len(self._lanes)] for start in range(len(self._lanes))]
        vectors = np.empty((len(texts), self._runtime.width), np.float32)

        def fill(lane: Runtime, rows: list[int]) -> None:
            vectors[rows] = _vectors(lane, [sequences[row] for row in rows])

        with ThreadPoolExecutor(len(hands)) as threads:
            list(threads.map(fill, self._lanes, hands))
        return vectors

    def close(self) -> None:
        """Free the model."""
        self._runtime.close()

    @cached_property
    def _lanes(self) -> list[Runtime]:
        return [self._runtime.single_threaded() for _ in range(thread_count())]

    def _tokenize(self, text: str) -> Tokens:
        *body, end = self._runtime.vocabulary.tokenize(text[:_MAX_CHARACTERS], enclose=True)
        return [*body[: self._runtime.context_tokens - 1], end]


def _vectors(runtime: Runtime, sequences: list[Tokens]) -> NDArray[np.float32]:
    vectors = np.empty((len(sequences), runtime.width), np.float32)
    row = 0
    for batch in _batches(sequences):
        runtime.evaluate(batch)
        for place in range(len(batch)):
            vectors[row] = runtime.embedding(place)
            row += 1
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def _batches(sequences: list[Tokens]) -> Iterator[list[Tokens]]:
    batch: list[Tokens] = []
    for tokens in sequences:
        full = len(batch) == _BATCH_TEXTS or sum(map(len, batch)) + len(tokens) > _BATCH_TOKENS
        if batch and full:
            yield batch
            batch = []
        batch.append(tokens)
    if batch:
        yield batch
