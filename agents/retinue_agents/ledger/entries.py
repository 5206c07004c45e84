"""A transaction as callers see it."""

import datetime
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Self

from retinue_agents.kit import Context, ToolResult
from retinue_agents.language.money import format_money
from retinue_agents.language.time import format_day
from retinue_agents.ledger.amounts import from_minor
from retinue_agents.ledger.categories import OTHER, label_of
from retinue_agents.ledger.tables import Claim, Kind, Transaction

SHOWN = 10
"""The most transactions that a reply lists."""


class Entry(ToolResult):
    id: str
    kind: Kind
    amount: Decimal
    currency: str
    date: datetime.date
    category: str
    note: str
    payee: str
    tags: list[str]
    account: str
    to_account: str
    claim: Claim
    refund_of: str | None

    @classmethod
    def of(cls, row: Transaction) -> Self:
        return cls(
            id=row.id,
            kind=row.kind,
            amount=from_minor(row.minor, row.currency),
            currency=row.currency,
            date=row.day,
            category=row.category,
            note=row.note,
            payee=row.payee,
            tags=row.tags.split(),
            account=row.account,
            to_account=row.to_account,
            claim=row.claim,
            refund_of=row.refund_of,
        )

    def describe(self, context: Context) -> str:
        line = context.say(
            "entry",
            what=self._heading(context),
            amount=format_money(self.amount, self.currency, context.language),
            day=format_day(self.date, context.today, context.language),
        )
        return " · ".join([line, *filter(None, self._details(context))])

    def _details(self, context: Context) -> list[str]:
        """What the note already says is not said again."""
        accounts = " → ".join(filter(None, (self.account, self.to_account)))
        is_said = all(name in self.note for name in (self.account, self.to_account))
        return [
            "" if self.payee in self.note else self.payee,
            self.note,
            "" if is_said else accounts,
            " ".join(f"#{tag}" for tag in self.tags),
            context.say(f"claim.{self.claim}") if self.claim != "none" else "",
        ]

    def _heading(self, context: Context) -> str:
        category, kind = label_of(self.category, context), context.say(f"kind.{self.kind}")
        if self.kind == "expense":
            return category
        if self.category == OTHER:
            return kind
        return context.say("kind_and_category", kind=kind, category=category)


class Setting(ToolResult):
    now: str
    """What holds from now on, in words."""

    def describe(self, context: Context) -> str:
        return context.say("set", what=self.now)


def listing(entries: Sequence[Entry], count: int, context: Context) -> str:
    """A line for each of the first entries, out of `count` in all."""
    lines = [entry.describe(context) for entry in entries[:SHOWN]]
    if count > len(lines):
        lines.append(context.say("more", count=count - len(lines)))
    return "\n".join(lines)


def assumption(fields: Collection[str], context: Context) -> str:
    """The end of a receipt that says which fields the user left to their defaults."""
    return context.say(f"assumed.{'_'.join(sorted(fields))}") if fields else ""
