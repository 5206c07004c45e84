"""Finding a bill's headings, and with them the role of each column."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations, zip_longest
from operator import and_

from retinue_agents.documents.table_values import is_date, is_number
from retinue_agents.documents.tables import Line
from retinue_agents.language.data import word_list
from retinue_agents.language.money import is_currency
from retinue_agents.ledger.bills.statement import MONEY_ROLES, SAMPLE, SIGNS, bare, direction_of

Roles = dict[str, list[int]]
"""For each role, its columns, the best first."""

_SIDES = ("debit", "credit")
_MOST_TITLE_LINES = 100
_LONGEST_HEADING = 60
_UNIT = re.compile(r"[(\[ ](?:in )?([A-Za-z]{3})[)\]]?$")


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(role, re.compile(pattern)) for role, pattern in word_list("bills")["columns"]]


def currency_in(heading: str) -> str | None:
    """As in "Amount (EUR)"."""
    code = match[1].upper() if (match := _UNIT.search(heading)) else heading.rstrip("$").upper()
    return code if is_currency(code) else None


def roles_named(headings: Sequence[str]) -> Roles:
    ranked = []
    for column, heading in enumerate(headings):
        if heading and len(heading) <= _LONGEST_HEADING and not is_number(heading):
            name = bare(_UNIT.sub("", heading) if currency_in(heading) else heading)
            fits = ((rank, role) for rank, (role, p) in enumerate(_patterns()) if p.search(name))
            if fit := next(fits, None):
                ranked.append((*fit, column))
    roles: Roles = {}
    for _, role, column in sorted(ranked):
        roles.setdefault(role, []).append(column)
    return roles


def is_heading(cells: Sequence[str]) -> bool:
    if any(map(is_date, cells)):
        return False
    roles = roles_named(cells)
    return "date" in roles and any(role in roles for role in (*MONEY_ROLES, "direction"))


def find_heading(lines: Sequence[Line]) -> int | None:
    """A summary above the table may look like one too, so the one that names most wins."""
    found = [n for n, line in enumerate(lines[:_MOST_TITLE_LINES]) if is_heading(line.cells)]
    return max(found, key=lambda n: len(roles_named(lines[n].cells)), default=None)


def with_second_row(headings: list[str], rows: list[Line]) -> tuple[list[str], list[Line]]:
    """One heading may span two columns, with "Debit" and "Credit" beneath it."""
    if not rows or any(map(is_date, rows[0].cells)):
        return headings, rows
    if not roles_named(rows[0].cells).keys() >= {*_SIDES}:
        return headings, rows
    pairs = zip_longest(headings, rows[0].cells, fillvalue="")
    return [lower or upper for upper, lower in pairs], rows[1:]


def filled(rows: Sequence[Line], column: int) -> list[str]:
    """A sample of a column's cells that hold anything."""
    cells = (row.cell(column) for row in rows[:SAMPLE])
    return [cell for cell in cells if bare(cell)]


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) >= max(len(cells), 1)


def borne_out(named: Roles, rows: Sequence[Line], width: int) -> Roles:
    """Headings mislead: "Valuta" is a date or a currency, "Debit/Credit" a sum or a letter."""
    roles = {role: list(columns) for role, columns in named.items()}
    for column in roles.pop("direction", []):
        if mostly(is_number, filled(rows, column)):
            roles.setdefault("amount", []).append(column)
    for role in (*MONEY_ROLES, "balance"):
        held = {column: filled(rows, column) for column in roles.get(role, [])}
        numbers = [column for column, cells in held.items() if mostly(is_number, cells)]
        roles[role] = numbers or [c for c, cells in held.items() if not cells and role != "amount"]
    roles["currency"] = [
        c for c in roles.get("currency", []) if not any(map(is_date, filled(rows, c)))
    ]
    unnamed = [c for c in range(width) if not any(c in columns for columns in named.values())]
    roles["currency"] += [c for c in unnamed if sum(map(is_currency, filled(rows, c))) == len(rows)]
    dates = roles.pop("date", [])
    roles["date"] = [column for column in dates if mostly(is_date, filled(rows, column))]
    roles.setdefault("time", []).extend(column for column in dates if column not in roles["date"])
    taken = {c for role in ("category", "payee", "note", "status") for c in roles.get(role, [])}
    stated = named.get("direction", [])
    roles["direction"] = [
        column
        for column in dict.fromkeys([*stated, *range(width)])
        if column not in taken and gives_direction(rows, column, is_named=column in stated)
    ]
    # The balance may have a mark of its own, which seldom changes.
    roles["direction"].sort(key=lambda column: len(set(filled(rows, column))) == 1)
    for side, other in () if roles["amount"] else permutations(_SIDES):
        if roles[side] and not roles[other]:
            found = set(_complement(rows, roles[side][0])) & {*unnamed, *roles[side]}
            roles[other] = [*found] if len(found) == 1 else []
    for side in () if roles["amount"] or not (roles["debit"] or roles["credit"]) else _SIDES:
        roles[side] = roles[side] or named.get(side, [])  # its faults must be reported, not lost
    has_both = roles["debit"] and roles["credit"]
    for role in ("amount",) if has_both else _SIDES if roles["amount"] else ():
        roles[role] = []
    return {role: columns for role, columns in roles.items() if columns}


def _complement(rows: Sequence[Line], column: int) -> list[int]:
    """The columns that hold figures, but only where this one, their neighbour, holds none."""

    def holds(of: int) -> list[bool]:
        cells = (row.cell(of) for row in rows)
        return [bool(cell.strip("0.,- ")) and is_number(cell) for cell in cells]

    own = holds(column)
    sides = ((other, holds(other)) for other in (column + 1, column - 1) if other >= 0)
    return [n for n, held in sides if any(held) and not any(map(and_, own, held))]


def has_unnamed_sides(roles: Roles, rows: Sequence[Line], headings: Sequence[str]) -> bool:
    """Two columns of amounts share the rows, and neither heading says which way they went."""
    amounts = roles.get("amount", [])
    others = set(_complement(rows, amounts[0])) & set(amounts) if amounts else set()
    return any(not currency_in(headings[column]) for column in others)


def gives_direction(rows: Sequence[Line], column: int, *, is_named: bool = False) -> bool:
    """Unless its heading says so, a column must hold little else, and more than one letter."""
    if {row.cell(column) for row in rows} == SIGNS.keys():
        return True
    cells = filled(rows, column)
    ways = [direction_of(cell) for cell in cells]
    if is_named:
        return any(way is not None for way in ways)
    if -1 in ways and 1 in ways:
        return 2 * ways.count(None) < len(ways)
    return None not in ways and any(ways) and any(len(cell) > 1 for cell in cells)
