"""Search by keywords and meaning over texts that are kept elsewhere."""

import logging
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from retinue.memory.client import IndexWorker
from retinue.memory.folders import Scans
from retinue.memory.keywords import Keywords, Passage, Text, open_keywords, scrub
from retinue.memory.layout import Collection, Store
from retinue.memory.meaning import MeaningModels
from retinue.memory.ranking import best_hits
from retinue_agents.kit.ports.memory import ALL, Among, Document, Hit, IndexState
from retinue_models.worker import CancelledError, WorkerError

Progress = Callable[[int, int], None]

_CANDIDATES = 50
_COMPARED_BY_MEANING = 10
_KEYS_PER_WRITE = 200
_PIECES_PER_CALL = 32
_PIECES_PER_SEARCH = 32

_log = logging.getLogger(__name__)
T = TypeVar("T")


class Source(Protocol):
    @property
    def name(self) -> str:
        """The area's name, which is also that of its Chroma collection."""

    def stamps(self) -> Mapping[str, str]:
        """For each key, a value that changes when its text does. It is never changed in place."""

    def text(self, key: str) -> Text:
        """May raise `OSError` or `KeyError` for a key that has gone since."""


class Index:
    """All that is in `folder` is derived. Threads and processes may share it."""

    def __init__(self, folder: Path, embedding_model: Callable[[], Path | None]) -> None:
        self._folder = folder.absolute()
        self._indexed: dict[str, tuple[Mapping[str, str], str]] = {}
        self._updating: dict[str, threading.Lock] = {}
        self.scans = Scans()
        self.worker = IndexWorker(embedding_model)
        self.meaning = MeaningModels(self.worker)

    def search(
        self, source: Source, query: str, limit: int, among: Among = ALL, *, by_meaning: bool = True
    ) -> list[Hit]:
        """Best first. By keywords alone with no embedding model, or when the worker fails."""

        def find(keywords: Keywords) -> list[Hit]:
            with keywords.unchanging():
                matches = keywords.match(query, _CANDIDATES + limit, among)
            similar: dict[Passage, float] = {}
            collection = self._collection(source.name) if by_meaning else None
            if collection and not keywords.is_empty:
                try:
                    self._embed(collection, keywords, most=_PIECES_PER_SEARCH)
                    allowed = None if among == ALL else keywords.digests(among)
                    also = keywords.digests_of(list(matches)[:_COMPARED_BY_MEANING])
                    scores = self.worker.nearest(
                        collection, query, _CANDIDATES + limit, allowed, also
                    )
                    similar = keywords.by_best_piece(scores, among)
                except WorkerError as error:
                    _log.warning("Searching %s by keywords alone: %s", source.name, error)
            return keywords.titled(best_hits(matches, similar)[:limit])

        return self._with_keywords(source, find) if query.strip() else []

    def documents(self, source: Source, among: Among) -> list[Document]:
        return self._with_keywords(source, lambda keywords: keywords.documents(among))

    def state(self, source: Source) -> IndexState:
        def share(keywords: Keywords) -> float | None:
            if (collection := self._collection(source.name)) is None:
                return None
            if keywords.is_empty or collection.is_complete(keywords.revision):
                return 1
            with suppress(OSError, ValueError):
                return min(float(collection.progress.read_bytes()), 0.99)
            return 0

        return IndexState(len(source.stamps()), self._with_keywords(source, share))

    def catch_up(self, source: Source, progress: Progress | None = None) -> None:
        """Index all that is new and drop what is gone. A failure leaves the rest for next time."""

        def embed(keywords: Keywords) -> None:
            if collection := self._collection(source.name):
                try:
                    self._embed(collection, keywords, progress=progress)
                except WorkerError:  # a damaged store is now replaced
                    self._embed(collection, keywords, progress=progress)

        try:
            self._with_keywords(source, embed)
        except CancelledError:  # the app is closing
            pass
        except WorkerError as error:
            _log.warning("Could not embed %s: %s", source.name, error)

    def scrub(self, sources: list[Source]) -> None:
        """Leave nothing on the disk but what the sources hold now. Their vectors are kept."""
        wanted = {s.name: self._with_keywords(s, lambda k: k.digests()) for s in sources}
        for path in self._folder.glob("*.db"):
            if path.stem in wanted:
                scrub(path)
            else:
                path.unlink()
        if (model := self.worker.model()) and (store := Store(self._folder, model)).folder.exists():
            with suppress(WorkerError):
                self.worker.rewrite(store, {name: ids for name, ids in wanted.items() if ids})
                return
        with suppress(FileNotFoundError):
            shutil.rmtree(self._folder / "vectors")

    def close(self) -> None:
        """Stop the worker for good. A `catch_up` on another thread returns soon after."""
        self.worker.close()

    def _with_keywords(self, source: Source, use: Callable[[Keywords], T]) -> T:
        path = self._folder / f"{source.name}.db"

        def attempt() -> T:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open_keywords(path) as keywords:
                with self._updating.setdefault(source.name, threading.Lock()):
                    stamps = source.stamps()
                    known, revision = self._indexed.get(source.name, (None, ""))
                    if known is not stamps or revision != keywords.revision:
                        _update(keywords, source, stamps)
                        self._indexed[source.name] = stamps, keywords.revision
                return use(keywords)

        try:
            return attempt()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            _log.warning("Rebuilding the keywords of %s: %s", source.name, error)
            path.unlink(missing_ok=True)
            return attempt()

    def _collection(self, name: str) -> Collection | None:
        model = self.worker.model()
        return Collection(Store(self._folder, model), name) if model else None

    def _embed(
        self,
        collection: Collection,
        keywords: Keywords,
        *,
        most: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        revision = keywords.revision
        never_used = keywords.is_empty and not collection.store.folder.exists()
        if never_used or collection.is_complete(revision):
            return
        digests = keywords.digests()
        missing = self.worker.reconcile(collection, digests, revision)
        done = len(digests) - len(missing)
        for batch in _batches(missing[:most], _PIECES_PER_CALL):
            if progress:
                progress(done, len(digests))
            if texts := keywords.pieces(batch):
                self.worker.add(collection, texts)
            done += len(batch)
            with suppress(OSError):
                collection.progress.write_text(str(done / len(digests)))
        if missing and done == len(digests):
            self.worker.reconcile(collection, digests, revision)  # for its receipt


def search_in_memory(source: Source, query: str, limit: int) -> list[Hit]:
    """By keywords, for a few texts of which nothing may stay on the disk."""
    with open_keywords(":memory:") as keywords:
        _update(keywords, source, source.stamps())
        return best_hits(keywords.match(query, limit, ALL), {})


def _update(keywords: Keywords, source: Source, stamps: Mapping[str, str]) -> None:
    known = keywords.stamps()
    changed = [key for key, stamp in stamps.items() if known.get(key) != stamp]
    changed += known.keys() - stamps.keys()
    for batch in _batches(changed, _KEYS_PER_WRITE):
        texts: dict[str, tuple[str, Text] | None] = dict.fromkeys(batch)
        for key in filter(stamps.__contains__, batch):
            with suppress(OSError, KeyError):
                texts[key] = stamps[key], source.text(key)
        keywords.write(texts)


def _batches(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
