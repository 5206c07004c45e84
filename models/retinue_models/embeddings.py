"""Sentence embeddings through llama.cpp. Import this only inside a worker."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retinue_models.runtime import Runtime

MAX_TOKENS = 512
_MAX_CHARACTERS = 32 * MAX_TOKENS  # far more than MAX_TOKENS can hold; spares tokenizing the rest
# Attention is computed across a whole batch, so a larger one gains nothing more.
_BATCH_TOKENS = 256
_BATCH_TEXTS = 32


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
        vectors = np.empty((len(texts), self._runtime.width), np.float32)
        row = 0
        for batch in self._batches(texts):
            self._runtime.evaluate(batch)
            for sequence in range(len(batch)):
                vectors[row] = self._runtime.embedding(sequence)
                row += 1
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def close(self) -> None:
        """Free the model."""
        self._runtime.close()

    def _batches(self, texts: Sequence[str]) -> Iterator[list[list[int]]]:
        batch: list[list[int]] = []
        for tokens in map(self._tokenize, texts):
            full = len(batch) == _BATCH_TEXTS or sum(map(len, batch)) + len(tokens) > _BATCH_TOKENS
            if batch and full:
                yield batch
                batch = []
            batch.append(tokens)
        if batch:
            yield batch

    def _tokenize(self, text: str) -> list[int]:
        *body, end = self._runtime.vocabulary.tokenize(text[:_MAX_CHARACTERS], enclose=True)
        return [*body[: self._runtime.context_tokens - 1], end]
