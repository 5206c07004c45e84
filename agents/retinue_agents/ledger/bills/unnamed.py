"""Telling columns apart by what they hold, where a bill has no headings that we know."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise, permutations, zip_longest

from retinue_agents.documents.table_values import is_date, is_number, read_figure
from retinue_agents.documents.tables import Line
from retinue_agents.kit import Context
from retinue_agents.language.money import is_currency
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.conventions import hint_in
from retinue_agents.ledger.bills.headings import Roles, filled, gives_direction, mostly
from retinue_agents.ledger.bills.signs import steps_explained
from retinue_agents.ledger.bills.statement import SAMPLE, direction_of, refusal

_HAS_CENTS = re.compile(r"\d[.,]\d\d?(?!\d)|^-\d")
_MOST_MONEY_COLUMNS = 5
_MOST = 0.5

Money = dict[str, int]
"""One way to read the figures: the column of each role."""
Values = dict[int, list[Decimal | None]]


def _content_of(rows: Sequence[Line], column: int) -> str:
    cells = filled(rows, column)
    if gives_direction(rows, column):
        return "direction"
    if not cells:
        return "empty"
    if mostly(is_date, cells):
        return "date"
    if all(map(is_number, cells)):
        return "money" if any(map(_HAS_CENTS.search, cells)) else "whole"
    if all(map(is_currency, cells)):
        return "currency"
    return "note"


def roles_by_content(rows: Sequence[Line], layout: str, doubts: Doubts, context: Context) -> Roles:
    """`rows` are those with a date. Empty if they hold no amounts."""
    width = max(len(row.cells) for row in rows)
    roles: Roles = {}
    for column in range(width):
        roles.setdefault(_content_of(rows, column), []).append(column)
    with_cents, whole = (roles.pop(kind, [])[:_MOST_MONEY_COLUMNS] for kind in ("money", "whole"))
    values = {column: _values(rows, column) for column in (*with_cents, *whole)}
    likely = {column: values[column] for column in with_cents or whole}
    if not (readings := _readings(likely, rows)) or "date" not in roles:
        return {}
    ways = [direction_of(row.cell(c)) for c in roles.get("direction", [])[:1] for row in rows]
    # Whole numbers beside others are mostly references, unless the balance follows them.
    proven = [
        reading | {"balance": balance}
        for reading in [*readings, *({"amount": column} for column in whole if with_cents)]
        for balance in likely
        if balance not in reading.values()
        and _explains(reading, balance, values, ways)
        and _is_plausible(reading, values, rows)
    ]
    if len(proven) == 1 and "columns" not in doubts.given:
        money = proven[0]
    elif not (answer := doubts.known(layout, "columns")) and len(readings) == 1 and with_cents:
        money = readings[0]
    else:
        choices = {
            _label(reading, rows, context): {role: column + 1 for role, column in reading.items()}
            for reading in readings
        }
        answer = answer or doubts.settle(layout, "columns", choices)
        money = {role: number - 1 for role, number in answer.items()}
        if not all(0 <= column < width for column in money.values()):
            raise refusal("no_such_column", context, count=width)
    return roles | {role: [column] for role, column in money.items()}


def _values(rows: Sequence[Line], column: int) -> list[Decimal | None]:
    figures = (read_figure(row.cell(column), ".") for row in rows)
    return [figure and figure.value for figure in figures]


def _readings(values: Values, rows: Sequence[Line]) -> list[Money]:
    """Two columns that are never both used are money out and money in, in either order."""
    pairs = [
        {"debit": debit, "credit": credit}
        for debit, credit in permutations(values, 2)
        if not any(out and in_ for out, in_ in zip(values[debit], values[credit], strict=True))
        if any(values[debit]) and any(values[credit])
    ]
    # A side with minus signs throughout is money out, unless its words show a card's credits.
    likely = [
        pair
        for pair in pairs
        if any(value and value > 0 for value in values[pair["credit"]])
        or _support(pair, values, rows) > 0
    ]
    return likely or [{"amount": column} for column, cells in values.items() if any(cells)]


def _support(reading: Money, values: Values, rows: Sequence[Line]) -> int:
    """How many more rows' words agree with this reading than oppose it."""
    hints = (hint_in(fold(" ".join(row.cells))) for row in rows[:SAMPLE])
    nets = zip(hints, _net(reading, values, []), strict=False)
    return sum(hint if net > 0 else -hint for hint, net in nets if net)


def _explains(reading: Money, balance: int, values: Values, ways: list[int | None]) -> bool:
    net, balances = _net(reading, values, ways), values[balance]
    if "amount" in reading and min(net) >= 0 and any(net):  # only the steps' sizes can show it
        steps = (abs(b - a) for a, b in pairwise(balances) if a is not None and b is not None)
        return [*steps] in (net[1:], net[:-1]) and len(net) > 1
    return any(net) and steps_explained(net, balances) > _MOST


def _is_plausible(reading: Money, values: Values, rows: Sequence[Line]) -> bool:
    """A card's balance is a debt, which proves the sides backwards. Money out is mostly first."""
    if "amount" in reading:
        return True
    support = _support(reading, values, rows)
    return support > 0 or (support == 0 and reading["debit"] < reading["credit"])


def _net(reading: Money, values: Values, ways: list[int | None]) -> list[Decimal]:
    if "amount" in reading:
        amounts = (value or Decimal(0) for value in values[reading["amount"]])
        return [abs(a) * way if way else a for a, way in zip_longest(amounts, ways)]
    sides = zip(values[reading["debit"]], values[reading["credit"]], strict=True)
    return [abs(in_ or Decimal(0)) - abs(out or Decimal(0)) for out, in_ in sides]


def _label(reading: Money, rows: Sequence[Line], context: Context) -> str:
    return context.say("semicolon").join(
        context.say(f"bill.column.{role}", column=column + 1, example=filled(rows, column)[0])
        for role, column in reading.items()
    )
