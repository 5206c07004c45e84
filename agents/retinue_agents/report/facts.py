"""What a report needs from the other agents, in the report's own types."""

from datetime import date, datetime
from decimal import Decimal

from pydantic import BaseModel

from retinue_agents.kit import Context
from retinue_agents.language.time import Period


class CategorySum(BaseModel):
    kind: str
    label: str
    currency: str
    amount: Decimal
    count: int


class Money(BaseModel):
    count: int
    totals: dict[str, dict[str, Decimal]]
    by_category: list[CategorySum]

    @property
    def spending(self) -> list[CategorySum]:
        expenses = (row for row in self.by_category if row.kind == "expense")
        return sorted(expenses, key=lambda row: (row.currency, -row.amount))

    def share_of(self, row: CategorySum) -> Decimal:
        return row.amount / self.totals[row.kind][row.currency]


class Entry(BaseModel):
    title: str
    start: str
    done: bool

    @property
    def day(self) -> date:
        return datetime.fromisoformat(self.start).date()

    @property
    def clock(self) -> str:
        """Empty for a whole day."""
        return self.start[11:16]


class Entries(BaseModel):
    events: list[Entry]
    truncated: bool


def money_in(period: Period, context: Context) -> Money:
    args = {"from": period.first, "to": period.last, "limit": 0}
    return Money.model_validate(context.colleagues.request("ledger.query_transactions", args))


def entries_in(period: Period, kind: str, context: Context) -> Entries:
    args = {"from": period.first, "to": period.last, "kind": kind}
    return Entries.model_validate(context.colleagues.request("calendar.list_events", args))
