"""Selecting and adding up transactions in SQL."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from heapq import nlargest
from math import ceil, floor
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Executable, select
from sqlmodel import case, col, func, or_
from sqlmodel import select as select_rows

from retinue_agents.kit import Context
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import Sums, added, from_minor, places
from retinue_agents.ledger.categories import label_of
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.tables import Balance, Claim, Kind, Transaction

Order = Literal["newest", "oldest", "largest", "smallest"]

KIND, CURRENCY, CATEGORY = (
    col(Transaction.kind),
    col(Transaction.currency),
    col(Transaction.category),
)
DAY, SERIAL, MINOR = col(Transaction.day), col(Transaction.serial), col(Transaction.minor)
SPENT = case({"expense": MINOR, "refund": -MINOR}, value=KIND, else_=0)
"""What a row adds to spending."""

_DECIMAL_PLACES = (0, 2, 3)
_ENDING = re.compile("(?<=[a-z]{3})['’]?s$", re.IGNORECASE)
_ORDERS: dict[Order, tuple[Any, ...]] = {
    "newest": (DAY.desc(), SERIAL.desc()),
    "oldest": (DAY, SERIAL),
    "largest": (CURRENCY, MINOR.desc(), DAY.desc(), SERIAL.desc()),
    "smallest": (CURRENCY, MINOR, DAY.desc(), SERIAL.desc()),
}


class CategoryTotal(BaseModel):
    kind: Kind
    category: str
    label: str
    currency: str
    amount: Decimal
    count: int


class NamedTotal(BaseModel):
    """That of a payee or a tag."""

    name: str
    currency: str
    amount: Decimal
    count: int


def sums_of(rows: Iterable[CategoryTotal], kind: Kind) -> Sums:
    return added((row.currency, row.amount) for row in rows if row.kind == kind)


def fetch(statement: Executable, context: Context) -> Sequence[Any]:
    """Plain rows, which cost a tenth of what objects do."""
    context.db.flush()
    return context.db.connection().execute(statement).all()


def last_serial(context: Context) -> int:
    """A balance keeps the serial that it followed in use, even once that row is deleted."""
    return max(context.db.scalar(select(func.max(of))) or 0 for of in (SERIAL, Balance.serial))


def _mentions(word: str) -> ColumnElement[bool]:
    texts = Transaction.note, Transaction.payee, Transaction.tags
    return or_(*(col(text).contains(_ENDING.sub("", word), autoescape=True) for text in texts))


@dataclass(frozen=True)
class Search:
    """Every condition that is given must hold."""

    period: Period | None = None
    kind: Kind | None = None
    category: str | None = None
    currency: str | None = None
    claim: Claim | None = None
    payee: str | None = None
    tag: str | None = None
    account: str | None = None
    text: str | None = None
    """Each of its words occurs in the note, the payee or a tag, in the singular or the plural."""
    without: Sequence[str] | None = None
    """None of these is its category, or in its note, payee or tags."""
    amounts: tuple[Decimal, ...] = ()
    """Its minor units could be one of these, in a currency with some number of decimals."""
    at_least: Decimal | None = None
    at_most: Decimal | None = None
    """Both bounds are in each transaction's own currency."""

    def conditions(self, context: Context) -> list[ColumnElement[bool]]:
        names = ("kind", "currency", "claim")
        found = [getattr(Transaction, n) == value for n in names if (value := getattr(self, n))]
        if self.category:
            # With a period, the index of days is the better one: this hides the other.
            found.append((CATEGORY + "" if self.period else CATEGORY) == self.category)
        if self.period:
            found.append(DAY.between(self.period.first, self.period.last))
        if self.amounts:
            minors = {int(a.scaleb(places)) for a in self.amounts for places in _DECIMAL_PLACES}
            found.append(MINOR.in_(minors))
        return [*found, *self._of_words(), *self._of_size(context)]

    def _of_words(self) -> Iterable[ColumnElement[bool]]:
        payee, tags = col(Transaction.payee), col(Transaction.tags)
        if self.payee:
            yield payee.collate("NOCASE") == self.payee
        if self.tag:
            yield (" " + tags + " ").contains(f" {self.tag.lstrip('#')} ", autoescape=True)
        if self.account:
            sides = col(Transaction.account), col(Transaction.to_account)
            yield or_(*(side.collate("NOCASE") == self.account for side in sides))
        yield from map(_mentions, (self.text or "").split())
        for word in self.without or ():
            yield CATEGORY.is_not(word) & ~_mentions(word)

    def _of_size(self, context: Context) -> Iterable[ColumnElement[bool]]:
        if self.at_least is None and self.at_most is None:
            return
        used = context.db.scalars(select(CURRENCY).distinct()).all() or [context.settings.currency]
        if (least := self.at_least) is not None:
            yield case({c: ceil(least.scaleb(places(c))) for c in used}, value=CURRENCY) <= MINOR
        if (most := self.at_most) is not None:
            yield case({c: floor(most.scaleb(places(c))) for c in used}, value=CURRENCY) >= MINOR

    def entries(
        self, context: Context, limit: int | None = None, order: Order = "newest", offset: int = 0
    ) -> list[Entry]:
        rows = select_rows(Transaction).where(*self.conditions(context)).order_by(*_ORDERS[order])
        return [Entry.of(row) for row in context.db.exec(rows.limit(limit).offset(offset))]

    def columns(self, context: Context, *columns: Any, order: Order = "newest") -> Sequence[Any]:
        chosen = select(*columns).where(*self.conditions(context))
        return fetch(chosen.order_by(*_ORDERS[order]), context)

    def grouped(self, context: Context, groups: Sequence[Any], *sums: Any) -> Sequence[Any]:
        """For each group: its values, the sums and the count."""
        chosen = select(*groups, *map(func.sum, sums), func.count())
        return fetch(chosen.where(*self.conditions(context)).group_by(*groups), context)

    def by_category(self, context: Context) -> list[CategoryTotal]:
        """Within each kind and currency, the largest total comes first."""
        totals = [
            CategoryTotal(
                kind=kind,
                category=category,
                label=label_of(category, context),
                currency=currency,
                amount=from_minor(minor, currency),
                count=count,
            )
            for kind, currency, category, minor, count in self.grouped(
                context, (KIND, CURRENCY, CATEGORY), MINOR
            )
        ]
        return sorted(totals, key=lambda row: (row.kind, row.currency, -row.amount))

    def by_name(
        self, field: Literal["payee", "tags"], context: Context, top: int
    ) -> list[NamedTotal]:
        """The first `top` of each currency. Spending is net of refunds."""
        is_spending = self.kind in (None, "expense")
        search = replace(self, kind=None) if is_spending else self
        names = col(getattr(Transaction, field))
        chosen = select(CURRENCY, names, func.sum(SPENT if is_spending else MINOR), func.count())
        chosen = chosen.where(*search.conditions(context), names != "")
        if is_spending:
            chosen = chosen.where(KIND.in_(("expense", "refund")))
        totals: dict[str, dict[str, tuple[str, int, int]]] = {}
        for currency, text, minor, count in fetch(chosen.group_by(CURRENCY, names), context):
            known = totals.setdefault(currency, {})
            for name in text.split() if field == "tags" else [text]:
                spelling, so_far, counted = known.get(name.lower(), (name, 0, 0))
                known[name.lower()] = spelling, so_far + minor, counted + count
        return [
            NamedTotal(name=name, currency=code, amount=from_minor(minor, code), count=count)
            for code, known in totals.items()
            for name, minor, count in nlargest(top, known.values(), key=lambda total: total[1])
        ]
