"""Chroma, which holds ids and vectors and no text. Only the index worker imports this."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from retinue.memory.layout import Collection, Store, Vector
from retinue.memory.lease import Lease

_BATCH = 5000  # Chroma takes at most 5,461 ids in a call


class Vectors:
    def __init__(self, index_folder: Path) -> None:
        for name in [name for name in os.environ if name.upper().startswith("CHROMA_")]:
            del os.environ[name]  # they could point Chroma at a server
        import chromadb

        self._chromadb = chromadb
        self._lease = Lease(index_folder, on_release=self._close)
        self._store: Store | None = None
        self._client: Any = None

    def reconcile(self, collection: Collection, ids: list[str], revision: str) -> list[str]:
        with self._open(collection) as chroma:
            collection.receipt.unlink(missing_ok=True)
            stored = set(chroma.get(include=[])["ids"])
            gone = list(stored.difference(ids))
            for start in range(0, len(gone), _BATCH):
                chroma.delete(gone[start : start + _BATCH])
            missing = [id_ for id_ in ids if id_ not in stored]
            if not missing:
                collection.receipt.write_bytes(revision.encode())
            return missing

    def add(self, collection: Collection, ids: list[str], vectors: list[Vector]) -> None:
        with self._open(collection) as chroma:
            chroma.upsert(ids, np.array(vectors, np.float32))

    def nearest(self, collection: Collection, vector: Vector, limit: int) -> dict[str, float]:
        with self._open(collection) as chroma:
            found = chroma.query(
                np.array([vector], np.float32), n_results=limit, include=["distances"]
            )
        return {i: 1 - d for i, d in zip(found["ids"][0], found["distances"][0], strict=True)}

    @contextmanager
    def _open(self, collection: Collection) -> Iterator[Any]:
        store = collection.store
        with self._lease.held():
            if store != self._store or store.suspect.exists() or not store.folder.exists():
                self._close()
                _clear_stale(store)
            store.suspect.touch()
            self._client = self._client or self._connect(store)
            self._store = store
            yield self._client.get_or_create_collection(
                collection.name,
                configuration={"hnsw": {"space": "cosine"}},
                embedding_function=None,
            )
            store.sizes.write_text(json.dumps(_sizes(store)))
            store.suspect.unlink()

    def _connect(self, store: Store) -> Any:
        options: dict[str, Any] = {"anonymized_telemetry": False, "_env_file": None}
        return self._chromadb.PersistentClient(
            store.folder, self._chromadb.config.Settings(**options)
        )

    def _close(self) -> None:
        client, self._client, self._store = self._client, None, None
        if client is not None:
            client.close()
        # Chroma would otherwise hand out again a client that failed to open.
        self._chromadb.api.client.Client.clear_system_cache()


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
