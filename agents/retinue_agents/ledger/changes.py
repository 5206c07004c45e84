"""Changing and deleting recorded transactions."""

import json
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
from sqlalchemy import ColumnElement, Select
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, func, select, update

from retinue_agents.kit import Args, Context, Day, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.settings import Currency
from retinue_agents.ledger.amounts import checked, from_minor, to_minor
from retinue_agents.ledger.categories import Category, payee_in, teach
from retinue_agents.ledger.entries import SHOWN, Entry, listing
from retinue_agents.ledger.fields import Name, Note, Tags
from retinue_agents.ledger.refunds import check_link
from retinue_agents.ledger.search import fetch
from retinue_agents.ledger.tables import Claim, Kind, Transaction
from retinue_agents.ledger.transactions import check_fields

PAGE = 500
"""The most transactions in a result, unless the caller asks for more."""

_MOST_TAUGHT_AT_ONCE = 50


def _among(column: Any, ids: Sequence[str]) -> ColumnElement[bool]:
    """One JSON parameter, since SQLite limits their number."""
    listed: Select[Any] = select(func.json_each(json.dumps(ids)).table_valued("value"))
    return col(column).in_(listed)


def rows_with(ids: Sequence[str], context: Context) -> list[Transaction]:
    """Those that exist, in the order of `ids`."""
    rows = context.db.exec(select(Transaction).where(_among(Transaction.id, ids)))
    found = {row.id: row for row in rows}
    return [found[id_] for id_ in ids if id_ in found]


class Selection(ToolInput):
    id: str | Annotated[list[str], Field(min_length=1)] = Field(
        description="One transaction's id, or a list of them"
    )

    @property
    def ids(self) -> list[str]:
        return [self.id] if isinstance(self.id, str) else list(dict.fromkeys(self.id))

    def check_known(self, context: Context) -> None:
        known = select(func.count()).where(_among(Transaction.id, self.ids))
        if context.db.exec(known).one() < len(self.ids):
            raise RefusalError(context.say("not_found"))

    def rows(self, context: Context, limit: int) -> list[Transaction]:
        self.check_known(context)
        return rows_with(self.ids[:limit], context)


def _about(key: str, entries: Sequence[Entry], count: int, context: Context) -> str:
    return context.say(key, count=count, entries=listing(entries, count, context))


class Change(Selection):
    kind: Kind | None = None
    amount: Decimal | None = None
    currency: Currency | None = None
    date: Day | None = None
    category: Category | None = None
    note: Note | None = None
    payee: Name | None = None
    tags: Tags | None = None
    account: Name | None = None
    to_account: Name | None = None
    claim: Claim | None = None
    refund_of: str | None = Field(None, description="A purchase's id. Empty removes the link")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_dump(exclude={"id"}, exclude_none=True):
            raise ValueError("no new value is given")
        return self

    def columns_for(self, row: Transaction, context: Context) -> Args:
        """The new values, as the table holds them."""
        values = self.model_dump(exclude={"id", "amount", "date", "tags"}, exclude_none=True)
        if self.kind not in (None, row.kind):
            values = {"to_account": "", "claim": "none", "refund_of": None} | values
        if self.amount is not None or self.currency:
            amount = from_minor(row.minor, row.currency) if self.amount is None else self.amount
            currency = self.currency or row.currency
            values["minor"] = to_minor(checked(amount, currency, context), currency)
        if self.refund_of == "" or self.currency not in (None, row.currency):
            values["refund_of"] = self.refund_of or None
        if self.date:
            values["day"] = self.date
        if self.tags is not None:
            values["tags"] = " ".join(self.tags)
        # A payee that was read from the note goes when the note no longer names it.
        if self.note is not None and row.payee in row.note and row.payee not in self.note:
            values.setdefault("payee", row.payee if row.source else payee_in(self.note))
        return values

    def describe(self, context: Context) -> str:
        entries = [
            Entry.of(Transaction(**row.model_dump() | self.columns_for(row, context)))
            for row in self.rows(context, SHOWN)
        ]
        return _about("change", entries, len(self.ids), context)


class Changed(ToolResult):
    count: int
    transactions: list[Entry]

    def describe(self, context: Context) -> str:
        return _about("changed", self.transactions, self.count, context)


@tool(writes=True)
def update_transaction(context: Context, change: Change) -> Changed:
    """Correct a recorded transaction. A new category is remembered for its payee."""
    change.check_known(context)
    chosen = _among(Transaction.id, change.ids)
    alike: dict[tuple[tuple[str, Any], ...], list[str]] = defaultdict(list)
    taught = set()
    for row in fetch(select(Transaction).where(chosen), context):
        new = change.columns_for(row, context).items()
        if any(getattr(row, name) != value for name, value in new):
            alike[*new].append(row.id)
        is_same_thing = change.kind in (None, row.kind) and change.note in (None, row.note)
        if change.category not in (None, row.category) and is_same_thing:
            taught.add((row.payee, "" if row.payee else row.note))
    for values, ids in alike.items():
        context.db.exec(update(Transaction).where(_among(Transaction.id, ids)).values(dict(values)))
    fields = select(Transaction.kind, Transaction.to_account, Transaction.claim).where(chosen)
    for row in fetch(fields.distinct(), context):
        check_fields(row, context)
    # Filing a whole ledger away at once says nothing about each of its payees.
    if change.category and len(taught) <= _MOST_TAUGHT_AT_ONCE:
        for payee, note in sorted(taught):
            teach(payee, note, change.category, context)
    _keep_refunds_linked(change, context)
    shown = rows_with(change.ids[:PAGE], context)
    return Changed(count=len(change.ids), transactions=[Entry.of(row) for row in shown])


def _keep_refunds_linked(change: Change, context: Context) -> None:
    """A refund follows its purchase's category, and lets go of one that no longer fits."""
    ids, purchases = set(change.ids), aliased(Transaction)
    pairs = (
        select(Transaction, purchases)
        .outerjoin(purchases, col(Transaction.refund_of) == purchases.id)
        .where(col(Transaction.refund_of).is_not(None))
        .where(_among(Transaction.id, change.ids) | _among(Transaction.refund_of, change.ids))
    )
    for refund, purchase in context.db.exec(pairs).all():
        if change.refund_of and refund.id in ids:
            category = check_link(refund, context).category
            refund.category = change.category or category
        elif (purchase.kind, purchase.currency) != ("expense", refund.currency):
            refund.refund_of = None
        else:
            if change.amount:
                check_link(refund, context)
            if change.category and purchase.id in ids:
                refund.category = purchase.category


class Deletion(Selection):
    def describe(self, context: Context) -> str:
        entries = [Entry.of(row) for row in self.rows(context, SHOWN)]
        return _about("delete", entries, len(self.ids), context)


class Deleted(Changed):
    def describe(self, context: Context) -> str:
        return _about("deleted", self.transactions, self.count, context)


@tool(writes=True)
def delete_transaction(context: Context, deletion: Deletion) -> Deleted:
    """Delete a recorded transaction."""
    ids, entries = deletion.ids, [Entry.of(row) for row in deletion.rows(context, PAGE)]
    context.db.exec(delete(Transaction).where(_among(Transaction.id, ids)))
    orphans = update(Transaction).where(_among(Transaction.refund_of, ids))
    context.db.exec(orphans.values(refund_of=None))
    return Deleted(count=len(ids), transactions=entries)
