"""Expenses that someone is to pay back."""

from itertools import accumulate

from sqlmodel import select

from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.search import DAY, SERIAL
from retinue_agents.ledger.tables import Transaction
from retinue_agents.ledger.terms import TERMS


def settle_claims(income: Transaction, context: Context) -> list[Transaction]:
    """A reimbursement settles the oldest claim of its amount, or the oldest that add up to it."""
    is_repayment = income.category == "reimbursement" or TERMS["repaid"].search(fold(income.note))
    if income.kind != "income" or not is_repayment:
        return []
    open_ = select(Transaction).where(
        Transaction.claim == "owed", Transaction.currency == income.currency, income.day >= DAY
    )
    owed = context.db.exec(open_.order_by(DAY, SERIAL)).all()
    totals = list(accumulate(row.minor for row in owed))
    settled = [row for row in owed if row.minor == income.minor][:1]
    if not settled and income.minor in totals:
        settled = list(owed[: totals.index(income.minor) + 1])
    for row in settled:
        row.claim = "settled"
    return settled
