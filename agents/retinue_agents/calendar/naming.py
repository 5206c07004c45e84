"""Whether some words name an entry."""

import re

from retinue_agents.language.text import HAN, fold

_WORD = re.compile(f"[{HAN}]+|[^\\W_{HAN}]+")
_HAN_WORD = re.compile(f"[{HAN}]")
_STEM = 4
_ENDING = 4
_MOSTLY = 0.5


def likeness(title: str, words: str) -> float:
    """The share of the words that the title holds, from 0 to 1."""
    title = fold(title)
    own = _WORD.findall(title)
    shares = [
        _han_share(word, title) if _HAN_WORD.match(word) else any(_same(word, o) for o in own)
        for word in _WORD.findall(fold(words))
    ]
    return sum(shares) / len(shares) if shares else float(fold(words) in title)


def is_named(title: str, words: str) -> bool:
    return likeness(title, words) > _MOSTLY


def _same(word: str, other: str) -> bool:
    """Equal but for an ending, as "meeting" and "meet", or "Ana's" and "Anas"."""
    short, long = sorted((word.removesuffix("s"), other.removesuffix("s")), key=len)
    is_stem = len(short) >= _STEM and short.isalpha() and long.startswith(short.removesuffix("e"))
    return short == long or (is_stem and len(long) - len(short) <= _ENDING)


def _han_share(word: str, title: str) -> float:
    """Chinese has no spaces, so count the characters that lie in a pair which the title has."""
    if len(word) == 1:
        return float(word in title)
    pairs = [i for i in range(len(word) - 1) if word[i : i + 2] in title]
    return len({place for i in pairs for place in (i, i + 1)}) / len(word)
