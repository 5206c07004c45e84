"""Reads a sentence's numbers from left to right, as amounts and quantities."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from retinue_agents.language.money.amount import Amount, Quantity
from retinue_agents.language.money.bare import Role, is_product, measure_after, role_of
from retinue_agents.language.money.currencies import lexicon
from retinue_agents.language.money.explicit import is_written_as_money, read_explicit
from retinue_agents.language.money.figures import find_figures, readable
from retinue_agents.language.money.sentence import Sentence
from retinue_agents.language.money.word_lists import splits_word
from retinue_agents.language.text import Span

_SIGNED = re.compile(r"(?<![a-z0-9+\-元块])[+-]$")
_PER = re.compile("[一1/]| ?(?:/|an? )")
_PER_PERIOD = re.compile(" ?(?:per |每|/|[一1])(?:个?月|年|周|month|year|week)")
_EVERY = re.compile("每(?!个?[月年周天日]).{1,2}?[是要 ]?$")
_AT = re.compile("(?: [a-z]{1,20}){0,3} (?:at|@) ?")


def find_amounts(text: str, skip: tuple[Span, ...] = ()) -> tuple[Amount, ...]:
    """The numbers that can be money, in order. `skip` holds spans already read as time."""
    return _read(text, skip)[0]


def find_quantities(text: str, skip: tuple[Span, ...] = ()) -> tuple[Quantity, ...]:
    """The counts of things, in order. The 一斤 of 5块一斤 belongs to the price and is not one."""
    return _read(text, skip)[1]


def find_currency(text: str) -> tuple[str, Span] | None:
    """The first currency that is named apart from any amount."""
    folded = readable(text, tuple(found.span for found in find_amounts(text) if found.explicit))
    for position in range(len(folded)):
        found = (
            None if splits_word(folded, position) else lexicon().suffixes.after(folded, position)
        )
        if not found or found.phrase in lexicon().ordinary or not is_written_as_money(text, found):
            continue
        unit = lexicon().units[found.phrase]
        is_word = len(found.phrase) > 1 and (found.phrase.isascii() or not unit.homes)
        is_own_sign = found.phrase in lexicon().prefixes and not unit.homes
        if unit.currency and unit.worth == 1 and (is_word or is_own_sign):
            return unit.currency, Span(found.start, found.end)
    return None


@lru_cache(maxsize=256)
def _read(raw: str, skip: tuple[Span, ...]) -> tuple[tuple[Amount, ...], tuple[Quantity, ...]]:
    text = readable(raw, skip)
    sentence = Sentence(raw, text, find_figures(text))
    found: list[Amount | Quantity] = []
    doubtful: list[int] = []
    position = 0
    for index, figure in enumerate(sentence.figures):
        if figure.start < position:
            continue
        amount = read_explicit(sentence, index, position)
        role = Role.PRICE if amount else role_of(sentence, index)
        if role is Role.PRICE:
            amount = _with_sign(text, amount or Amount(figure.value, figure.span))
            each_end = _end_of_each(sentence, amount)
            found.append(replace(amount, each=True) if each_end else amount)
            position = each_end or amount.span.end
            doubtful.clear()
        elif role is not Role.NEITHER:
            if role is Role.COUNT_IF_PRICED:
                doubtful.append(len(found))
            measure = measure_after(sentence, figure)
            position = measure.end if measure else figure.end
            found.append(Quantity(figure.value, Span(figure.start, position)))
    for at in doubtful:
        found[at] = Amount(found[at].value, found[at].span)
    _find_missing_count(sentence, found)
    _find_price_of_one(sentence, found)
    _mark_multiplied(sentence, found)
    amounts = tuple(item for item in found if isinstance(item, Amount))
    return amounts, tuple(item for item in found if isinstance(item, Quantity))


def _with_sign(text: str, amount: Amount) -> Amount:
    start, end = amount.span
    if match := _SIGNED.search(text, max(0, start - 1), start):
        return replace(amount, signed="+" if match[0] == "+" else "-", span=Span(start - 1, end))
    is_minus_inside = amount.explicit and re.match(r"[^\w ]-|[a-z]{3} -", text[start:end])
    return replace(amount, signed="-") if is_minus_inside else amount


def _end_of_each(sentence: Sentence, amount: Amount) -> int | None:
    """Where the words end that make this a unit price. A monthly sum is not one."""
    text, (start, end) = sentence.text, amount.span
    if _PER_PERIOD.match(text, end):
        return None
    if (per := _PER.match(text, end)) and (measure := sentence.precedes("measures", per.end())):
        return measure.end
    if (word := sentence.precedes("each_after", end)) and word.phrase.isascii():
        return word.end
    if word and word.start == end and sentence.precedes("measures", word.end):
        return word.end
    if sentence.follows("each_before", start):
        return end
    every = _EVERY.search(text, max(0, start - 4), start)
    return end if every and sentence.precedes("measures", every.start() + 1) else None


def _find_missing_count(sentence: Sentence, found: list[Amount | Quantity]) -> None:
    """A unit price needs a count: in "4 hdmi adapter @ 9 each", the 4 is not a price."""
    for at, (first, second) in enumerate(pairwise(found)):
        is_bare = isinstance(first, Amount) and not first.explicit and first.value % 1 == 0
        is_unit_price = isinstance(second, Amount) and second.each
        if is_bare and is_unit_price and sentence.noun_after(first.span.end):
            found[at] = Quantity(first.value, first.span)


def _find_price_of_one(sentence: Sentence, found: list[Amount | Quantity]) -> None:
    """In 买了4本 一本6块, the 一本 makes a unit price and counts nothing."""
    for at in reversed(range(2, len(found))):
        count, one, price = found[at - 2 : at + 1]
        if isinstance(count, Quantity) and isinstance(one, Quantity) and isinstance(price, Amount):
            same_measure = sentence.text[count.span.end - 1] == sentence.text[one.span.end - 1]
            if one.value == 1 and same_measure and price.span.start - one.span.end <= 1:
                found[at - 1 : at + 1] = [replace(price, each=True)]
                return


def _mark_multiplied(sentence: Sentence, found: list[Amount | Quantity]) -> None:
    """The price in "18 x2", "3 @ 14" or "2 tickets at $15" is a unit price."""
    for at in range(len(found) - 1):
        first, second = found[at : at + 2]
        gap = first.span.end, second.span.start
        if isinstance(first, Amount) and isinstance(second, Quantity):
            if is_product(sentence, *gap):
                found[at] = replace(first, each=True)
        elif isinstance(first, Quantity) and isinstance(second, Amount):
            is_at = _AT.fullmatch(sentence.text, *gap) and not sentence.noun_after(second.span.end)
            is_total = sentence.text.startswith((" total", " in total"), second.span.end)
            if is_product(sentence, *gap) or (is_at and not is_total):
                found[at + 1] = replace(second, each=True)
