"""Selecting and adding up transactions in SQL."""

import re
from dataclasses import dataclass
from decimal import Decimal

from pydantic import BaseModel
from sqlalchemy import ColumnElement
from sqlmodel import col, func, select

from retinue_agents.kit import Context
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import from_minor
from retinue_agents.ledger.categories import label_of
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.tables import Kind, Transaction

_DECIMAL_PLACES = (0, 2, 3)
_ENDING = re.compile("(?<=[a-z]{3})['’]?s$", re.IGNORECASE)
_NEWEST_FIRST = (col(Transaction.day).desc(), col(Transaction.serial).desc())


class CategoryTotal(BaseModel):
    kind: Kind
    category: str
    label: str
    currency: str
    amount: Decimal
    count: int


@dataclass(frozen=True)
class Search:
    """Every condition that is given must hold."""

    period: Period | None = None
    kind: Kind | None = None
    category: str | None = None
    currency: str | None = None
    text: str | None = None
    """Each of its words occurs in the note, in the singular or the plural."""
    amounts: tuple[Decimal, ...] = ()
    """Its minor units could be one of these, in a currency with some number of decimals."""

    def conditions(self) -> list[ColumnElement[bool]]:
        equal = {"kind": self.kind, "category": self.category, "currency": self.currency}
        conditions = [getattr(Transaction, name) == value for name, value in equal.items() if value]
        if self.period:
            conditions.append(col(Transaction.day).between(self.period.first, self.period.last))
        if self.amounts:
            minors = {int(a.scaleb(places)) for a in self.amounts for places in _DECIMAL_PLACES}
            conditions.append(col(Transaction.minor).in_(minors))
        words = [_ENDING.sub("", word) for word in (self.text or "").split()]
        return conditions + [col(Transaction.note).contains(w, autoescape=True) for w in words]

    def newest(self, context: Context, limit: int | None = None) -> list[Entry]:
        rows = select(Transaction).where(*self.conditions()).order_by(*_NEWEST_FIRST).limit(limit)
        return [Entry.of(row) for row in context.db.exec(rows)]

    def largest(self, context: Context) -> list[Entry]:
        """The one with the most minor units, if any: so give a currency."""
        order = (col(Transaction.minor).desc(), *_NEWEST_FIRST)
        rows = select(Transaction).where(*self.conditions()).order_by(*order).limit(1)
        return [Entry.of(row) for row in context.db.exec(rows)]

    def by_category(self, context: Context) -> list[CategoryTotal]:
        """Within each kind and currency, the largest total comes first."""
        groups = (col(Transaction.kind), col(Transaction.currency), col(Transaction.category))
        total = func.sum(Transaction.minor)
        sums = select(*groups, total).add_columns(func.count()).where(*self.conditions())
        context.db.flush()
        rows = context.db.connection().execute(
            sums.group_by(*groups).order_by(*groups[:2], total.desc())
        )
        return [
            CategoryTotal(
                kind=kind,
                category=category,
                label=label_of(category, context),
                currency=currency,
                amount=from_minor(minor, currency),
                count=count,
            )
            for kind, currency, category, minor, count in rows
        ]
