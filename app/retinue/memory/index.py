"""Search by keywords and meaning over texts that are kept elsewhere."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from retinue.memory.client import IndexWorker
from retinue.memory.keywords import Document, Keywords, Passage, open_keywords
from retinue.memory.layout import Collection, Store
from retinue.memory.meaning import MeaningModels
from retinue.memory.ranking import best_hits
from retinue_agents.kit.ports.memory import Hit
from retinue_models.worker import WorkerError

_CANDIDATES = 50
_KEYS_PER_WRITE = 100
_PIECES_PER_CALL = 8
_PIECES_PER_SEARCH = 32

_log = logging.getLogger(__name__)
T = TypeVar("T")


class Source(Protocol):
    @property
    def name(self) -> str:
        """The area's name, which is also that of its Chroma collection."""

    def stamps(self) -> Mapping[str, str]:
        """For each key, a value that changes when its text does."""

    def text(self, key: str) -> str:
        """May raise `OSError` or `KeyError` for a key that has gone since."""


class Index:
    """All that is in `folder` is derived. Threads and processes may share it."""

    def __init__(self, folder: Path, embedding_model: Callable[[], Path | None]) -> None:
        self._folder = folder.absolute()
        self.worker = IndexWorker(embedding_model)
        self.meaning = MeaningModels(self.worker)

    def search(self, source: Source, query: str, limit: int) -> list[Hit]:
        """Best first. By keywords alone with no embedding model, or when the worker fails."""

        def find(keywords: Keywords) -> list[Hit]:
            matches = keywords.match(query, _CANDIDATES + limit)
            similar: dict[Passage, float] = {}
            try:
                similar = self._similar(source, keywords, query, _CANDIDATES + limit)
            except WorkerError as error:
                _log.warning("Searching %s by keywords alone: %s", source.name, error)
            return best_hits(matches, similar)[:limit]

        return self._with_keywords(source, find) if query.strip() else []

    def catch_up(self, source: Source) -> None:
        """Index all that is new and drop what is gone. A failure leaves the rest for next time."""

        def embed(keywords: Keywords) -> None:
            if collection := self._collection(source):
                try:
                    self._embed(collection, keywords)
                except WorkerError:
                    self._embed(collection, keywords)  # a damaged store is now replaced

        try:
            self._with_keywords(source, embed)
        except WorkerError as error:
            _log.warning("Could not embed %s: %s", source.name, error)

    def close(self) -> None:
        """Stop the worker for good. A `catch_up` on another thread returns soon after."""
        self.worker.close()

    def _with_keywords(self, source: Source, use: Callable[[Keywords], T]) -> T:
        path = self._folder / f"{source.name}.db"

        def attempt() -> T:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open_keywords(path) as keywords:
                _update(keywords, source)
                return use(keywords)

        try:
            return attempt()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise
            _log.warning("Rebuilding the keywords of %s: %s", source.name, error)
            path.unlink(missing_ok=True)
            return attempt()

    def _collection(self, source: Source) -> Collection | None:
        model = self.worker.model()
        return Collection(Store(self._folder, model), source.name) if model else None

    def _similar(
        self, source: Source, keywords: Keywords, query: str, limit: int
    ) -> dict[Passage, float]:
        collection = self._collection(source)
        if collection is None or keywords.is_empty:
            return {}
        self._embed(collection, keywords, _PIECES_PER_SEARCH)
        return keywords.by_best_piece(self.worker.nearest(collection, query, limit))

    def _embed(self, collection: Collection, keywords: Keywords, most: int | None = None) -> None:
        revision = keywords.revision
        never_used = keywords.is_empty and not collection.store.folder.exists()
        if never_used or collection.is_complete(revision):
            return
        digests = keywords.digests()
        missing = self.worker.reconcile(collection, digests, revision)
        for batch in _batches(missing[:most], _PIECES_PER_CALL):
            if texts := keywords.pieces(batch):
                self.worker.add(collection, texts)
        if missing and missing == missing[:most]:
            self.worker.reconcile(collection, digests, revision)  # for its receipt


def _update(keywords: Keywords, source: Source) -> None:
    known, stamps = keywords.stamps(), source.stamps()
    changed = [key for key, stamp in stamps.items() if known.get(key) != stamp]
    changed += known.keys() - stamps.keys()
    for batch in _batches(changed, _KEYS_PER_WRITE):
        documents: dict[str, Document | None] = dict.fromkeys(batch)
        for key in filter(stamps.__contains__, batch):
            with suppress(OSError, KeyError):
                documents[key] = Document(stamps[key], source.text(key))
        keywords.write(documents)


def _batches(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
