"""Telling columns apart by what they hold, where a bill has no headings that we know."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import permutations, zip_longest

from retinue_agents.documents.table_values import is_date, is_number, read_figure
from retinue_agents.documents.tables import Line
from retinue_agents.kit import Context
from retinue_agents.language.money import is_currency
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.headings import Roles, filled, gives_direction, mostly
from retinue_agents.ledger.bills.signs import follows_balance, hint_in
from retinue_agents.ledger.bills.statement import SAMPLE, direction_of, refusal

_HAS_CENTS = re.compile(r"\d[.,]\d\d?(?!\d)|^-\d")
_MOST_MONEY_COLUMNS = 5

Money = dict[str, int]


def content_of(rows: Sequence[Line], column: int) -> str:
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
        roles.setdefault(content_of(rows, column), []).append(column)
    is_sure = "money" in roles
    candidates = (roles.pop("money", None) or roles.pop("whole", []))[:_MOST_MONEY_COLUMNS]
    values = {column: _values(rows, column) for column in candidates}
    if not (readings := _readings(values)) or "date" not in roles:
        return {}
    ways = [direction_of(row.cell(c)) for c in roles.get("direction", [])[:1] for row in rows]
    proven = [
        reading | {"balance": balance}
        for reading in readings
        for balance in candidates
        if balance not in reading.values()
        and follows_balance(_net(reading, values, ways), values[balance])
        and _is_plausible(reading, values, rows)
    ]
    if len(proven) == 1 and "columns" not in doubts.given:
        money = proven[0]
    elif not (answer := doubts.known(layout, "columns")) and len(readings) == 1 and is_sure:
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


def _readings(values: dict[int, list[Decimal | None]]) -> list[Money]:
    """Two columns that are never both used are money out and money in, in either order."""
    pairs = [
        {"debit": debit, "credit": credit}
        for debit, credit in permutations(values, 2)
        if not any(out and in_ for out, in_ in zip(values[debit], values[credit], strict=True))
        if any(values[debit]) and any(values[credit])
        if not all(value is None or value < 0 for value in values[credit])
    ]
    return pairs or [{"amount": column} for column, cells in values.items() if any(cells)]


def _is_plausible(
    reading: Money, values: dict[int, list[Decimal | None]], rows: Sequence[Line]
) -> bool:
    """A card's balance is a debt, which proves the sides backwards. Money out is mostly first."""
    if "amount" in reading:
        return True
    hints = (hint_in(fold(" ".join(row.cells))) for row in rows[:SAMPLE])
    nets = zip(hints, _net(reading, values, []), strict=False)
    support = sum(hint if net > 0 else -hint for hint, net in nets if net)
    return support > 0 or (support == 0 and reading["debit"] < reading["credit"])


def _net(
    reading: Money, values: dict[int, list[Decimal | None]], ways: list[int | None]
) -> list[Decimal]:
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
