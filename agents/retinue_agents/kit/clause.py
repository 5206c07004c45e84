"""One intent's worth of a sentence."""

from dataclasses import dataclass
from functools import cached_property

from retinue_agents.language.money import Amount, find_amounts
from retinue_agents.language.mood import Mood, mood_of
from retinue_agents.language.patterns import MONEY_MARK, TIME_MARK
from retinue_agents.language.text import Span, fold
from retinue_agents.language.time import time_spans


@dataclass(frozen=True)
class Clause:
    text: str
    previous: "Clause | None" = None
    """The clause before it in the same sentence, whose day it may share."""
    answer: Span | None = None
    """Where the user's answer stands, when the clause is read again after a question."""
    addressed: bool = False
    """The user chose the agent, with `@name` or in its window."""

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def times(self) -> tuple[Span, ...]:
        return time_spans(self.text)

    @cached_property
    def amounts(self) -> tuple[Amount, ...]:
        return find_amounts(self.text, self.times)

    @property
    def figures(self) -> list[Span]:
        """Where its times and amounts are, in order."""
        return sorted([*self.times, *(amount.span for amount in self.amounts)])

    def is_inside_figure(self, position: int) -> bool:
        return any(start < position < end for start, end in self.figures)

    @cached_property
    def mood(self) -> Mood:
        return mood_of(self.outline)

    @cached_property
    def outline(self) -> str:
        """The folded text with one mark for each time and each amount: what rules match."""
        marks = [(span, TIME_MARK) for span in self.times]
        marks += [(amount.span, MONEY_MARK) for amount in self.amounts]
        parts, position = [], 0
        for span, mark in sorted(marks):
            parts += [self.folded[position : span.start], mark]
            position = span.end
        return "".join([*parts, self.folded[position:]]).strip()
