"""What a report needs from the other agents, in the report's own types."""

from datetime import date, datetime
from decimal import Decimal

from pydantic import BaseModel, Field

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
    kind: str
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


class Schedule(BaseModel):
    entries: list[Entry] = Field(alias="events")

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]


def money_in(period: Period, context: Context) -> Money:
    args = {"from": period.first, "to": period.last, "limit": 0}
    return Money.model_validate(context.colleagues.request("ledger.query_transactions", args))


def schedule_in(period: Period, context: Context) -> Schedule:
    args = {"from": period.first, "to": period.last}
    return Schedule.model_validate(context.colleagues.request("calendar.list_events", args))
