"""The hub's side of the index worker."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from retinue.memory.layout import Collection, ModelFile, Store, Vector
from retinue.memory.linear import LinearModel
from retinue_models.worker import Worker
from retinue_resources import RESOURCES

_IDLE_SECONDS = 300


class IndexWorker:
    """Each call may raise `WorkerError`. `service.py` says what the methods do."""

    def __init__(self, embedding_model: Callable[[], Path | None]) -> None:
        self._embedding_model = embedding_model
        self._closed = threading.Event()
        # Chroma reads `.env` from the working directory. This one has none, and is never deleted.
        self._worker = Worker(
            "retinue.memory.service:IndexService", idle_seconds=_IDLE_SECONDS, cwd=RESOURCES
        )

    def model(self) -> ModelFile | None:
        """The embedding model as it is now."""
        with suppress(OSError):
            if path := self._embedding_model():
                return ModelFile.at(path)
        return None

    def embed(self, model: ModelFile, texts: Sequence[str]) -> list[Vector]:
        return cast(list[Vector], self._call("embed", model, texts))

    def reconcile(self, collection: Collection, ids: list[str], revision: str) -> list[str]:
        return cast(list[str], self._call("reconcile", collection, ids, revision))

    def add(self, collection: Collection, texts: dict[str, str]) -> None:
        self._call("add", collection, texts)

    def nearest(
        self,
        collection: Collection,
        query: str,
        limit: int,
        among: list[str] | None,
        also: list[str],
    ) -> dict[str, float]:
        return cast(dict[str, float], self._call("nearest", collection, query, limit, among, also))

    def rewrite(self, store: Store, wanted: dict[str, list[str]]) -> None:
        self._call("rewrite", store, wanted)

    def fit_vectors(self, vectors: list[Vector], labels: list[str], c: float) -> LinearModel:
        return cast(LinearModel, self._call("fit_vectors", vectors, labels, c))

    def fit_features(
        self, features_of: Callable[[str], list[str]], texts: list[str], labels: list[str], c: float
    ) -> LinearModel:
        return cast(LinearModel, self._call("fit_features", features_of, texts, labels, c))

    def close(self) -> None:
        """For good: background work that is still going on must not start the worker again."""
        self._closed.set()
        self._worker.close()

    def _call(self, method: str, *args: object) -> object:
        return self._worker.call(method, *args, cancel=self._closed)
