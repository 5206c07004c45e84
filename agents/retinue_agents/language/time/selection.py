"""Choosing, from all that the grammar found, the phrases that a sentence holds."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from retinue_agents.language.text import Span
from retinue_agents.language.time.chart import Cell
from retinue_agents.language.time.slots import Slots
from retinue_agents.language.time.tokens import Token

_INSIDE_NUMBER = re.compile(r"(?<=[0-9][.:/-])[0-9]|(?<=[0-9])[.:/-][0-9]")
_AT_PRICE = re.compile(r"(?:at|@) ?[0-9.]+")


class Phrase(NamedTuple):
    """`start` and `end` count tokens."""

    start: int
    end: int
    slots: Slots

    def surrounds(self, other: "Phrase") -> bool:
        is_longer = self.end - self.start > other.end - other.start
        return is_longer and self.start <= other.start and other.end <= self.end


class Sentence:
    def __init__(self, folded: str, tokens: list[Token], chart: list[Cell]) -> None:
        self.folded, self.tokens, self._chart = folded, tokens, chart

    def has(self, at: int, *tags: str) -> bool:
        return 0 <= at < len(self.tokens) and any(tag in self.tokens[at].tags for tag in tags)

    def span_of(self, phrase: Phrase) -> Span:
        return Span(self.tokens[phrase.start].span.start, self.tokens[phrase.end - 1].span.end)

    def text_of(self, phrase: Phrase) -> str:
        return self.span_of(phrase).of(self.folded)

    def found(self, symbol: str) -> list[Phrase]:
        """Leftmost and longest first, without any that would cut 12.50, 6月 or 第二 in two."""
        return [
            Phrase(start, end, slots)
            for start, cell in enumerate(self._chart)
            if symbol in cell and not self._splits(start)
            for end, slots in reversed(cell[symbol].items())
            if not self._splits(end)
        ]

    def _splits(self, at: int) -> bool:
        if not 0 < at < len(self.tokens):
            return False
        before, position = self.tokens[at - 1], self.tokens[at].span.start
        if _INSIDE_NUMBER.match(self.folded, position):
            return True
        has_unit = "Number" in before.tags and self.has(at, "Unit", "day_mark", "dian")
        return before.span.end == position and (has_unit or "di" in before.tags)


def sure_phrases(sentence: Sentence) -> list[Phrase]:
    """The phrases that cover the most words, and of those the fewest."""
    size = len(sentence.tokens)
    words = list(accumulate((not sentence.has(at, "filler") for at in range(size)), initial=0))
    scores = [(0, 0)] * (size + 1)
    choices: list[Phrase | None] = [None] * size
    waiting = sentence.found("Phrase")
    for start in reversed(range(size)):
        scores[start] = scores[start + 1]
        while waiting and waiting[-1].start == start:
            phrase = waiting.pop()
            covered, fewness = scores[phrase.end]
            score = (covered + words[phrase.end] - words[start], fewness - 1)
            if score >= scores[start]:
                scores[start], choices[start] = score, phrase
    chosen: list[Phrase] = []
    for choice in choices:
        if choice and (not chosen or choice.start >= chosen[-1].end):
            chosen.append(choice)
    return [phrase for phrase in chosen if not _means_a_little(sentence, phrase)]


def _means_a_little(sentence: Sentence, phrase: Phrase) -> bool:
    """一点 is one o'clock only at the start, or beside a word of time."""
    if phrase.start == 0 or sentence.text_of(phrase) != "一点":
        return False
    return not (sentence.tokens[phrase.start - 1].tags or sentence.has(phrase.end, "topic"))


def is_unit_price(sentence: Sentence, phrase: Phrase) -> bool:
    """The ledger's "3 tickets at 15" is the calendar's "2 pills at 8"."""
    is_counted = any(sentence.has(phrase.start - back, "Number") for back in (2, 3))
    follows_goods = is_counted and not sentence.tokens[phrase.start - 1].tags
    return follows_goods and bool(_AT_PRICE.fullmatch(sentence.text_of(phrase)))


def with_strays(sentence: Sentence, phrases: list[Phrase]) -> list[Phrase]:
    """A phrase is unread if a word such as "every" leads up to it and was not understood."""
    marked, free_from = [], 0
    for phrase in phrases:
        before = phrase.start - 1
        if before >= free_from and sentence.has(before, "every", "leap"):
            marked.append(Phrase(before, phrase.end, replace(phrase.slots, unread=True)))
        else:
            marked.append(phrase)
        free_from = phrase.end
    return marked
