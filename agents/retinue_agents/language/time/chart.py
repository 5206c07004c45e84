"""A small bottom-up parser that finds every phrase of a sentence, wherever it starts.

Time is a few islands in free text, its words are ambiguous, and a rule may refuse a match by its
values. Ordered-choice combinators keep one reading; a chart keeps them all for the longest to win.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any, NamedTuple

# No phrase is longer, in tokens. This bound is what keeps the work linear.
LONGEST_PHRASE = 28

Cell = dict[str, dict[int, Any]]
"""What starts at one token: for each symbol, its value by the token at which it ends."""


class Rule(NamedTuple):
    """`Rule("Clock", "Hour colon|dot Minute oclock?", build)`.

    `build` gets the value of each capitalised element, None for one left out, and may refuse by
    returning None. Where two rules read the same tokens as the same symbol, the earlier wins.
    """

    symbol: str
    pattern: str
    build: Callable[..., Any]


class _Ending(NamedTuple):
    rank: int
    rule: Rule
    arguments: tuple[int | None, ...]


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    endings: list[_Ending] = field(default_factory=list)


class Grammar:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._root = _Node()
        for rank, rule in enumerate(rules):
            for symbols, arguments in _spellings(rule.pattern):
                node = self._root
                for symbol in symbols:
                    node = node.following.get(symbol) or node.following.setdefault(symbol, _Node())
                node.endings.append(_Ending(rank, rule, arguments))

    def parse(self, tokens: Sequence[Mapping[str, Any]]) -> list[Cell]:
        """One cell for each token and one for the end, filled from right to left."""
        chart: list[Cell] = [{} for _ in range(len(tokens) + 1)]
        for start in reversed(range(len(tokens))):
            if tokens[start]:
                _Filler(self._root, chart, start).fill(tokens[start])
        return chart


class _Filler:
    """Fills one cell, the shortest phrases first, so that longer ones can build on them."""

    def __init__(self, root: _Node, chart: list[Cell], start: int) -> None:
        self._root, self._chart, self._start = root, chart, start
        self._agenda: list[tuple[int, int, int, _Ending, tuple[Any, ...]]] = []
        self._order = count()

    def fill(self, token: Mapping[str, Any]) -> None:
        for symbol, value in token.items():
            self._add(symbol, self._start + 1, value)
        while self._agenda:
            end, _, _, (_, rule, arguments), values = heapq.heappop(self._agenda)
            if end not in self._chart[self._start].get(rule.symbol, ()):
                built = rule.build(*[None if at is None else values[at] for at in arguments])
                if built is not None:
                    self._add(rule.symbol, end, built)

    def _add(self, symbol: str, end: int, value: Any) -> None:
        self._chart[self._start].setdefault(symbol, {})[end] = value
        if node := self._root.following.get(symbol):
            self._extend(node, end, (value,))

    def _extend(self, node: _Node, end: int, values: tuple[Any, ...]) -> None:
        for ending in node.endings:
            heapq.heappush(self._agenda, (end, ending.rank, next(self._order), ending, values))
        for symbol, found in self._chart[end].items():
            if onward := node.following.get(symbol):
                for stop, value in found.items():
                    if stop - self._start <= LONGEST_PHRASE:
                        self._extend(onward, stop, (*values, value))


def _spellings(pattern: str) -> Iterator[tuple[list[str], tuple[int | None, ...]]]:
    """Each plain sequence of symbols that a pattern allows, and where its values lie in it."""
    elements = pattern.split()
    carries_value = [element[0].isupper() for element in elements]
    for choice in product(*(element.replace("?", "|").split("|") for element in elements)):
        symbols: list[str] = []
        arguments: list[int | None] = []
        for symbol, is_argument in zip(choice, carries_value, strict=True):
            if is_argument:
                arguments.append(len(symbols) if symbol else None)
            if symbol:
                symbols.append(symbol)
        yield symbols, tuple(arguments)
