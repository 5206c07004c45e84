"""Choosing, from all that the grammar found, the phrases that a sentence holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from retinue_agents.language.text import HAN
from retinue_agents.language.time.chart import Cell
from retinue_agents.language.time.slots import Slots
from retinue_agents.language.time.tokens import Token

_INSIDE_NUMBER = re.compile(r"(?<=[0-9][.:/-])[0-9]|(?<=[0-9])[.:/-][0-9]")
_COUNTED_THING = re.compile(f"[{HAN}]| [a-z]{{3,20}}s\\b")


class Phrase(NamedTuple):
    """`start` and `end` count tokens."""

    start: int
    end: int
    slots: Slots


class Sentence:
    def __init__(self, folded: str, tokens: list[Token], chart: list[Cell]) -> None:
        self.folded, self.tokens, self._chart = folded, tokens, chart

    def has(self, at: int, *tags: str) -> bool:
        return 0 <= at < len(self.tokens) and any(tag in self.tokens[at].tags for tag in tags)

    def found(self, symbol: str, start: int) -> Iterator[Phrase]:
        """Longest first, leaving out any that would cut 12.50 or a shorthand in two."""
        ends = self._chart[start].get(symbol)
        if ends and not self._splits(start):
            for end in sorted(ends, reverse=True):
                if not self._splits(end):
                    yield Phrase(start, end, ends[end])

    def _splits(self, at: int) -> bool:
        if not 0 < at < len(self.tokens):
            return False
        return bool(_INSIDE_NUMBER.match(self.folded, self.tokens[at].span.start))


def sure_phrases(sentence: Sentence) -> list[Phrase]:
    """The phrases that cover the most tokens, and of those the fewest."""
    size = len(sentence.tokens)
    scores = [(0, 0)] * (size + 1)
    choices: list[Phrase | None] = [None] * size
    for start in reversed(range(size)):
        scores[start] = scores[start + 1]
        for phrase in reversed(list(sentence.found("Phrase", start))):
            covered, phrases = scores[phrase.end]
            if (score := (covered + phrase.end - start, phrases - 1)) >= scores[start]:
                scores[start], choices[start] = score, phrase
    chosen: list[Phrase] = []
    for choice in choices:
        if choice and (not chosen or choice.start >= chosen[-1].end):
            chosen.append(choice)
    return chosen


class Company:
    """The phrases chosen so far, which decide whether a loose one beside them is time."""

    def __init__(self, sentence: Sentence, phrases: list[Phrase]) -> None:
        self._sentence = sentence
        self._owners: list[Phrase | None] = [None] * (len(sentence.tokens) + 1)
        self._said: set[str] = set()
        for phrase in phrases:
            self._add(phrase)

    @property
    def phrases(self) -> list[Phrase]:
        return [p for at, p in enumerate(self._owners) if p and p.start == at]

    def admit_companions(self) -> None:
        """What is time in any kind of sentence, given its company."""
        self._admit("LooseZone", lambda p: "hours" in self._said and self._is_beside(p))
        self._admit("LoosePart", lambda p: bool(self._before(p).days))
        self._admit("LooseYear", lambda p: self._sentence.has(p.end, "yearly_topic"))
        if "repeat" in self._said:
            self._admit("LooseBound", lambda _: True)

    def admit_numbers(self) -> None:
        """Numbers that the ledger would take for amounts."""
        self._admit("SaidClock", lambda p: self._is_new_hour(p) or self._lacks_hour(p))
        self._admit("LooseClock", lambda p: self._is_new_hour(p) or self._is_hour_of_day(p))
        self._admit("LooseHour", lambda p: self._is_new_hour(p) or self._is_lone_hour_of_day(p))
        self._admit("LooseDay", self._is_day)

    def _admit(self, symbol: str, belongs: Callable[[Phrase], bool]) -> None:
        for start in range(len(self._sentence.tokens)):
            for phrase in self._sentence.found(symbol, start):
                is_free = all(
                    owner is None or (symbol == "LooseBound" and owner.start > start)
                    for owner in self._owners[start : phrase.end]
                )
                if is_free and belongs(phrase):
                    self._add(phrase)

    def _add(self, phrase: Phrase) -> None:
        self._owners[phrase.start : phrase.end] = [phrase] * (phrase.end - phrase.start)
        self._said.update(name for name, value in vars(phrase.slots).items() if value)

    def _neighbour(self, at: int, step: int) -> Slots:
        if self._sentence.has(at, "filler") and not self._owners[at]:
            at += step
        owner = self._owners[at] if 0 <= at < len(self._owners) else None
        return owner.slots if owner else Slots()

    def _before(self, phrase: Phrase) -> Slots:
        return self._neighbour(phrase.start - 1, -1)

    def _after(self, phrase: Phrase) -> Slots:
        return self._neighbour(phrase.end, 1)

    def _is_beside(self, phrase: Phrase) -> bool:
        return self._before(phrase).names_time or self._after(phrase).names_time

    def _counts_things(self, phrase: Phrase) -> bool:
        end = self._sentence.tokens[phrase.end - 1].span.end
        return not self._owners[phrase.end] and bool(
            _COUNTED_THING.match(self._sentence.folded, end)
        )

    def _is_new_hour(self, phrase: Phrase) -> bool:
        return self._sentence.has(phrase.start - 1, "onto") and not self._counts_things(phrase)

    def _lacks_hour(self, phrase: Phrase) -> bool:
        return not self._said & {"hours", "offset"} and not self._counts_things(phrase)

    def _is_hour_of_day(self, phrase: Phrase) -> bool:
        return self._is_beside(phrase) and not self._said & {"hours", "offset"}

    def _is_lone_hour_of_day(self, phrase: Phrase) -> bool:
        """ "Friday 7" and "8 tonight", but not "buy 2 tomorrow"."""
        follows_day = self._before(phrase).names_time
        precedes_part = self._after(phrase).part is not None
        return (follows_day or precedes_part) and self._lacks_hour(phrase)

    def _is_day(self, phrase: Phrase) -> bool:
        if self._said & {"days", "offset"}:
            return False
        stands_at_edge = phrase.start == 0 or phrase.end == len(self._sentence.tokens)
        return stands_at_edge or self._is_beside(phrase)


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
