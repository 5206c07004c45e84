"""From a sheet to statements: its tables, and the cells of each role."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from retinue_agents.documents.table_values import date_parts, is_date, is_number
from retinue_agents.documents.tables import Line, Sheet
from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.exporting import HEADINGS, unguarded
from retinue_agents.ledger.bills.headings import (
    Roles,
    borne_out,
    currency_in,
    find_heading,
    has_unnamed_sides,
    is_heading,
    roles_named,
    with_second_row,
)
from retinue_agents.ledger.bills.lines import transactions_among
from retinue_agents.ledger.bills.short_dates import spell_out_dates
from retinue_agents.ledger.bills.statement import (
    MONEY_ROLES,
    SAMPLE,
    Statement,
    bad_cell,
    bare,
    direction_of,
    refusal,
    says,
)
from retinue_agents.ledger.bills.unnamed import roles_by_content

_LONGEST_CODE = 3
_JOINED_ROLES = ("note", "type", "status")
_FIRST_FILLED_ROLES = ("date", "payee")


def read_sheets(sheets: list[Sheet], doubts: Doubts, context: Context) -> list[Statement]:
    """Beside a sheet with a bill's headings, one without is a summary or a remark."""
    headed = [sheet for sheet in sheets if find_heading(sheet.lines) is not None]
    return [each for sheet in headed or sheets for each in _read_sheet(sheet, doubts, context)]


def _read_sheet(sheet: Sheet, doubts: Doubts, context: Context) -> Iterator[Statement]:
    """One statement for each table, since a file may list one account under another."""
    lines = sheet.lines
    first = find_heading(lines)
    if first is None:
        yield from _without_headings(lines, doubts, context)
        return
    later = (
        n
        for n in range(first + 1, len(lines))
        if not any(cell[:1].isdigit() for cell in lines[n].cells) and is_heading(lines[n].cells)
    )
    titles = [cell for line in lines[:first] for cell in line.cells if cell]
    # Headings that are only repeated on each page start no new table.
    starts = [next(same) for _, same in groupby([first, *later], lambda n: lines[n].cells)]
    for start, end in pairwise([*starts, len(lines)]):
        headings, rows = with_second_row(lines[start].cells, lines[start + 1 : end])
        statement = Statement(" ".join(filter(None, map(bare, headings))))
        statement.surroundings = fold(" ".join([*titles, *headings]))
        statement.other_dates = [word for title in titles for word in title.split()]
        if set(HEADINGS) <= {heading.lower() for heading in headings}:
            yield _own(statement, headings, rows, context, is_text=not sheet.name)
        elif roles := _roles(statement, headings, rows, doubts, context):
            _fill_from_bank(statement, headings, roles, rows, context)
            _mark_sections(statement, lines[max(start - 1, 0) : end])
            yield statement


def _roles(
    statement: Statement, headings: list[str], rows: list[Line], doubts: Doubts, context: Context
) -> Roles:
    """Empty for a table without transactions."""
    named = roles_named(headings)
    spell_out_dates(rows, named["date"], statement.surroundings)
    dated = [row for row in rows[:SAMPLE] if any(map(date_parts, row.cells))]
    roles = borne_out(named, dated, len(headings))
    if rows and "date" not in roles:
        raise bad_cell("bad_date", rows[0].number, rows[0].cell(named["date"][0]), context)
    if has_unnamed_sides(roles, dated, headings):
        sides = roles_by_content(dated, statement.layout, doubts, context)
        del roles["amount"]
        roles |= {role: sides[role] for role in sides.keys() & MONEY_ROLES}
    if dated and not roles.keys() & MONEY_ROLES:
        raise refusal("no_amounts", context)
    return roles if dated else {}


def _fill_from_bank(
    statement: Statement, headings: list[str], roles: Roles, rows: list[Line], context: Context
) -> None:
    rows = transactions_among(rows, roles, len(headings), context)
    _fill(statement, roles, rows)
    _fill_gaps(statement, rows)
    statement.amount_heading = headings[_money_column(roles)]
    # Beside the billed amount, the transaction's own currency is that of the price abroad.
    currency = fold(headings[roles["currency"][0]]) if "currency" in roles else ""
    if says("billed", fold(statement.amount_heading)) and says("as_priced", currency):
        del statement.columns["currency"]
    types = set(map(fold, statement.cells("type")[:SAMPLE]))
    statement.is_card = says("card_statement", statement.surroundings) or "sale" in types
    # Each currency may have a column of its own.
    for column in roles.get("amount", [])[1:]:
        if code := currency_in(headings[column]):
            amounts = zip(statement.columns["amount"], rows, strict=True)
            statement.columns["amount"] = [
                cell or (row.cells[column] and f"{row.cells[column]} {code}")
                for cell, row in amounts
            ]


def _mark_sections(statement: Statement, lines: list[Line]) -> None:
    """Amounts without signs may stand under "Deposits" and "Withdrawals"."""
    amounts = statement.columns.get("amount", [])
    if not amounts or "direction" in statement.columns or any("-" in cell for cell in amounts):
        return
    ways, way = {}, ""
    for line in lines:
        if len(title := [cell for cell in line.cells if cell]) == 1:
            way = next((w for w in ("in", "out") if says(f"section_{w}", fold(title[0]))), way)
        ways[line.number] = way
    directions = [ways[number] for number in statement.lines]
    if set(directions) == {"in", "out"}:
        statement.columns["direction"] = directions


def _money_column(roles: Roles) -> int:
    return next(roles[role][0] for role in MONEY_ROLES if role in roles)


def _without_headings(lines: list[Line], doubts: Doubts, context: Context) -> Iterator[Statement]:
    dated = [line for line in lines[:SAMPLE] if any(map(is_date, line.cells))]
    if not dated:
        return
    ((width, _),) = Counter(len(line.cells) for line in dated).most_common(1)
    rows = [line for line in dated if len(line.cells) == width and any(map(is_number, line.cells))]
    if not rows:
        return
    # What sets one bank's headless files apart: which cells hold dates, and how these are joined.
    shape = [
        "".join(c for c in cell if c in "./-") if is_date(cell) else "" for cell in rows[0].cells
    ]
    statement = Statement(repr(shape))
    above = lines[: lines.index(rows[0])]
    statement.surroundings = fold(" ".join(cell for line in above for cell in line.cells))
    if roles := roles_by_content(rows, statement.layout, doubts, context):
        # Headings that we do not know may still name the currency.
        statement.amount_heading = above[-1].cell(_money_column(roles)) if above else ""
        _fill(statement, roles, transactions_among(lines, roles, width, context))
        yield statement


def _own(
    statement: Statement, headings: list[str], rows: list[Line], context: Context, *, is_text: bool
) -> Statement:
    roles = {heading.lower(): [column] for column, heading in enumerate(headings) if heading}
    _fill(statement, roles, transactions_among(rows, roles, len(headings), context))
    for role, cells in statement.columns.items() if is_text else ():
        statement.columns[role] = [*map(unguarded, cells)]
    statement.is_own = statement.is_signed = True
    return statement


def _fill(statement: Statement, roles: Roles, rows: list[Line]) -> None:
    statement.lines = [row.number for row in rows]
    for role, numbers in roles.items():
        columns = [[row.cells[number] for row in rows] for number in numbers]
        if len(columns) > 1 and role in _JOINED_ROLES:
            joined = (dict.fromkeys(filter(bare, cells)) for cells in zip(*columns, strict=True))
            columns[0] = [" ".join(cells) for cells in joined]
        elif len(columns) > 1 and role in _FIRST_FILLED_ROLES:
            columns[0] = [next(filter(None, cells), "") for cells in zip(*columns, strict=True)]
        statement.columns[role] = columns[0]
        if role == "date":
            statement.other_dates += [cell for cells in columns[1:] for cell in cells[:SAMPLE]]


def _fill_gaps(statement: Statement, rows: list[Line]) -> None:
    """With what a bank left to the reader."""
    dates, balances = statement.columns["date"], statement.cells("balance")
    notes = statement.columns.setdefault("note", statement.cells("note"))
    for at, (row, payee, type_) in enumerate(
        zip(rows, statement.cells("payee"), statement.cells("type"), strict=True)
    ):
        # A day may be written only once. A row that moves the balance has been booked.
        if at and not dates[at] and balances[at] not in ("", balances[at - 1]):
            dates[at] = dates[at - 1]
        if not (notes[at] or payee or type_ or statement.is_wallet):
            notes[at] = " ".join(cell for cell in row.cells if _is_wording(cell))


def _is_wording(cell: str) -> bool:
    is_long = sum(map(str.isalpha, cell)) > _LONGEST_CODE
    return is_long and direction_of(cell) is None and not is_date(cell)
