"""Which words of a sentence were read as a time or as money."""

import json
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from retinue.dispatch.intent import Intent
from retinue_agents.kit import Clause

_A_TIME = re.compile(r'"(\d{4}-\d\d-\d\d[T\d:.+-]*|\d\d:\d\d(:\d\d)?|FREQ=[^"]*)"')
_AN_AMOUNT = re.compile(r'"(?:amount|budget)": "([\d.]+)"')


class Mark(NamedTuple):
    start: int
    end: int
    kind: Literal["time", "money"]


def marks_in(text: str, intents: Sequence[Intent]) -> list[Mark]:
    """Only what reached a tool's arguments: a date within a note is mere text."""
    marks: list[Mark] = []
    position = 0
    for clause in dict.fromkeys(intent.clause for intent in intents):
        if (start := text.find(clause, position)) >= 0:
            args = json.dumps([intent.args for intent in intents if intent.clause == clause])
            marks += _marks_of(Clause(clause), args, start)
            position = start + len(clause)
    return marks


def _marks_of(clause: Clause, args: str, offset: int) -> Iterator[Mark]:
    if _A_TIME.search(args):
        yield from (Mark(offset + span.start, offset + span.end, "time") for span in clause.times)
    if values := {Decimal(value) for value in _AN_AMOUNT.findall(args)}:
        # With none that is equal, the amount was computed from them all: 3 coffees at 4.50.
        taken = [amount for amount in clause.amounts if amount.value in values] or clause.amounts
        yield from (Mark(offset + a.span.start, offset + a.span.end, "money") for a in taken)
