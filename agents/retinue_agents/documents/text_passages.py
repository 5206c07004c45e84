"""Cutting a long text into passages, and those into pieces.

Keywords work best on a whole paragraph, and the embedding model on one or two sentences.
"""

import math
import re
from collections.abc import Iterator

# Counted in UTF-8 bytes: a Han character takes three, and says about as much as three letters.
_PASSAGE_BYTES = 2000
_PIECE_BYTES = 300
_LONGEST_SENTENCE = 600

_SENTENCE = re.compile(r".+?(?:[。！？；\n]+|[.!?]\s+|\Z)", re.DOTALL)
_PHRASE = re.compile(r".{1,150}(?:[\s，、]|\Z)|.{1,150}", re.DOTALL)


def passages_of(text: str) -> list[str]:
    return cut(text, _PASSAGE_BYTES)


def pieces_of(passage: str) -> list[str]:
    return cut(passage, _PIECE_BYTES)


def cut(text: str, usual_size: int) -> list[str]:
    """Between sentences where possible, and about evenly, so that no part is a scrap."""
    target = size_of(text) / max(1, math.ceil(size_of(text) / usual_size))
    parts, filled = [""], 0
    for sentence in sentences_of(text):
        if filled + size_of(sentence) / 2 > target:
            parts.append("")
            filled = 0
        parts[-1] += sentence
        filled += size_of(sentence)
    return [part.strip() for part in parts if part.strip()]


def sentences_of(text: str) -> Iterator[str]:
    for found in _SENTENCE.finditer(text):
        if size_of(found[0]) > _LONGEST_SENTENCE:
            yield from _PHRASE.findall(found[0])
        else:
            yield found[0]


def size_of(text: str) -> int:
    return len(text.encode())
