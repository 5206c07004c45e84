"""What a report needs from the other agents, in the report's own types."""

import datetime
from decimal import Decimal
from typing import TypeVar

from pydantic import BaseModel

from retinue_agents.kit import Args, Context

T = TypeVar("T", bound=BaseModel)
Sums = dict[str, Decimal]


class Sum(BaseModel):
    currency: str
    amount: Decimal


class CategorySum(Sum):
    category: str
    label: str
    count: int


class PayeeSum(Sum):
    payee: str
    count: int


class Expense(Sum):
    id: str
    date: datetime.date
    category: str
    note: str
    payee: str
    usual: Decimal | None = None


class BudgetUse(Sum):
    month: datetime.date
    category: str | None
    label: str
    spent: Decimal


class DaySum(BaseModel):
    date: datetime.date
    currency: str
    spent: Decimal


class LedgerSummary(BaseModel):
    """`totals` are gross. All other spending is net of refunds."""

    count: int
    totals: dict[str, Sums]
    net: Sums
    spending: list[CategorySum]
    by_payee: list[PayeeSum]
    by_day: list[DaySum]
    largest: list[Expense]
    unusual: list[Expense]
    budgets: list[BudgetUse]


class Entry(BaseModel):
    id: str
    title: str
    start: str | None
    minutes: int = 0
    done_at: str | None = None


class CalendarReview(BaseModel):
    events: list[Entry]
    minutes: int
    minutes_by_day: dict[datetime.date, int]
    done: list[Entry]
    overdue: list[Entry]
    open: list[Entry]
    truncated: bool

    @property
    def entries(self) -> list[Entry]:
        return [*self.events, *self.done, *self.overdue, *self.open]


class Note(BaseModel):
    title: str
    tags: list[str]
    private: bool
    modified: datetime.datetime


class NoteList(BaseModel):
    count: int
    notes: list[Note]


def ask(kind: type[T], tool: str, args: Args, context: Context) -> T:
    return kind.model_validate(context.colleagues.request(tool, args, context.language))
