"""The rules that build phrases of time from tagged words, for all languages at once.

Lower-case symbols are the `marks` of the word lists. Capitalised ones carry a value: they are the
lists' `values`, a `Number`, or the result of another rule.
"""

from functools import cache

from retinue_agents.language.time.chart import Grammar
from retinue_agents.language.time.grammar import (
    clocks,
    dates,
    lengths,
    numerals,
    offsets,
    periods,
    phrases,
    ranges,
    repeats,
)


@cache
def grammar() -> Grammar:
    modules = (numerals, lengths, clocks, dates, ranges, periods, offsets, repeats, phrases)
    return Grammar(rule for module in modules for rule in module.RULES)
