"""Cutting a sentence into words and numbers, each tagged with all that it may be."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retinue_agents.language.numbers import EN_NUMERAL, ZH_NUMERAL, parse_number
from retinue_agents.language.text import Span
from retinue_agents.language.time.vocabulary import Tags, vocabulary

_ATOM = re.compile(r"[a-z]+|[0-9]+|\0+|\S")
_NUMERAL = re.compile(f"[0-9]+|{ZH_NUMERAL}|{EN_NUMERAL}")
_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")
_LETTER_MERIDIEM = re.compile("(?<=[0-9])[ap]|(?<=[0-9] )(?:p|a$)")
_MOST_DIGITS = 8  # 20270310


class Numeral(NamedTuple):
    value: int
    text: str

    @property
    def digits(self) -> int:
        """How many digits it was written with: none if it was spelled out."""
        return len(self.text) if self.text.isdigit() else 0


class Token(NamedTuple):
    span: Span
    text: str
    tags: Tags


def tokenize(folded: str) -> list[Token]:
    tokens = list(_scan(vocabulary().hide_lookalikes(folded)))
    return _mark_changes(_drop_codes(tokens))


def _scan(text: str, *, expand: bool = True) -> Iterator[Token]:
    known, position = vocabulary(), 0
    while atom := _ATOM.search(text, position):
        start = atom.start()
        numeral = _NUMERAL.match(text, start)
        position = max(_word_end(text, atom, expand=expand), numeral.end() if numeral else 0)
        span, word = Span(start, position), text[start:position]
        if word in known.holidays and known.names_a_thing(text, span):
            yield Token(span, word, {})
        elif expand and word in known.shorthands:
            meaning = _scan(known.shorthands[word], expand=False)
            yield from (token._replace(span=span) for token in meaning)
        elif numeral and numeral.end() == position:
            yield Token(span, word, known.words.get(word, {}) | _numeral_tags(word))
        elif _DECIMAL_POINT.match(text, start):
            yield Token(span, word, {"dot": True})
        elif len(word) == 1 and _LETTER_MERIDIEM.match(text, start):
            yield Token(span, word, known.words[f"{word}m"])
        else:
            yield Token(span, word, known.words.get(word) or known.respell(word))


def _word_end(text: str, atom: re.Match[str], *, expand: bool) -> int:
    """Where the longest known word ends, or else the atom itself."""
    known, start, end = vocabulary(), atom.start(), atom.end()
    following: re.Match[str] | None = atom
    while following and (word := text[start : following.end()]) in known.beginnings:
        if word in known.words or (expand and word in known.shorthands):
            end = following.end()
        following = _ATOM.search(text, following.end())
    return end


def _numeral_tags(word: str) -> Tags:
    if word.isdigit():
        return {"Number": Numeral(int(word), word)} if len(word) <= _MOST_DIGITS else {}
    value = parse_number(word)
    tags: Tags = {} if word.isascii() else {"HanDigits": word}
    return tags if value is None else tags | {"Number": Numeral(int(value), word)}


def _drop_codes(tokens: list[Token]) -> list[Token]:
    """Digits that touch unknown letters are part of a name or an amount: mp3, 5k, a380."""

    def is_unknown_word(at: int, edge: int) -> bool:
        if not 0 <= at < len(tokens):
            return False
        span, text, tags = tokens[at]
        return not tags and edge in span and text.isascii() and text.isalpha()

    return [
        token._replace(tags={})
        if token.text.isdigit()
        and (is_unknown_word(at - 1, token.span.start) or is_unknown_word(at + 1, token.span.end))
        else token
        for at, token in enumerate(tokens)
    ]


def _mark_changes(tokens: list[Token]) -> list[Token]:
    """After "move", the next "to" leads to the new time, and "fridays" lacks an apostrophe."""
    moving = False
    for at, token in enumerate(tokens):
        tags = token.tags
        if "Weekdays" in tags and at and tokens[at - 1].tags.keys() & {"move", "cancel"}:
            tokens[at] = token._replace(tags={"Weekday": tags["Weekdays"]})
        elif moving and "to" in tags and token.text.isalpha():
            tokens[at], moving = token._replace(tags={"onto": True}), False
        moving = moving or "move" in tags
    return tokens
