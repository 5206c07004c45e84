"""Looking up the phrase that stands next to a position in a sentence."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from retinue_agents.language.data import word_list


class Found(NamedTuple):
    phrase: str
    start: int
    end: int


class WordList:
    """Finds the longest phrase, across at most one space, and never inside a Latin word."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = frozenset(phrases)
        self._lengths_by_first: dict[str, list[int]] = {}
        self._lengths_by_last: dict[str, list[int]] = {}
        for phrase in sorted(self._phrases, key=len, reverse=True):
            for lengths in (
                self._lengths_by_first.setdefault(phrase[0], []),
                self._lengths_by_last.setdefault(phrase[-1], []),
            ):
                if len(phrase) not in lengths:
                    lengths.append(len(phrase))

    def __contains__(self, phrase: str) -> bool:
        return phrase in self._phrases

    def after(self, text: str, position: int) -> Found | None:
        start = position + text.startswith(" ", position)
        for length in self._lengths_by_first.get(text[start : start + 1], ()):
            end = start + length
            if end <= len(text) and text[start:end] in self and not splits_word(text, end):
                return Found(text[start:end], start, end)
        return None

    def before(self, text: str, position: int) -> Found | None:
        end = position - text.endswith(" ", 0, position)
        for length in self._lengths_by_last.get(text[end - 1 : end], ()):
            start = end - length
            if start >= 0 and text[start:end] in self and not splits_word(text, start):
                return Found(text[start:end], start, end)
        return None


def splits_word(text: str, position: int) -> bool:
    return (
        0 < position < len(text)
        and "a" <= text[position - 1] <= "z"
        and "a" <= text[position] <= "z"
    )


def listed(words: str) -> list[str]:
    return words.split(", ") if words else []


@cache
def words(name: str) -> WordList:
    """One of the lists in money.yaml."""
    return WordList(listed(word_list("money")[name]))
