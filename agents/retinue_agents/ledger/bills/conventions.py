"""Which sign a bill gives to spending, as its rows' words show it, or the user says.

A sign here is 1 where spending is negative, -1 where it is positive, and 0 in doubt.
"""

from collections.abc import Sequence
from decimal import Decimal

from retinue_agents.kit import Context
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.statement import SAMPLE, Statement, says
from retinue_agents.ledger.categories import SPENDING
from retinue_agents.ledger.vocabulary import Rank, find_words

_CLEAR_MAJORITY = 3
"""So many times more rows must speak for a reading than against it."""


def way_said(words: str) -> int:
    """The way that a bank's own wording gives: -1 for out, 1 for in, or 0."""
    return 1 if says("money_in", words) else -says("money_out", words)


def hint_in(words: str) -> int:
    """As `way_said`, but shops and goods count too."""
    bought = (w for w in find_words(words) if w.category in SPENDING and w.rank > Rank.hints)
    return way_said(words) or -any(bought)


def hints_of(statement: Statement) -> list[int]:
    """Those of the first rows and the last. The others get 0."""
    last = len(statement.lines) - 1
    rows = enumerate(statement.wordings)
    return [hint_in(words) if n < SAMPLE or n == last else 0 for n, words in rows]


def _votes(hints: Sequence[int], amounts: Sequence[Decimal]) -> tuple[int, int]:
    """How many hints agree with the amount's sign, and how many oppose it."""
    products = [hint * amount for hint, amount in zip(hints, amounts, strict=True) if hint]
    return sum(product > 0 for product in products), sum(product < 0 for product in products)


def contradicts_words(statement: Statement, amounts: Sequence[Decimal]) -> bool:
    """Whether, with spending negative, the shops pay the user and the wages go out."""
    hints = hints_of(statement)
    agreeing, opposing = _votes(hints, amounts)
    is_mostly_in = sum(a > 0 for a in amounts) >= sum(a < 0 for a in amounts)
    return is_mostly_in and opposing >= _CLEAR_MAJORITY * max(agreeing, 1)


def likely_sign(statement: Statement, amounts: list[Decimal], hints: list[int]) -> int:
    if sign := sign_of_repayments(statement, amounts):
        return sign
    agreeing, opposing = _votes(hints, amounts)
    negative, positive = sum(a < 0 for a in amounts), sum(a > 0 for a in amounts)
    sample = min(len(amounts), SAMPLE)
    if not positive:
        return int(2 * opposing <= sample)
    if not negative:  # perhaps both ways are mixed, so a few rows do not speak for the rest
        if agreeing:
            return int(2 * agreeing > sample)
        largest = statement.wordings[amounts.index(max(amounts))]
        is_spending = _CLEAR_MAJORITY * opposing >= sample and hint_in(largest) < 0
        return -int(statement.is_card or is_spending)
    cells = zip(amounts, statement.cells("amount"), strict=True)
    if opposing <= agreeing and all("+" in cell for amount, cell in cells if amount > 0):
        return 1
    is_like_card = not agreeing and _may_be_card_credits(statement, amounts)
    if opposing > _CLEAR_MAJORITY * agreeing:
        is_plain = opposing >= 2 or statement.is_card
        if positive >= negative:
            return -1 if is_plain else 0
        return 0 if is_plain or is_like_card else 1
    if statement.is_card:  # most of a card's rows are purchases, and their words must not deny it
        usual = (negative > positive) - (negative < positive)
        is_denied = usual * (agreeing - opposing) < 0 or (usual > 0 and is_like_card)
        return 0 if is_denied else usual
    is_even = negative == positive and not opposing
    is_usual = negative > positive or is_even or "balance" in statement.columns
    return int(agreeing > opposing or (is_usual and not is_like_card))


def sign_of_repayments(statement: Statement, amounts: list[Decimal]) -> int:
    """The sign of the repayments that a card's issuer confirms."""
    if min(amounts) >= 0:
        return 0
    rows = list(zip(amounts[:SAMPLE], statement.wordings, strict=False))
    if not statement.is_card and any(a > 0 and says("wages", words) for a, words in rows):
        return 0
    repaid = "issuer_repaid" if statement.is_card else "issuer_thanks"
    signs = [1 if amount > 0 else -1 for amount, words in rows if says(repaid, words)]
    if len(set(signs)) != 1:
        return 0
    # The account that paid may quote the issuer's words, among spending of the same sign.
    alike = sum(amount * signs[0] > 0 for amount, _ in rows) - len(signs)
    is_issuers = statement.is_card or 2 * alike <= len(rows) - len(signs)
    return signs[0] if is_issuers else 0


def _may_be_card_credits(statement: Statement, amounts: list[Decimal]) -> bool:
    """Whether each negative row is only called a payment, or undoes part of a positive one."""
    rows = list(zip(amounts[:SAMPLE], statement.wordings, strict=False))
    charged = {words: amount for amount, words in sorted(rows) if words}
    return all(
        says("bare_payment", words) or -amount <= charged.get(words, 0)
        for amount, words in rows
        if amount < 0
    )


def ask_sign(statement: Statement, amounts: list[Decimal], doubts: Doubts, context: Context) -> int:
    at = amounts.index(max(amounts))
    out, in_ = ("positive", "negative") if amounts[at] > 0 else ("negative", "positive")
    choices = {context.say("bill.money_out"): out, context.say("bill.money_in"): in_}
    example = statement.example(at, amounts[at])
    answer = doubts.settle(statement.layout, "spending", choices, example=example)
    return 1 if answer == "negative" else -1
