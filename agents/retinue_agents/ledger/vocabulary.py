"""Finding goods, shops and the names of categories in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice

from retinue_agents.language.data import word_list
from retinue_agents.language.text import HAN, Span, fold

_TOKEN = re.compile(f"[a-z0-9é]+(?:['&][a-z]+)*|[{HAN}]")
_PLURAL = re.compile(r"(?<=ch|sh|ss|.x|.o)es?$|(?<=..[^s])s$")
_MOST_TOKENS = 8
_SHORTEST_WITH_TYPO = 5

Key = tuple[str, ...]


class Rank(IntEnum):
    """How much a word says about what was bought. The names are keys of the word lists."""

    hints = 0
    shops = 1
    goods = 2
    names = 3


@dataclass(frozen=True)
class Word:
    span: Span
    category: str
    rank: Rank


@lru_cache(2**16)
def _stem(token: str) -> str:
    """The same for a singular and its plural: "berry" and "berries" both give "berrie"."""
    singular = _PLURAL.sub("", token.replace("'", "").replace("é", "e"))
    return singular[:-1] + "ie" if singular.endswith("y") else singular


def key_of(text: str) -> Key:
    """What is compared: the words, without case, punctuation or plural endings."""
    return tuple(_stem(token) for token in _TOKEN.findall(fold(text)))


@cache
def _entries() -> dict[Key, tuple[str, Rank]]:
    return {
        key_of(word): (category, Rank[rank])
        for language in ("en", "zh")
        for category, lists in word_list(f"categories_{language}").items()
        for rank, words in lists.items()
        for word in words.split(",")
    }


@cache
def _longest_from() -> dict[str, int]:
    """For each token that begins a known word, the most tokens of such a word."""
    return {key[0]: len(key) for key in sorted(filter(None, _entries()), key=len)}


def find_words(text: str) -> list[Word]:
    """The known words, in order. One that lies within a longer one does not count."""
    tokens = list(_TOKEN.finditer(fold(text)))
    stems = tuple(_stem(token[0]) for token in tokens)
    words, covered = [], 0
    for first, stem in enumerate(stems):
        farthest = min(first + _longest_from().get(stem, 0), len(tokens))
        for end in range(farthest, max(first, covered), -1):
            if entry := _entries().get(stems[first:end]):
                words.append(Word(Span(tokens[first].start(), tokens[end - 1].end()), *entry))
                covered = end
                break
    return words


def find_misspelt(text: str) -> list[Word]:
    """Longer English words that are one letter away from a known one."""
    return [
        Word(Span(*token.span()), category, Rank.hints)
        for token in islice(_TOKEN.finditer(fold(text)), _MOST_TOKENS)
        if _SHORTEST_WITH_TYPO <= len(token[0]) <= 20
        for category in _near(token[0])
    ]


def _near(token: str) -> Iterator[str]:
    for spelling in _one_edit_from(token):
        if len(spelling) >= _SHORTEST_WITH_TYPO and (entry := _entries().get((_stem(spelling),))):
            yield entry[0]
            return


def _one_edit_from(word: str) -> Iterator[str]:
    """The first letter is rarely the slip, and in a short word a changed letter is another word."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        yield head + tail[1:]
        yield from (head + letter + tail for letter in letters)
        if len(word) > _SHORTEST_WITH_TYPO + 1:
            yield from (head + letter + tail[1:] for letter in letters)
