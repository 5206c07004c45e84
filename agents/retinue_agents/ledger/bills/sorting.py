"""Setting a bill's rows against the ledger: which are new, known, refunds or there already."""

import secrets
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select
from sqlmodel import col

from retinue_agents.kit import Context
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.bills.bill_row import BillRow
from retinue_agents.ledger.bills.sources import fingerprints, may_be_one
from retinue_agents.ledger.refunds import RETURN_WINDOW
from retinue_agents.ledger.search import CATEGORY, CURRENCY, DAY, KIND, MINOR, Search, fetch
from retinue_agents.ledger.tables import Transaction

_BOOKING_DELAY = timedelta(days=3)
_ID, _SOURCE = col(Transaction.id), col(Transaction.source)
_REFUND_OF = col(Transaction.refund_of)


@dataclass(frozen=True)
class Sorted:
    new: list[BillRow]
    """Oldest first."""
    duplicates: list[BillRow]
    skipped: list[BillRow]
    matches: list[tuple[BillRow, str]]
    """New rows, each with the id of an earlier transaction that may be the same."""


def sort_out(rows: list[BillRow], context: Context) -> Sorted:
    sources = context.db.scalars(select(_SOURCE).where(_SOURCE.is_not(None)))
    known: set[str | None] = {each for source in sources for each in fingerprints(source)}
    if any(row.id for row in rows):
        known.update(context.db.scalars(select(_ID)))
    # An order that was closed and refunded never happened, unless an earlier bill brought it in.
    closed = {r.order for r in rows if r.skipped == "closed" and r.order and r.source not in known}
    new, duplicates, skipped = [], [], []
    for row in rows:
        if row.kind == "refund" and not row.skipped and _purchase_order(row) in closed:
            row.skipped = "closed_refund"
        if row.skipped:
            skipped.append(row)
        elif row.id in known or known.intersection(fingerprints(row.source)):
            duplicates.append(row)
        else:
            new.append(row)
            known.update(filter(None, (row.id, *fingerprints(row.source))))
    if new and new[0].day > new[-1].day:
        new.reverse()
    # Ids that follow one another are much quicker to index than random ones.
    prefix = secrets.token_hex(5)
    for number, row in enumerate(new):
        row.id = row.id or f"{prefix}{number:06x}"
        row.refund_of = row.refund_of if row.refund_of in known else None
    inferred = [row for row in new if not row.is_own]
    _link_refunds(inferred, context)
    return Sorted(new, duplicates, skipped, _matches(inferred, context))


def _purchase_order(refund: BillRow) -> str:
    """Alipay numbers a refund by adding to its purchase's number."""
    return refund.order.replace("*", "_").partition("_")[0]


def _period(rows: list[BillRow], margin: timedelta) -> Period:
    days = [row.day for row in rows]
    return Period(min(days) - margin, max(days) + margin)


def _link_refunds(rows: list[BillRow], context: Context) -> None:
    """By the order's number, or else to the payee's only purchase that fits, or its equal one."""
    refunds = [row for row in rows if row.kind == "refund"]
    if not refunds:
        return
    columns = _ID, col(Transaction.payee), CURRENCY, DAY, MINOR, CATEGORY
    earlier = Search(_period(refunds, RETURN_WINDOW), "expense").columns(context, *columns)
    bought = [row for row in rows if row.kind == "expense"]
    orders = {row.order: row for row in bought if row.order}
    by_payee, by_price = defaultdict(list), defaultdict(list)
    for purchase in sorted([*earlier, *bought], key=lambda purchase: purchase.day, reverse=True):
        by_payee[purchase.payee, purchase.currency].append(purchase)
        by_price[purchase.payee, purchase.currency, purchase.minor].append(purchase)
    refunded: dict[str, int] = defaultdict(int)
    for id_, minor in fetch(select(_REFUND_OF, MINOR).where(_REFUND_OF.is_not(None)), context):
        refunded[id_] += minor
    for refund in refunds:
        key = refund.payee, refund.currency
        numbered = orders.get(_purchase_order(refund))
        fitting = (
            [
                purchase
                for purchase in purchases
                if timedelta(0) <= refund.day - purchase.day <= RETURN_WINDOW
                and purchase.minor - refunded[purchase.id] >= refund.minor
            ]
            for purchases in (
                [numbered] if numbered and numbered.currency == refund.currency else [],
                by_price[*key, refund.minor] if refund.payee else [],
                by_payee[key] if refund.payee and len(by_payee[key]) == 1 else [],
            )
        )
        if found := next(filter(None, fitting), None):
            refund.refund_of, refund.category = found[0].id, found[0].category
            refunded[found[0].id] += refund.minor


def _matches(rows: list[BillRow], context: Context) -> list[tuple[BillRow, str]]:
    """The same kind and amount within a few days. The nearest in time pair off first."""
    if not rows:
        return []
    conditions = Search(_period(rows, _BOOKING_DELAY)).conditions(context)
    origins = {row.source[0] for row in rows if row.source}
    earlier = defaultdict(list)
    chosen = select(_ID, _SOURCE, DAY, KIND, CURRENCY, MINOR).where(*conditions)
    for id_, source, *facts in fetch(chosen, context):
        if any(may_be_one(source, origin) for origin in origins):
            earlier[*facts].append((id_, source))
    matched: dict[str, tuple[BillRow, str]] = {}
    delays = sorted(range(-_BOOKING_DELAY.days, _BOOKING_DELAY.days + 1), key=abs)
    for delay in map(timedelta, delays if earlier else ()):
        for row in rows:
            alike = earlier.get((row.day - delay, row.kind, row.currency, row.minor), [])
            found = next((each for each in alike if may_be_one(each[1], row.source)), None)
            if found and row.id not in matched:
                alike.remove(found)
                matched[row.id] = row, found[0]
    return list(matched.values())
