"""Marking a search's words in a text."""

import re
from collections.abc import Iterator
from itertools import islice

from retinue_agents.documents.text_outline import split_tags
from retinue_agents.documents.text_terms import words_of
from retinue_agents.language.text import Span, fold

_MOST_MARKS = 500


def matches_in(text: str, query: str) -> Iterator[Span]:
    """In UTF-16 units, as Qt counts."""
    words = sorted(set(words_of(split_tags(query)[0])), key=len, reverse=True)
    if not words:
        return
    patterns = (rf"(?<![a-z]){re.escape(w)}" if w.isascii() else re.escape(w) for w in words)
    position = units = 0
    # Looking ahead, since pairs of Han characters overlap.
    for found in islice(re.finditer(f"(?=({'|'.join(patterns)}))", fold(text)), _MOST_MARKS):
        units += _units(text[position : found.start()])
        position = found.start()
        yield Span(units, units + _units(found[1]))


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
