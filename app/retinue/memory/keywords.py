"""One source's passages in SQLite, searched with FTS5."""

import hashlib
import json
import math
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from retinue.memory.passages import passages_of, pieces_of
from retinue.memory.terms import indexed_terms, query_terms

_PATIENCE_SECONDS = 15
# A piece's digest is the id of its vector, so text that has not changed is never embedded again.
_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS document (key TEXT PRIMARY KEY, stamp TEXT) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS passage
    (id INTEGER PRIMARY KEY, key TEXT REFERENCES document ON DELETE CASCADE, text TEXT);
CREATE TABLE IF NOT EXISTS piece
    (passage INTEGER REFERENCES passage ON DELETE CASCADE, digest TEXT, text TEXT);
CREATE INDEX IF NOT EXISTS passage_by_key ON passage (key);
CREATE INDEX IF NOT EXISTS piece_by_passage ON piece (passage);
CREATE INDEX IF NOT EXISTS piece_by_digest ON piece (digest);
CREATE VIRTUAL TABLE IF NOT EXISTS term
    USING fts5 (terms, tokenize = 'porter unicode61 remove_diacritics 2');
CREATE TRIGGER IF NOT EXISTS forget_terms AFTER DELETE ON passage
    BEGIN DELETE FROM term WHERE rowid = old.id; END;
"""


class Document(NamedTuple):
    stamp: str
    text: str


class Passage(NamedTuple):
    key: str
    text: str


class Match(NamedTuple):
    coverage: float
    """How much of the query the passage holds, from 0 to 1. Rare terms count for more."""
    bm25: float
    """As a share of what an ordinary passage with every term would get."""


class Keywords:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @property
    def revision(self) -> str:
        """Changes with every write. It is random, so a file made anew does not repeat it."""
        return str(self._db.execute("PRAGMA user_version").fetchone()[0])

    @property
    def is_empty(self) -> bool:
        return self._db.execute("SELECT 1 FROM passage LIMIT 1").fetchone() is None

    def stamps(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT key, stamp FROM document"))

    def digests(self) -> list[str]:
        """Those of all pieces, the latest first."""
        rows = self._db.execute("SELECT digest FROM piece ORDER BY rowid DESC")
        return list(dict.fromkeys(digest for (digest,) in rows))

    def pieces(self, digests: list[str]) -> dict[str, str]:
        query = "SELECT digest, text FROM json_each(?) JOIN piece ON digest = value"
        return dict(self._db.execute(query, [json.dumps(digests)]))

    def by_best_piece(self, scores: Mapping[str, float]) -> dict[Passage, float]:
        """Turn the scores of digests into those of passages."""
        rows = self._db.execute(
            "SELECT passage.key, passage.text, max(score.value) FROM json_each(?) AS score"
            " JOIN piece ON digest = score.key JOIN passage ON passage.id = piece.passage"
            " GROUP BY passage.id",
            [json.dumps(scores)],
        )
        return {Passage(key, text): score for key, text, score in rows}

    def write(self, documents: Mapping[str, Document | None]) -> None:
        """Replace or remove each key's document, in one transaction."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for key, document in documents.items():
                self._db.execute("DELETE FROM document WHERE key = ?", [key])
                if document is not None:
                    self._add(key, document)
            self._db.execute(f"PRAGMA user_version = {secrets.randbits(31)}")

    def match(self, query: str, limit: int) -> dict[Passage, Match]:
        """The best passages by BM25, among those with any of the query's terms."""
        terms = query_terms(query)
        if not terms:
            return {}
        rows = self._db.execute(
            "SELECT id, -rank, key, text FROM passage JOIN"
            " (SELECT rowid, rank FROM term(?) ORDER BY rank LIMIT ?) AS best ON id = best.rowid",
            [" OR ".join(terms), limit],
        ).fetchall()
        [(size,)] = self._db.execute("SELECT count(*) FROM passage")
        holders = [set(self._db.execute("SELECT rowid FROM term(?)", [term])) for term in terms]
        weighed = [(ids, _rarity(len(ids), size)) for ids in holders]
        whole = sum(rarity for _, rarity in weighed)
        return {
            Passage(key, text): Match(
                sum(rarity for ids, rarity in weighed if (id_,) in ids) / whole, bm25 / whole
            )
            for id_, bm25, key, text in rows
        }

    def _add(self, key: str, document: Document) -> None:
        run = self._db.execute
        run("INSERT INTO document VALUES (?, ?)", [key, document.stamp])
        for passage in passages_of(document.text):
            id_ = run("INSERT INTO passage VALUES (NULL, ?, ?)", [key, passage]).lastrowid
            run("INSERT INTO term (rowid, terms) VALUES (?, ?)", [id_, indexed_terms(passage)])
            for piece in pieces_of(passage):
                digest = hashlib.sha256(piece.encode()).hexdigest()[:24]
                run("INSERT INTO piece VALUES (?, ?, ?)", [id_, digest, piece])


def _rarity(holders: int, passages: int) -> float:
    """Unlike FTS5's own weight, this stays useful when there are only a few passages."""
    return math.log(1 + passages / max(1, holders))


@contextmanager
def open_keywords(path: Path) -> Iterator[Keywords]:
    """Opened for each use, which is cheap, so the file may be deleted in between."""
    with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as db:
        db.executescript(_SCHEMA)
        yield Keywords(db)
