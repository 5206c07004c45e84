"""Blending the evidence of keywords and of meaning."""

from collections.abc import Mapping

from retinue.memory.keywords import Match, Passage
from retinue_agents.kit.ports.memory import Hit

_LEAST_COVERAGE = 0.25
_LEAST_COVERAGE_ALONE = 0.1  # with no meaning to rescue a query in other words
_LEAST_SIMILARITY = 0.35
_BM25_WEIGHT = 0.6
_CLOSENESS_WEIGHT = 0.4
_NO_MATCH = Match(coverage=0, bm25=0, closeness=0)


def best_hits(matches: Mapping[Passage, Match], similarities: Mapping[Passage, float]) -> list[Hit]:
    """One hit for each key that fits, best first.

    Both scores are absolute, not ranks. So a few stray keywords cannot outvote the meaning of a
    query in another language, and a query that fits nothing finds nothing.
    """
    unknown = max(0, min(similarities.values(), default=0))  # no closer than the farthest found
    least = _LEAST_COVERAGE if similarities else _LEAST_COVERAGE_ALONE
    hits = []
    for passage in {**matches, **similarities}:
        match = matches.get(passage, _NO_MATCH)
        if match.coverage >= least or similarities.get(passage, 0) >= _LEAST_SIMILARITY:
            keywords = _BM25_WEIGHT * match.bm25 + _CLOSENESS_WEIGHT * match.closeness
            score = keywords + similarities.get(passage, unknown)
            hits.append(Hit(passage.key, passage.text, score, match.coverage))
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (-hit.score, hit.key)):
        best.setdefault(hit.key, hit)
    return list(best.values())
