"""How much each row moved, and which way."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import NamedTuple

from retinue_agents.kit import Context
from retinue_agents.language.data import word_list
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.conventions import (
    ask_sign,
    contradicts_words,
    hints_of,
    likely_sign,
    sign_of_repayments,
    way_said,
)
from retinue_agents.ledger.bills.statement import Statement, bare, direction_of, refusal
from retinue_agents.ledger.bills.values import Figures

_ZERO = Decimal(0)

Ways = list[int | None]
Balances = Sequence[Decimal | None]


class Flow(NamedTuple):
    amount: Decimal
    """Never negative."""
    way: int | None
    """-1 for out, 1 for in, 0 for neither, and None where the bill does not say."""
    is_reversal: bool = False

    @property
    def signed(self) -> Decimal:
        return self.amount * (self.way or 0)


def steps_explained(amounts: Sequence[Decimal], balances: Balances) -> float:
    """The share of the balance's steps that are these amounts, read downwards or upwards."""
    steps = [
        (later - earlier, first, second)
        for (first, earlier), (second, later) in pairwise(zip(amounts, balances, strict=True))
        if earlier is not None and later is not None
    ]
    down = sum(step == second for step, _, second in steps)
    up = sum(step == -first for step, first, _ in steps)
    return max(down, up) / max(len(steps), 1)


def flows_of(
    statement: Statement, figures: Figures, doubts: Doubts, context: Context
) -> list[Flow]:
    flows = _stated(statement, figures)
    if flows is None:
        return _inferred(statement, figures, doubts, context)
    # Accountants write debit and credit the other way round, and some issuers a format's signs.
    amounts = [flow.signed for flow in flows]
    if statement.is_own or statement.is_wallet or not contradicts_words(statement, amounts):
        return flows
    sign = ask_sign(statement, amounts, doubts, context)
    return [flow._replace(way=flow.way and flow.way * sign) for flow in flows]


def with_fees(flows: list[Flow], figures: Figures) -> list[Flow]:
    """Some amounts hold their fee and some do not. Only the balance shows which."""
    if not ("fee" in figures and "balance" in figures):
        return flows
    amounts, fees = [flow.signed for flow in flows], _values(figures, "fee")
    charged = [amount - abs(fee) for amount, fee in zip(amounts, fees, strict=True)]
    balances = _balances(figures)
    if steps_explained(charged, balances) <= steps_explained(amounts, balances):
        return flows
    return [
        flow._replace(amount=abs(net), way=1 if net > 0 else -1) if fee else flow
        for flow, net, fee in zip(flows, charged, fees, strict=True)
    ]


def _values(figures: Figures, role: str) -> list[Decimal]:
    absent = [None] * max(map(len, figures.values()))
    return [figure.value if figure else _ZERO for figure in figures.get(role, absent)]


def _balances(figures: Figures) -> Balances:
    return [figure and figure.value for figure in figures.get("balance", [])]


def _stated(statement: Statement, figures: Figures) -> list[Flow] | None:
    """Where columns, marks or the format itself give the ways."""
    if "amount" not in figures:
        debits, credits_ = _values(figures, "debit"), _values(figures, "credit")
        # Mostly negative debits with no credits beside them: either sign may be the spending.
        is_open = not any(credits_) and _usual_sign(debits) < 0 < max(debits)
        return None if is_open else _from_two_sides(debits, credits_)
    amounts = _values(figures, "amount")
    if "direction" in statement.columns:
        return _from_directions(statement, amounts, _balances(figures))
    sides = [figure.side if figure else 0 for figure in figures["amount"]]
    if not any(sides) and min(amounts) >= 0:  # a plus may be the only mark
        sides = [int("+" in cell) for cell in statement.cells("amount")]
    if any(sides):
        unmarked = 1 if 1 not in sides else -1  # a bill marks the rarer side, or both
        return [Flow(abs(a), side or unmarked) for a, side in zip(amounts, sides, strict=True)]
    if not statement.is_signed:
        return None
    may_be_backwards = statement.is_card and _usual_sign(amounts) > 0
    return _signed(amounts, (may_be_backwards and sign_of_repayments(statement, amounts)) or 1)


def _inferred(
    statement: Statement, figures: Figures, doubts: Doubts, context: Context
) -> list[Flow]:
    """An earlier answer only saves a question, since a card and a bank may share a layout."""
    amounts = _values(figures, "amount" if "amount" in figures else "debit")
    hints = hints_of(statement)
    is_open = "spending" not in doubts.given
    if is_open and min(amounts) >= 0:
        if ways := _from_balances(amounts, _balances(figures), hints) or _from_words(statement):
            return [*map(Flow, amounts, ways)]
        if {-1, 1} <= set(hints):
            raise refusal("no_signs", context)
    shown = is_open and likely_sign(statement, amounts, hints)
    sign = shown or ask_sign(statement, amounts, doubts, context)
    if sign > 0 and min(amounts) >= 0 and hints.count(-1) > hints.count(1):
        raise refusal("no_signs", context)  # one row came in, and the purchases did not
    statement.is_spending_positive = sign < 0
    return _signed(amounts, sign)


def _signed(amounts: list[Decimal], sign: int) -> list[Flow]:
    return [Flow(abs(amount), sign if amount > 0 else -sign) for amount in amounts]


def _usual_sign(amounts: Sequence[Decimal]) -> int:
    return -1 if sum(a < 0 for a in amounts) > sum(a > 0 for a in amounts) else 1


def _from_two_sides(debits: list[Decimal], credits_: list[Decimal]) -> list[Flow]:
    """Either side may be written with minus signs throughout. An odd one out is a reversal."""
    out_sign, in_sign = _usual_sign(debits), _usual_sign(credits_)
    flows = []
    for debit, credit in zip(debits, credits_, strict=True):
        net = credit * in_sign - debit * out_sign
        flows.append(Flow(abs(net), 1 if net > 0 else -1, is_reversal=debit * out_sign < 0))
    return flows


def _from_directions(
    statement: Statement, amounts: list[Decimal], balances: Balances
) -> list[Flow]:
    cells = statement.columns["direction"]
    if "+" not in cells:  # then a dash is only a blank
        cells = ["" if cell == "-" else cell for cell in cells]
    ways = [direction_of(cell) for cell in cells]
    out_sign = _usual_sign([a for a, way in zip(amounts, ways, strict=True) if way == -1])
    in_sign = _usual_sign([a for a, way in zip(amounts, ways, strict=True) if way == 1])
    if -1 not in ways:
        out_sign = -in_sign if min(amounts) < 0 else 1
    is_signed = out_sign < 0 or in_sign < 0
    statement.is_spending_positive = in_sign < 0 < out_sign
    if statement.is_wallet:
        ways = [0 if cell in ("", "/") else way for way, cell in zip(ways, cells, strict=True)]
    elif None in ways and not is_signed:
        texts = zip(cells, statement.wordings, strict=True)
        said = [way_said(f"{fold(cell)} {text}") for cell, text in texts]
        shown = _from_balances(amounts, balances, said) or [way or None for way in said]
        ways = [other if way is None else way for way, other in zip(ways, shown, strict=True)]
    flows, moved = [], word_list("bills")["moved"].split()
    for amount, way, cell in zip(amounts, ways, cells, strict=True):
        if way == -1 and amount * out_sign < 0:
            flows.append(Flow(abs(amount), 1, is_reversal=True))
        elif way == 1 and amount * in_sign < 0:
            flows.append(Flow(abs(amount), -1))
        elif is_signed and (way is None or bare(cell) in moved):
            flows.append(Flow(abs(amount), -1 if amount * out_sign > 0 else 1))
        else:
            flows.append(Flow(abs(amount), way))
    return flows


def _from_words(statement: Statement) -> Ways:
    """For amounts without signs, if every row says what it is: 消费, 退货, 还款."""
    ways: Ways = [*takewhile(bool, map(way_said, statement.wordings))]
    return ways if len(ways) == len(statement.lines) and len(set(ways)) > 1 else []


def _from_balances(amounts: list[Decimal], balances: Balances, hints: list[int]) -> Ways:
    """For amounts without signs. The oldest row has no balance before it, so its words decide."""
    for step in (1, -1) if balances else ():
        rows = list(zip(amounts, balances, strict=True))[::step]
        ways: Ways = [
            (1 if later > earlier else -1)
            for (_, earlier), (amount, later) in pairwise(rows)
            if earlier is not None and later is not None and abs(later - earlier) == amount
        ]
        # A balance that only grows may be a card's debt as well as savings.
        if len(ways) < len(rows) - 1 or -1 not in ways:
            continue
        first, *others = hints[::step]
        support = sum(hint * (way or 0) for hint, way in zip(others, ways, strict=True))
        turn = -1 if support < 0 else 1  # a debt grows with each purchase
        opens_account = rows[0][0] == rows[0][1]
        oldest = first or (turn if opens_account else None)
        return [oldest, *(way and way * turn for way in ways)][::step]
    return []
