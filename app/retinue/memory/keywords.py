"""One source's passages in SQLite, searched with FTS5."""

import hashlib
import json
import math
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from retinue_agents.documents.text_outline import Outline
from retinue_agents.documents.text_passages import passages_of, pieces_of, sentences_of
from retinue_agents.documents.text_terms import indexed_terms, query_terms
from retinue_agents.kit.ports.memory import ALL, Among, Document, Hit

_PATIENCE_SECONDS = 15
_ENOUGH_MATCHES = 200
_MOST_RANKED = 4000
_CLOSELY_READ = 8
_WORTH_OF_BEGINNING = 0.8  # of a whole word: "car" does not name the note on carpets
_TOKENIZER = "porter unicode61 remove_diacritics 2"
# A piece's digest is the id of its vector, so text that has not changed is never embedded again.
_SCHEMA = f"""
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
CREATE TABLE IF NOT EXISTS document
    (key TEXT PRIMARY KEY, stamp TEXT, title TEXT, tags TEXT, modified REAL, expires TEXT)
    WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS passage
    (id INTEGER PRIMARY KEY, key TEXT REFERENCES document ON DELETE CASCADE, text TEXT);
CREATE TABLE IF NOT EXISTS piece
    (passage INTEGER REFERENCES passage ON DELETE CASCADE, digest TEXT, text TEXT);
CREATE INDEX IF NOT EXISTS passage_by_key ON passage (key);
CREATE INDEX IF NOT EXISTS piece_by_passage ON piece (passage);
CREATE INDEX IF NOT EXISTS piece_by_digest ON piece (digest);
CREATE VIRTUAL TABLE IF NOT EXISTS term USING fts5 (terms, tokenize = '{_TOKENIZER}');
CREATE VIRTUAL TABLE temp.sentence USING fts5 (terms, tokenize = '{_TOKENIZER}');
CREATE TRIGGER IF NOT EXISTS forget_terms AFTER DELETE ON passage
    BEGIN DELETE FROM term WHERE rowid = old.id; END;
"""


class Text(NamedTuple):
    text: str
    outline: Outline = Outline("", [], None)
    label: str = ""
    """Words that find the text without being in it, such as its file's name."""
    modified: float = 0


class Passage(NamedTuple):
    id: int
    key: str
    text: str


class Match(NamedTuple):
    coverage: float
    """How much of the query the passage holds, from 0 to 1. Rare terms count for more."""
    bm25: float
    """As a share of what an ordinary passage with every term would get."""
    closeness: float
    """The coverage of its best single sentence."""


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

    def documents(self, among: Among) -> list[Document]:
        rows = self._db.execute(
            f"SELECT key, title, tags, modified, expires FROM document WHERE {_condition(among)}"
            " ORDER BY modified DESC, key",
            _parameters(among),
        )
        return [
            Document(
                key,
                title,
                tags.split(),
                datetime.fromtimestamp(modified, UTC),
                expires and date.fromisoformat(expires),
            )
            for key, title, tags, modified, expires in rows
        ]

    def titled(self, hits: list[Hit]) -> list[Hit]:
        query = "SELECT document.key, title FROM json_each(?) JOIN document ON document.key = value"
        titles = dict(self._db.execute(query, [json.dumps([hit.key for hit in hits])]))
        return [replace(hit, title=titles.get(hit.key, "")) for hit in hits]

    def digests(self, among: Among = ALL) -> list[str]:
        """Those of the documents' pieces, the latest first."""
        rows = self._db.execute(
            "SELECT digest FROM document CROSS JOIN passage USING (key)"
            f" CROSS JOIN piece ON piece.passage = passage.id WHERE {_condition(among)}"
            " ORDER BY modified DESC",
            _parameters(among),
        )
        return list(dict.fromkeys(digest for (digest,) in rows))

    def digests_of(self, passages: Iterable[Passage]) -> list[str]:
        query = "SELECT DISTINCT digest FROM json_each(?) JOIN piece ON passage = value"
        rows = self._db.execute(query, [json.dumps([passage.id for passage in passages])])
        return [digest for (digest,) in rows]

    def pieces(self, digests: list[str]) -> dict[str, str]:
        query = "SELECT digest, text FROM json_each(?) JOIN piece ON digest = value"
        return dict(self._db.execute(query, [json.dumps(digests)]))

    def by_best_piece(self, scores: Mapping[str, float], among: Among) -> dict[Passage, float]:
        """Turn the scores of digests into those of passages."""
        rows = self._db.execute(
            "SELECT passage.id, passage.key, passage.text, max(score.value)"
            " FROM json_each(:scores) AS score CROSS JOIN piece ON digest = score.key"
            " CROSS JOIN passage ON passage.id = piece.passage"
            f" CROSS JOIN document ON document.key = passage.key WHERE {_condition(among)}"
            " GROUP BY passage.id",
            {"scores": json.dumps(scores), **_parameters(among)},
        )
        return {Passage(id_, key, text): score for id_, key, text, score in rows}

    def write(self, texts: Mapping[str, tuple[str, Text] | None]) -> None:
        """Replace each key's stamp and text, or remove them, in one transaction."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for key, stamped in texts.items():
                self._db.execute("DELETE FROM document WHERE key = ?", [key])
                if stamped is not None:
                    self._add(key, *stamped)
            self._db.execute(f"PRAGMA user_version = {secrets.randbits(31)}")

    @contextmanager
    def unchanging(self) -> Iterator[None]:
        """Queries within see one state, whatever another thread is about to write."""
        with self._db:
            self._db.execute("BEGIN")
            yield

    def match(self, query: str, limit: int, among: Among) -> dict[Passage, Match]:
        """The best passages by BM25, among those with any of the query's terms."""
        [(size,)] = self._db.execute("SELECT count(*) FROM passage")
        counts = {term: self._count(term) for term in query_terms(query)}
        if not counts:
            return {}
        begun = self._complete_last(counts)
        weights = {term: _rarity(count, size) for term, count in counts.items()}
        whole = sum(weights.values())
        if begun:
            weights[begun] *= _WORTH_OF_BEGINNING
        rows = self._ranked(_telling(counts), limit, among)
        held = self._weights_held("term", [id_ for id_, *_ in rows], weights)
        closest = self._best_sentences([text for *_, text in rows[:_CLOSELY_READ]], weights)
        return {
            Passage(id_, key, text): Match(
                held[id_] / whole, bm25 / whole, closest.get(place, 0) / whole
            )
            for place, (id_, bm25, key, text) in enumerate(rows)
        }

    def _complete_last(self, counts: dict[str, int]) -> str | None:
        """A last word that no text holds may be half typed. It becomes the beginning of a word."""
        last = next(reversed(counts))
        if counts[last] or last.endswith("*") or not (count := self._count(begun := f"{last}*")):
            return None
        del counts[last]
        counts[begun] = count
        return begun

    def _weights_held(
        self, table: str, ids: list[int], weights: Mapping[str, float]
    ) -> dict[int, float]:
        """For each of these rows, the sum of the weights of the terms that it holds."""
        query = f"SELECT rowid FROM {table}(?) WHERE +rowid IN (SELECT value FROM json_each(?))"
        held, listed = dict.fromkeys(ids, 0.0), json.dumps(ids)
        for term, weight in weights.items():
            for (id_,) in self._db.execute(query, [term, listed]):
                held[id_] += weight
        return held

    def _best_sentences(self, texts: list[str], weights: Mapping[str, float]) -> dict[int, float]:
        """By each text's place. Each sentence becomes a row, so that FTS5 says what it holds."""
        sentences = [(place, s) for place, text in enumerate(texts) for s in sentences_of(text)]
        rows = [(id_, indexed_terms(sentence)) for id_, (_, sentence) in enumerate(sentences)]
        self._db.executemany("INSERT INTO sentence (rowid, terms) VALUES (?, ?)", rows)
        best: dict[int, float] = {}
        for id_, held in self._weights_held("sentence", list(range(len(rows))), weights).items():
            place = sentences[id_][0]
            best[place] = max(held, best.get(place, 0))
        self._db.execute("DELETE FROM sentence")
        return best

    def _count(self, term: str) -> int:
        return int(self._db.execute("SELECT count(*) FROM term(?)", [term]).fetchone()[0])

    def _ranked(
        self, terms: list[str], limit: int, among: Among
    ) -> list[tuple[int, float, str, str]]:
        chosen = f"SELECT id FROM document CROSS JOIN passage USING (key) WHERE {_condition(among)}"
        where = "" if among == ALL else f"WHERE +rowid IN ({chosen})"
        return self._db.execute(
            "SELECT id, -best.rank, key, text FROM"
            f" (SELECT rowid, rank FROM term(:terms) {where} ORDER BY rank LIMIT :limit) AS best"
            " CROSS JOIN passage ON id = best.rowid ORDER BY best.rank",
            {"terms": " OR ".join(terms), "limit": limit, **_parameters(among)},
        ).fetchall()

    def _add(self, key: str, stamp: str, text: Text) -> None:
        run = self._db.execute
        title, tags, expires = text.outline
        row = [key, stamp, title, f" {' '.join(tags)} ", text.modified, expires and str(expires)]
        run("INSERT INTO document VALUES (?, ?, ?, ?, ?, ?)", row)
        for passage in passages_of(text.text) or passages_of(text.label):
            id_ = run("INSERT INTO passage VALUES (NULL, ?, ?)", [key, passage]).lastrowid
            terms = indexed_terms(f"{passage}\n{text.label}")
            run("INSERT INTO term (rowid, terms) VALUES (?, ?)", [id_, terms])
            for piece in pieces_of(passage):
                digest = hashlib.sha256(piece.encode()).hexdigest()[:24]
                run("INSERT INTO piece VALUES (?, ?, ?)", [id_, digest, piece])


def _condition(among: Among) -> str:
    """On the table of documents. It goes with `_parameters`."""
    tags = (
        f"(instr(tags, :tag{n} || ' ') OR instr(tags, :tag{n} || '/'))"
        for n in range(len(among.tags))
    )
    return " AND ".join(["modified >= :since AND modified < :before", *tags])


def _parameters(among: Among) -> dict[str, object]:
    return {
        "since": among.since.timestamp() if among.since else -math.inf,
        "before": among.before.timestamp() if among.before else math.inf,
        **{f"tag{number}": f" {tag}" for number, tag in enumerate(among.tags)},
    }


def _telling(counts: Mapping[str, int]) -> list[str]:
    """Ranking every passage with a common term is slow, so rare terms pick the candidates."""
    terms: list[str] = []
    matched = 0
    for term in sorted(counts, key=counts.__getitem__):
        if matched > _ENOUGH_MATCHES and matched + counts[term] > _MOST_RANKED:
            break
        terms.append(term)
        matched += counts[term]
    return terms


def _rarity(holders: int, passages: int) -> float:
    """Unlike FTS5's own weight, this stays useful when there are only a few passages."""
    return math.log(1 + passages / max(1, holders))


def scrub(path: Path) -> None:
    """FTS5 keeps deleted terms until its index is made anew."""
    with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as db:
        db.executescript("INSERT INTO term (term) VALUES ('rebuild'); VACUUM")


@contextmanager
def open_keywords(path: Path | str) -> Iterator[Keywords]:
    """Opened for each use, which is cheap, so the file may be deleted in between."""
    with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as db:
        db.executescript(_SCHEMA)
        yield Keywords(db)
