"""A stretch of a clause, such as one purchase of several."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from retinue_agents.kit import Clause
from retinue_agents.language.money import Amount, Quantity, find_quantities
from retinue_agents.language.patterns import MONEY_MARK, TIME_MARK
from retinue_agents.language.text import Span, fold, without
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.vocabulary import Rank, find_words

_REPEATED_MARK = re.compile(f"([{MONEY_MARK}{TIME_MARK}])\\1+")
_MOST_EDGE_WORDS = 8


def _pattern(term: str) -> re.Pattern[str]:
    return TERMS[term] if term.isidentifier() else TERMS.compile(term)


@dataclass(frozen=True)
class Part:
    """Every span is a position in the whole clause."""

    clause: Clause
    span: Span
    masked: str
    """The whole folded clause, with a mark over each character of a time or an amount."""

    @classmethod
    def of(cls, clause: Clause) -> Self:
        characters = list(clause.folded)
        marks = [(span, TIME_MARK) for span in clause.times]
        for (start, end), mark in marks + [(amount.span, MONEY_MARK) for amount in clause.amounts]:
            characters[start:end] = mark * (end - start)
        return cls(clause, Span(0, len(characters)), "".join(characters))

    def cut(self, start: int, end: int) -> Self:
        return replace(self, span=Span(start, end))

    def before(self, position: int) -> Self:
        return self.cut(self.span.start, position)

    def after(self, position: int) -> Self:
        return self.cut(position, self.span.end)

    def stretches(self, joint: str = "comma") -> list[Self]:
        """What lies between its commas, or the matches of another term."""
        edges = [self.span.start, *(at for span in self.find(joint) for at in span), self.span.end]
        return [self.cut(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]

    @property
    def text(self) -> str:
        return self.span.of(self.clause.text)

    @cached_property
    def outline(self) -> str:
        return _REPEATED_MARK.sub(r"\1", self.span.of(self.masked)).strip(" ,;")

    @cached_property
    def with_money_marked(self) -> str:
        """As `outline`, but with its times spelled out."""
        pairs = zip(self.span.of(self.masked), self.span.of(self.clause.folded), strict=True)
        return _REPEATED_MARK.sub(r"\1", "".join(m if m == MONEY_MARK else c for m, c in pairs))

    @cached_property
    def amounts(self) -> list[Amount]:
        return [amount for amount in self.clause.amounts if amount.span.overlaps(self.span)]

    @cached_property
    def quantities(self) -> list[Quantity]:
        found = find_quantities(self.clause.text, self.clause.times)
        return [quantity for quantity in found if quantity.span.overlaps(self.span)]

    @cached_property
    def times(self) -> list[Span]:
        return [span for span in self.clause.times if span.overlaps(self.span)]

    def has(self, term: str) -> bool:
        """`term` is the name of a term in rules.yaml, or several as "{one}|{other}"."""
        return _pattern(term).search(self.outline) is not None

    def find(self, term: str) -> list[Span]:
        start = self.span.start
        matches = _pattern(term).finditer(self.span.of(self.masked))
        return [Span(start + match.start(), start + match.end()) for match in matches]

    def words(self, *terms: str, cutting: Iterable[Span] = ()) -> str:
        """The user's words, less amounts, matches of `terms` and small words at the edges."""
        spans = [*cutting, *(amount.span for amount in self.amounts)]
        spans += [span for term in terms for span in self.find(term)]
        start, end = self.span
        inside = [
            Span(max(s.start, start), min(s.end, end)) for s in spans if s.overlaps(self.span)
        ]
        words = without(self.text, [Span(s.start - start, s.end - start) for s in inside])
        for _ in range(_MOST_EDGE_WORDS):
            words = without(words, TERMS.spans("edge_word", fold(words)))
        return words

    @cached_property
    def subject(self) -> str:
        """What was bought or received, if the part says."""
        counts = [quantity.span for quantity in self.quantities]
        return self.words("not_in_note", cutting=[*self.times, *counts])

    @cached_property
    def names_known_thing(self) -> bool:
        return any(word.rank > Rank.hints for word in find_words(self.subject))
