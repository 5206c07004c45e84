"""Telling what a sentence is about from the small talk around it."""

import re
from functools import cache

from retinue_agents.language.data import word_list
from retinue_agents.language.text import HAN, fold

_WORD = re.compile(f"[{HAN}]+|[^\\W_{HAN}]+(?:'[a-z]+)?")
_DRAWL = re.compile(r"([hmo])\1+$")


@cache
def _english() -> frozenset[str]:
    return frozenset(word_list("small_talk")["en"].split())


@cache
def _chinese() -> re.Pattern[str]:
    chinese = word_list("small_talk")["zh"]
    words = sorted(chinese["words"].split(), key=len, reverse=True)
    return re.compile("|".join([*words, f"[{chinese['characters']}]"]))


def _content(word: str) -> list[str]:
    if not word.isascii():
        return _chinese().sub(" ", word).split()
    spellings = word.replace("'", ""), word.partition("'")[0], _DRAWL.sub(r"\1", word)
    return [word] if _english().isdisjoint(spellings) else []


def content_words(text: str) -> list[str]:
    """Folded. Chinese words may come out clipped (酒吧 gives 酒), so never show them."""
    return [content for word in _WORD.findall(fold(text)) for content in _content(word)]


def trimmed(text: str) -> str:
    """Without the whole words of small talk at either end. Empty if that is all there is."""
    kept = [word for word in _WORD.finditer(fold(text)) if _content(word[0])]
    return text[kept[0].start() : kept[-1].end()] if kept else ""
