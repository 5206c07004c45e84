"""Which of a table's lines are transactions, and whether their cells are in place."""

from collections.abc import Sequence
from itertools import compress

from retinue_agents.documents.table_values import date_parts, is_number
from retinue_agents.documents.tables import Line
from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.headings import Roles
from retinue_agents.ledger.bills.statement import MONEY_ROLES, bare, direction_of, refusal, says


def transactions_among(
    rows: Sequence[Line], roles: Roles, width: int, context: Context
) -> list[Line]:
    """Each is `width` cells wide. Left out are the totals and remarks around them."""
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
    is_total = any(says("total", fold(cell)) for cell in row.cells)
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
