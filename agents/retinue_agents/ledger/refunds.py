"""Linking a refund to its purchase."""

from datetime import date, timedelta

from sqlalchemy.orm import aliased
from sqlmodel import col, func, or_, select

from retinue_agents.kit import Context, RefusalError
from retinue_agents.language.text import fold
from retinue_agents.ledger.search import DAY, MINOR, SERIAL
from retinue_agents.ledger.tables import Transaction
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.vocabulary import Rank, find_words

RETURN_WINDOW = timedelta(days=180)
_MOST_WORDS = 8
_MOST_CANDIDATES = 50

_Refund = aliased(Transaction)


def check_link(refund: Transaction, context: Context) -> Transaction:
    """The purchase that `refund_of` names, if it can bear this refund."""
    purchase = context.db.get(Transaction, refund.refund_of)
    is_pair = purchase and (purchase.kind, refund.kind) == ("expense", "refund")
    if not (purchase and is_pair and purchase.currency == refund.currency):
        raise RefusalError(context.say("refund.no_purchase"))
    others = select(func.sum(MINOR)).where(
        Transaction.refund_of == purchase.id, Transaction.id != refund.id
    )
    if refund.minor + (context.db.exec(others).one() or 0) > purchase.minor:
        raise RefusalError(context.say("refund.too_large"))
    return purchase


def purchase_for(
    words: str, minor: int, currency: str, day: date, context: Context
) -> Transaction | None:
    """The one recent purchase that shares most words with a refund, and can bear it."""
    names = _telling_words(words)
    if not names:
        return None
    texts = col(Transaction.note), col(Transaction.payee)
    refunded = select(func.total(_Refund.minor)).where(_Refund.refund_of == Transaction.id)
    recent = select(Transaction).where(
        DAY.between(max(day, date.min + RETURN_WINDOW) - RETURN_WINDOW, day),
        Transaction.kind == "expense",
        Transaction.currency == currency,
        or_(*(text.contains(name, autoescape=True) for text in texts for name in names)),
        MINOR - refunded.scalar_subquery() >= minor,
    )
    found = context.db.exec(recent.order_by(DAY.desc(), SERIAL.desc()).limit(_MOST_CANDIDATES))
    fits = [
        ((sum(name in fold(f"{row.payee} {row.note}") for name in names), row.minor == minor), row)
        for row in found
    ]
    best = [row for fit, row in fits if fit == max(fit for fit, _ in fits)]
    # Of equal purchases any will do, so the latest is taken.
    return best[0] if len({(row.minor, row.note, row.payee) for row in best}) == 1 else None


def _telling_words(words: str) -> list[str]:
    rest = TERMS["refund_wording"].sub(" ", fold(words))
    known = [word.span.of(rest) for word in find_words(rest) if word.rank > Rank.hints]
    plain = (word for word in rest.split() if len(word) > 2 or not word.isascii())
    return list(dict.fromkeys([*known, *plain]))[:_MOST_WORDS]
