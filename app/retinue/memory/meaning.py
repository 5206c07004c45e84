"""Labelling a text by the examples that are closest to it in meaning."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial

from retinue.memory.client import IndexWorker
from retinue.memory.layout import ModelFile, Vector
from retinue.memory.linear import Examples, LinearModel
from retinue.memory.model_cache import cached_model, cached_vectors
from retinue_models.worker import WorkerError

_REGULARISATION = 30.0
_BATCH = 64

_Frozen = tuple[tuple[str, tuple[str, ...]], ...]


class MeaningModels:
    """The `Meaning` port: one linear model on embeddings for each set of examples."""

    def __init__(self, worker: IndexWorker) -> None:
        self._worker = worker
        self._training = threading.Lock()
        self._model_for = lru_cache(maxsize=16)(self._load)

    def weigh(self, text: str, examples: Examples) -> dict[str, float]:
        """How likely each label is. Empty with no embedding model, or one that fails."""
        with suppress(WorkerError):
            if embedding := self._worker.model():
                model = self._model_for(embedding, _frozen(examples))
                return model.weigh_vector(self._worker.embed(embedding, [text])[0])
        return {}

    def prepare(self, examples: Examples) -> None:
        """Train now if that is needed. With a cached model, the worker is not started."""
        with suppress(WorkerError):
            if embedding := self._worker.model():
                self._model_for(embedding, _frozen(examples))

    def _load(self, embedding: ModelFile, examples: _Frozen) -> LinearModel:
        recipe = [embedding.stamp, _REGULARISATION, examples]
        with self._training:  # a second thread waits, and then finds the model cached
            return cached_model(recipe, lambda: self._train(embedding, dict(examples)))

    def _train(self, embedding: ModelFile, examples: Examples) -> LinearModel:
        vectors, labels = [], []
        for label, texts in examples.items():
            embed = partial(self._embed, embedding, texts)
            vectors += cached_vectors([embedding.stamp, texts], embed)
            labels += [label] * len(texts)
        return self._worker.fit_vectors(vectors, labels, _REGULARISATION)

    def _embed(self, embedding: ModelFile, texts: Sequence[str]) -> list[Vector]:
        batches = (texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH))
        return [vector for batch in batches for vector in self._worker.embed(embedding, batch)]


def _frozen(examples: Examples) -> _Frozen:
    """Strings remember their hashes, so finding a model by this takes microseconds."""
    return tuple((label, tuple(texts)) for label, texts in examples.items())
