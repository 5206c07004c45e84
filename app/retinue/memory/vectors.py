"""Chroma, which holds ids and vectors and no text. Only the index worker imports this."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retinue.memory.layout import Collection, Store, Vector
from retinue.memory.lease import Lease

_BATCH = 5000  # Chroma takes at most 5,461 ids in a call
_MOST_FILTERED = 2000
_WIDE_SEARCH = 500


class Vectors:
    def __init__(self, index_folder: Path) -> None:
        for name in [name for name in os.environ if name.upper().startswith("CHROMA_")]:
            del os.environ[name]  # they could point Chroma at a server
        import chromadb

        self._chromadb = chromadb
        self._lease = Lease(index_folder, on_release=self._close)
        self._store: Store | None = None
        self._client: Any = None
        self._collections: dict[str, Any] = {}
        self._stored: dict[str, set[str]] = {}
        """Each collection's ids, for as long as no other process has had the store."""

    def reconcile(self, collection: Collection, ids: list[str], revision: str) -> list[str]:
        with self._open(collection) as chroma:
            collection.receipt.unlink(missing_ok=True)
            stored = self._ids(collection, chroma)
            gone = list(stored.difference(ids))
            for start in range(0, len(gone), _BATCH):
                chroma.delete(gone[start : start + _BATCH])
            stored.difference_update(gone)
            missing = [id_ for id_ in ids if id_ not in stored]
            if not missing:
                collection.receipt.write_bytes(revision.encode())
            return missing

    def add(self, collection: Collection, ids: list[str], vectors: list[Vector]) -> None:
        with self._open(collection) as chroma:
            chroma.upsert(ids, np.array(vectors, np.float32))
            self._stored.get(collection.name, set()).update(ids)

    def nearest(
        self,
        collection: Collection,
        vector: Vector,
        limit: int,
        among: list[str] | None,
        also: list[str],
    ) -> dict[str, float]:
        query = np.array(vector, np.float32)
        with self._open(collection, writing=False) as chroma:
            if among is None:
                near = _closest(chroma, query, limit)
            elif len(among) > _MOST_FILTERED:  # a wider search of all finds enough of so many
                near = _closest(chroma, query, max(limit, _WIDE_SEARCH))
            else:
                stored = list(self._ids(collection, chroma).intersection(among))
                near = _closest(chroma, query, limit, stored) if stored else {}
            return near | _compared(chroma, query, [id_ for id_ in also if id_ not in near])

    def rewrite(self, store: Store, wanted: dict[str, list[str]]) -> None:
        kept: list[tuple[Collection, list[str], list[Vector]]] = []
        for name, ids in wanted.items():
            collection = Collection(store, name)
            with self._open(collection) as chroma:
                for start in range(0, len(ids), _BATCH):
                    found = chroma.get(ids[start : start + _BATCH], include=["embeddings"])
                    kept.append((collection, found["ids"], found["embeddings"]))
        with self._lease.held():
            self._close()
            shutil.rmtree(store.folder.parent)
        for collection, ids, vectors in kept:
            if ids:
                self.add(collection, ids, vectors)

    def _ids(self, collection: Collection, chroma: Any) -> set[str]:
        if collection.name not in self._stored:
            self._stored[collection.name] = set(chroma.get(include=[])["ids"])
        return self._stored[collection.name]

    @contextmanager
    def _open(self, collection: Collection, *, writing: bool = True) -> Iterator[Any]:
        store = collection.store
        with self._lease.held():
            if store != self._store or store.suspect.exists() or not store.folder.exists():
                self._close()
                _clear_stale(store)
            store.suspect.touch()
            self._client = self._client or self._connect(store)
            self._store = store
            if is_new := collection.name not in self._collections:
                self._collections[collection.name] = self._client.get_or_create_collection(
                    collection.name,
                    configuration={"hnsw": {"space": "cosine"}},
                    embedding_function=None,
                )
            yield self._collections[collection.name]
            if writing or is_new:
                store.sizes.write_text(json.dumps(_sizes(store)))
            store.suspect.unlink()

    def _connect(self, store: Store) -> Any:
        options: dict[str, Any] = {"anonymized_telemetry": False, "_env_file": None}
        return self._chromadb.PersistentClient(
            store.folder, self._chromadb.config.Settings(**options)
        )

    def _close(self) -> None:
        client, self._client, self._store = self._client, None, None
        self._collections.clear()
        self._stored.clear()
        if client is not None:
            client.close()
        # Chroma would otherwise hand out again a client that failed to open.
        self._chromadb.api.client.Client.clear_system_cache()


def _closest(
    chroma: Any, query: NDArray[np.float32], count: int, ids: list[str] | None = None
) -> dict[str, float]:
    found = chroma.query([query], ids=ids, n_results=count, include=["distances"])
    return {id_: 1 - d for id_, d in zip(found["ids"][0], found["distances"][0], strict=True)}


def _compared(chroma: Any, query: NDArray[np.float32], ids: list[str]) -> dict[str, float]:
    """For a few ids, this takes a twentieth of the time of a query that is limited to them."""
    if not ids:
        return {}
    found = chroma.get(ids, include=["embeddings"])
    pairs = zip(found["ids"], found["embeddings"], strict=True)
    return {id_: float(vector @ query) for id_, vector in pairs}


def _clear_stale(store: Store) -> None:
    """Remove other models' vectors, and this one's if they are damaged."""
    for folder in store.folder.parent.glob("*/"):
        if folder != store.folder or _is_damaged(store):
            shutil.rmtree(folder)
    store.folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def _is_damaged(store: Store) -> bool:
    """Chroma reads some truncated files without complaint, and then answers wrongly."""
    try:
        before, now = json.loads(store.sizes.read_bytes()), _sizes(store)
    except (OSError, ValueError):
        return True
    return store.suspect.exists() or any(now.get(name, -1) < size for name, size in before.items())


def _sizes(store: Store) -> dict[str, int]:
    files = [*store.folder.glob("*.sqlite3"), *store.folder.glob("*/*")]
    return {str(path.relative_to(store.folder)): path.stat().st_size for path in files}
