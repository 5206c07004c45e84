"""From a sheet to a statement: which lines are transactions, and what their cells mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, groupby, pairwise

from retinue_agents.documents.table_values import date_parts, is_date, is_number
from retinue_agents.documents.tables import Line, Sheet
from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.exporting import HEADINGS, unguarded
from retinue_agents.ledger.bills.headings import (
    MONEY_ROLES,
    Roles,
    borne_out,
    find_heading,
    has_unnamed_sides,
    is_heading,
    roles_named,
)
from retinue_agents.ledger.bills.short_dates import spell_out_dates
from retinue_agents.ledger.bills.statement import (
    SAMPLE,
    Statement,
    bare,
    direction_of,
    refusal,
    terms,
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
        headings, rows = lines[start].cells, lines[start + 1 : end]
        statement = Statement(" ".join(filter(None, map(bare, headings))))
        statement.surroundings = fold(" ".join([*titles, *headings]))
        statement.other_dates = [word for title in titles for word in title.split()]
        if set(HEADINGS) <= {heading.lower() for heading in headings}:
            yield _own(statement, headings, rows, context, is_text=not sheet.name)
            continue
        named = roles_named(headings)
        spell_out_dates(rows, named["date"], statement.surroundings)
        dated = [row for row in rows[:SAMPLE] if any(map(date_parts, row.cells))]
        roles = borne_out(named, dated, len(headings))
        if rows and "date" not in roles:
            raise _misread("bad_date", rows[0], named["date"][0], context)
        if has_unnamed_sides(roles, dated, headings):
            sides = roles_by_content(dated, statement.layout, doubts, context)
            roles = {role: columns for role, columns in roles.items() if role != "amount"}
            roles |= {role: sides[role] for role in sides.keys() & MONEY_ROLES}
        if money := [roles[role][0] for role in MONEY_ROLES if role in roles]:
            statement.amount_heading = headings[money[0]]
            statement.is_card = bool(terms()["card_statement"].search(statement.surroundings))
            rows = _checked(rows, roles, len(headings), context)
            yield _completed(_filled(statement, roles, rows), rows)
        elif dated:
            raise refusal("no_amounts", context)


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
        column = next(roles[role][0] for role in MONEY_ROLES if role in roles)
        statement.amount_heading = above[-1].cell(column) if above else ""
        yield _filled(statement, roles, _checked(lines, roles, width, context))


def _own(
    statement: Statement, headings: list[str], rows: list[Line], context: Context, *, is_text: bool
) -> Statement:
    roles = {heading.lower(): [column] for column, heading in enumerate(headings) if heading}
    statement = _filled(statement, roles, _checked(rows, roles, len(headings), context))
    for role, cells in statement.columns.items() if is_text else ():
        statement.columns[role] = [*map(unguarded, cells)]
    statement.is_own = statement.is_signed = True
    return statement


def _misread(problem: str, row: Line, column: int, context: Context) -> Exception:
    return refusal(problem, context, line=row.number, cell=row.cell(column)[:40])


def _checked(rows: Sequence[Line], roles: Roles, width: int, context: Context) -> list[Line]:
    """The transactions, each `width` cells wide, without the totals and remarks around them."""
    dates, money = roles["date"], [c for role in MONEY_ROLES for c in roles.get(role, [])]
    is_kept = [_is_a_transaction(row, dates, money) for row in rows]
    kept = list(compress(rows[: _footer_start(rows, is_kept, dates)], is_kept))
    if kept and kept[-1] is rows[-1] and any(map(date_parts, kept[-1].cells)):
        narrowest = min((len(row.cells) for row in kept[:-1]), default=0)
        if len(kept[-1].cells) < min(narrowest, width):
            raise refusal("cut_short", context)
    return [
        _narrowed(row, roles, width, context) if _spills(row, money, width) else _padded(row, width)
        for row in kept
    ]


def _footer_start(rows: Sequence[Line], is_kept: list[bool], dates: list[int]) -> int:
    """After the last date and a line of words, figures are a summary's."""
    start = len(rows)
    for at, row in reversed(list(enumerate(rows))):
        if any(date_parts(row.cell(column)) for column in dates):
            break
        start = start if is_kept[at] else at
    return start


def _spills(row: Line, money: list[int], width: int) -> bool:
    """Many banks end rows with a spare separator, which alone moves nothing."""
    if len(row.cells) <= width:
        return False
    figures = (row.cells[column] for column in money)
    return any(row.cells[width:]) or any(bare(cell) and not is_number(cell) for cell in figures)


def _padded(row: Line, width: int) -> Line:
    missing = width - len(row.cells)
    return Line(row.number, row.cells + [""] * missing) if missing > 0 else row


def _is_a_transaction(row: Line, dates: list[int], money: list[int]) -> bool:
    if any(date_parts(row.cell(column)) for column in dates):
        return True
    is_total = any(terms()["total"].search(fold(cell)) for cell in row.cells)
    return not is_total and any(is_number(row.cell(column)) for column in money)


def _narrowed(row: Line, roles: Roles, width: int, context: Context) -> Line:
    """An unquoted separator has split a cell. Unless that is plain to mend, the file is refused."""
    cells = list(row.cells)
    while not cells[-1] and len(cells) > width + 1:
        cells.pop()
    figures = [c for role in (*MONEY_ROLES, "balance") for c in roles.get(role, [])]
    texts = [c for role in ("note", "payee") for c in roles.get(role, [])]
    is_split_number = any(
        cells[c].lstrip("-¥$").isdigit() and cells[c + 1][:2].isdigit() for c in figures
    )
    if not is_split_number:
        following = cells[max(figures) + 1]  # a figure, had anything before it slipped
        is_in_place = bare(following) and not is_number(following)
        is_in_place = is_in_place and all(is_number(cells[c]) or not cells[c] for c in figures)
        if is_in_place or all(column > max(figures) for column in texts):
            return row
        surplus, way = len(cells) - width, roles.get("direction", [0])[0]
        before = [column for column in texts if column < way]
        if before and direction_of(cells[way + surplus]) is not None:
            at = max(before)
            cells[at : at + surplus + 1] = [",".join(cells[at : at + surplus + 1])]
            return Line(row.number, cells)
        if before and direction_of(cells[way]) is not None:
            return row
    raise refusal("too_many_cells", context, line=row.number)


def _filled(statement: Statement, roles: Roles, rows: list[Line]) -> Statement:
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
    return statement


def _completed(statement: Statement, rows: list[Line]) -> Statement:
    """Fills in what a bank left to the reader."""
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
    return statement


def _is_wording(cell: str) -> bool:
    is_long = sum(map(str.isalpha, cell)) > _LONGEST_CODE
    return is_long and direction_of(cell) is None and not is_date(cell)
