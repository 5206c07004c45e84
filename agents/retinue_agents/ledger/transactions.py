"""Recording, changing and deleting transactions."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, StringConstraints, ValidationInfo, model_validator
from sqlmodel import func, select

from retinue_agents.kit import Args, Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.settings import Currency
from retinue_agents.ledger.amounts import checked, to_minor
from retinue_agents.ledger.categories import OTHER, Category, choose_category, teach
from retinue_agents.ledger.entries import Entry, assumption, listing
from retinue_agents.ledger.tables import Kind, Transaction

Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class MoneyInput(ToolInput):
    amount: Decimal
    currency: Currency

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"currency": context.settings.currency}

    @model_validator(mode="after")
    def _exact(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        self.amount = checked(self.amount, self.currency, info.context)
        return self


class NewTransaction(MoneyInput):
    kind: Kind = "expense"
    date: datetime.date
    category: Category | None = Field(None, description="By default, chosen from the note")
    note: Note = ""

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return super().defaults(context) | {"date": context.today}

    @model_validator(mode="after")
    def _categorised(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        self.category = self.category or choose_category(self.note, self.kind, info.context)
        return self

    def row(self, serial: int) -> Transaction:
        return Transaction(
            serial=serial,
            kind=self.kind,
            minor=to_minor(self.amount, self.currency),
            currency=self.currency,
            day=self.date,
            category=self.category or OTHER,
            note=self.note,
        )

    def describe(self, context: Context) -> str:
        return Entry.of(self.row(0)).describe(context) + assumption(self.assumed, context)


class Recorded(Entry):
    assumed: tuple[str, ...] = ()

    def describe(self, context: Context) -> str:
        entry = super().describe(context) + assumption(self.assumed, context)
        return context.say("recorded", entry=entry)


@tool(writes=True)
def record_transaction(context: Context, new: NewTransaction) -> Recorded:
    """Record money already spent, received, refunded or moved between own accounts."""
    last_serial = context.db.exec(select(func.max(Transaction.serial))).one()
    row = new.row((last_serial or 0) + 1)
    context.db.add(row)
    return Recorded.of(row).model_copy(update={"assumed": tuple(sorted(new.assumed))})


class Selection(ToolInput):
    id: str | Annotated[list[str], Field(min_length=1)] = Field(
        description="One transaction's id, or a list of them"
    )

    def rows(self, context: Context) -> list[Transaction]:
        ids = [self.id] if isinstance(self.id, str) else dict.fromkeys(self.id)
        rows = [row for id_ in ids if (row := context.db.get(Transaction, id_))]
        if len(rows) < len(ids):
            raise RefusalError(context.say("not_found"))
        return rows


def _about(key: str, entries: Sequence[Entry], context: Context) -> str:
    return context.say(key, count=len(entries), entries=listing(entries, len(entries), context))


class Change(Selection):
    kind: Kind | None = None
    amount: Decimal | None = None
    currency: Currency | None = None
    date: datetime.date | None = None
    category: Category | None = None
    note: Note | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self._new_values():
            raise ValueError("no new value is given")
        return self

    def _new_values(self) -> Args:
        return self.model_dump(exclude={"id"}, exclude_none=True)

    def applied_to(self, row: Transaction, context: Context) -> Entry:
        entry = Entry.of(row).model_copy(update=self._new_values())
        entry.amount = checked(entry.amount, entry.currency, context)
        return entry

    def describe(self, context: Context) -> str:
        entries = [self.applied_to(row, context) for row in self.rows(context)]
        return _about("change", entries, context)


class Changed(ToolResult):
    transactions: list[Entry]

    def describe(self, context: Context) -> str:
        return _about("changed", self.transactions, context)


@tool(writes=True)
def update_transaction(context: Context, change: Change) -> Changed:
    """Correct a recorded transaction. A new category is remembered for its payee."""
    rows = change.rows(context)
    for row in rows:
        new = change.applied_to(row, context)
        if new.category != row.category and new.kind == row.kind and new.note == row.note:
            teach(new.note, new.category, context)
        row.kind, row.day, row.category, row.note = new.kind, new.date, new.category, new.note
        row.minor, row.currency = to_minor(new.amount, new.currency), new.currency
    return Changed(transactions=[Entry.of(row) for row in rows])


class Deletion(Selection):
    def describe(self, context: Context) -> str:
        return _about("delete", [Entry.of(row) for row in self.rows(context)], context)


class Deleted(ToolResult):
    transactions: list[Entry]

    def describe(self, context: Context) -> str:
        return _about("deleted", self.transactions, context)


@tool(writes=True)
def delete_transaction(context: Context, deletion: Deletion) -> Deleted:
    """Delete a recorded transaction."""
    rows = deletion.rows(context)
    for row in rows:
        context.db.delete(row)
    return Deleted(transactions=[Entry.of(row) for row in rows])
