"""Which way each row's money went."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from retinue_agents.documents.table_values import Figure
from retinue_agents.kit import Context
from retinue_agents.language.data import word_list
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.statement import (
    SAMPLE,
    Statement,
    bare,
    direction_of,
    refusal,
    terms,
)
from retinue_agents.ledger.categories import SPENDING
from retinue_agents.ledger.vocabulary import Rank, find_words

_ZERO = Decimal(0)
_BARE_PAYMENT = re.compile(
    r"(?:(?:online|internet|mobile|electronic|automatic|auto ?pay|ach|web) )*"
    r"(?:payment|pymt|pmt|auto ?pay)(?: received)?[\W\d]*"
)

Figures = dict[str, list[Figure | None]]


class Flow(NamedTuple):
    amount: Decimal
    """Never negative."""
    way: int | None
    """-1 for out, 1 for in, 0 for neither, and None where the bill does not say."""
    is_reversal: bool = False


def follows_balance(amounts: Sequence[Decimal], balances: Sequence[Decimal | None]) -> bool:
    """Whether most steps of the balance are these amounts, read downwards or upwards."""
    steps = [
        (later - earlier, first, second)
        for (first, earlier), (second, later) in pairwise(zip(amounts, balances, strict=True))
        if earlier is not None and later is not None
    ]
    down = sum(step == second for step, _, second in steps)
    up = sum(step == -first for step, first, _ in steps)
    return 2 * max(down, up) > len(steps)


def flows_of(
    statement: Statement, figures: Figures, doubts: Doubts, context: Context
) -> list[Flow]:
    def values(role: str) -> list[Decimal]:
        column = figures.get(role) or [None] * len(statement.lines)
        return [figure.value if figure else _ZERO for figure in column]

    if "amount" not in figures:
        return _from_two_sides(values("debit"), values("credit"))
    amounts = values("amount")
    balances = [figure and figure.value for figure in figures.get("balance", [])]
    if "direction" in statement.columns:
        return _from_directions(statement, amounts, balances)
    sides = [figure.side if figure else 0 for figure in figures["amount"]]
    if any(sides):
        unmarked = 1 if 1 not in sides else -1  # a bill marks the rarer side, or both
        return [Flow(abs(a), side or unmarked) for a, side in zip(amounts, sides, strict=True)]
    if statement.is_signed:  # some issuers write a card's signs backwards, against the format
        may_be_backwards = statement.is_card and _usual_sign(amounts) > 0
        sign = _shown_by_repayments(statement, amounts) if may_be_backwards else 1
        return _signed(amounts, sign or 1)
    if answer := doubts.known(statement.layout, "spending"):
        statement.is_spending_positive = answer == "positive"
        return _signed(amounts, 1 if answer == "negative" else -1)
    hints = _hints(statement)
    if min(amounts) >= 0 and (
        ways := _from_balances(amounts, balances, hints) or _from_words(statement)
    ):
        return [Flow(amount, way) for amount, way in zip(amounts, ways, strict=True)]
    sign = (
        _shown_by_repayments(statement, amounts)
        or _convention(statement, amounts, hints)
        or _asked(statement, amounts, hints, doubts, context)
    )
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
    statement: Statement, amounts: list[Decimal], balances: list[Decimal | None]
) -> list[Flow]:
    cells = statement.columns["direction"]
    if "+" not in cells:  # then a dash is only a blank
        cells = ["" if cell == "-" else cell for cell in cells]
    ways = [direction_of(cell) for cell in cells]
    out_sign = _usual_sign([a for a, way in zip(amounts, ways, strict=True) if way == -1])
    incoming = [a for a, way in zip(amounts, ways, strict=True) if way == 1]
    if -1 not in ways:
        out_sign = -_usual_sign(incoming) if min(amounts) < 0 else 1
    in_sign = _usual_sign(incoming)
    is_signed = out_sign < 0 or in_sign < 0
    if statement.is_wallet:
        ways = [0 if cell in ("", "/") else way for way, cell in zip(ways, cells, strict=True)]
    elif None in ways and not is_signed:
        texts = zip(cells, _texts(statement), strict=True)
        said = [_said(f"{fold(cell)} {text}") for cell, text in texts]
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


def _texts(statement: Statement) -> Iterator[str]:
    columns = (statement.cells(role) for role in ("payee", "note", "type"))
    return (fold(" ".join(cells).strip()) for cells in zip(*columns, strict=True))


def _hints(statement: Statement) -> list[int]:
    """For the first rows and the last, the way that their words suggest, or 0."""
    last = len(statement.lines) - 1
    texts = enumerate(_texts(statement))
    return [hint_in(text) if n < SAMPLE or n == last else 0 for n, text in texts]


def _said(text: str) -> int:
    """The way that a bank's own wording gives, or 0."""
    if terms().compile("{refund}|{earning}|{card_repayment}").search(text):
        return 1
    return -1 if terms()["spending"].search(text) else 0


def hint_in(text: str) -> int:
    """The way that folded text suggests, by its wording or its shop, or 0."""
    words = (w for w in find_words(text) if w.category in SPENDING and w.rank > Rank.hints)
    return _said(text) or -any(words)


def _from_words(statement: Statement) -> list[int | None]:
    """For amounts without signs, if every row says what it is: 消费, 退货, 还款."""
    ways: list[int | None] = [*takewhile(bool, map(_said, _texts(statement)))]
    return ways if len(ways) == len(statement.lines) and len(set(ways)) > 1 else []


def _from_balances(
    amounts: list[Decimal], balances: list[Decimal | None], hints: list[int]
) -> list[int | None]:
    """For amounts without signs. The oldest row has no balance before it, so its words decide."""
    for step in (1, -1) if balances else ():
        rows = list(zip(amounts, balances, strict=True))[::step]
        ways: list[int | None] = [
            (1 if later > earlier else -1)
            for (_, earlier), (amount, later) in pairwise(rows)
            if earlier is not None and later is not None and abs(later - earlier) == amount
        ]
        # A balance that only grows may be a card's debt as well as savings.
        if len(ways) == len(rows) - 1 and -1 in ways:
            opens_account = rows[0][0] == rows[0][1]
            return [hints[::step][0] or (1 if opens_account else None), *ways][::step]
    return []


def _shown_by_repayments(statement: Statement, amounts: list[Decimal]) -> int:
    """The sign of the repayments that a card's issuer confirms, or 0."""
    if min(amounts) >= 0:
        return 0
    rows = list(islice(zip(amounts, _texts(statement), strict=True), SAMPLE))
    if not statement.is_card and any(a > 0 and terms()["wages"].search(text) for a, text in rows):
        return 0
    repaid = terms()["issuer_repaid" if statement.is_card else "issuer_thanks"]
    signs = [1 if amount > 0 else -1 for amount, text in rows if repaid.search(text)]
    if len(set(signs)) != 1:
        return 0
    # The account that paid may quote the issuer's words, among spending of the same sign.
    alike = sum(amount * signs[0] > 0 for amount, _ in rows) - len(signs)
    is_issuers = statement.is_card or 2 * alike <= len(rows) - len(signs)
    return signs[0] if is_issuers else 0


def _convention(statement: Statement, amounts: list[Decimal], hints: list[int]) -> int:
    """1 if spending is negative, -1 if it is positive as on many cards, and 0 if in doubt."""
    agreeing = sum(hint * amount > 0 for hint, amount in zip(hints, amounts, strict=True))
    opposing = sum(hint * amount < 0 for hint, amount in zip(hints, amounts, strict=True))
    negative, positive = sum(a < 0 for a in amounts), sum(a > 0 for a in amounts)
    sample = min(len(amounts), SAMPLE)
    if not positive:
        return 1
    if not negative:  # perhaps both ways are mixed, so a few rows do not speak for the rest
        if agreeing and not opposing:
            return int(2 * agreeing > sample)
        return -int(not agreeing and (statement.is_card or 3 * opposing >= sample))
    is_like_card = not agreeing and _may_be_card_credits(statement, amounts)
    if opposing > 3 * agreeing:
        is_plain = opposing >= 2 or statement.is_card
        if positive >= negative:
            return -1 if is_plain else 0
        return 0 if is_plain or is_like_card else 1
    if statement.is_card:  # most of a card's rows are purchases, and their words must not deny it
        usual = (negative > positive) - (negative < positive)
        return usual if usual * (agreeing - opposing) >= 0 else 0
    if agreeing > opposing or negative > positive:
        return 1
    is_even = negative == positive and not opposing
    return int(not is_like_card and (is_even or "balance" in statement.columns))


def _may_be_card_credits(statement: Statement, amounts: list[Decimal]) -> bool:
    """Whether each negative row is only called a payment, or undoes part of a positive one."""
    rows = list(islice(zip(amounts, _texts(statement), strict=True), SAMPLE))
    charged = {text: amount for amount, text in sorted(rows) if text}
    return all(
        _BARE_PAYMENT.fullmatch(text) or -amount <= charged.get(text, _ZERO)
        for amount, text in rows
        if amount < 0
    )


def _asked(
    statement: Statement, amounts: list[Decimal], hints: list[int], doubts: Doubts, context: Context
) -> int:
    if min(amounts) >= 0 and {-1, 1} <= set(hints):
        raise refusal("no_signs", context)
    row = next((n for n, amount in enumerate(amounts) if amount > 0), 0)
    words = statement.cells("payee")[row] or statement.cells("note")[row]
    example = f"{words[:40]} {statement.cells('amount')[row]}".strip()
    out, in_ = ("positive", "negative") if amounts[row] > 0 else ("negative", "positive")
    choices = {context.say("bill.money_out"): out, context.say("bill.money_in"): in_}
    answer = doubts.settle(statement.layout, "spending", choices, example=example)
    return 1 if answer == "negative" else -1
