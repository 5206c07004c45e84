"""All the figures of a period at once, for reports and charts."""

import datetime
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from typing import get_args

from pydantic import BaseModel, Field
from sqlmodel import case, select

from retinue_agents.kit import Context, ToolResult, tool
from retinue_agents.ledger.amounts import Sums, from_minor, less, rounded, show, to_minor
from retinue_agents.ledger.budgets import BudgetUse, budgets_in, month_of
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.filters import Filters
from retinue_agents.ledger.search import (
    CATEGORY,
    CURRENCY,
    DAY,
    KIND,
    MINOR,
    SPENT,
    CategoryTotal,
    Search,
    sums_of,
)
from retinue_agents.ledger.tables import Kind, Transaction

_HABIT = datetime.timedelta(days=90)
_UNUSUAL_TIMES = 3
_FEWEST_FOR_A_HABIT = 5


class SummaryQuery(Filters):
    top: int = Field(10, ge=0, le=100, description="How many payees and expenses to rank")


class Spending(BaseModel):
    category: str
    label: str
    currency: str
    amount: Decimal
    count: int
    """Of expenses."""


class PayeeTotal(BaseModel):
    payee: str
    currency: str
    amount: Decimal
    count: int


class Flow(BaseModel):
    date: datetime.date
    currency: str
    spent: Decimal
    income: Decimal


class Unusual(Entry):
    usual: Decimal = Decimal(0)
    """The mean of its category's other expenses, in the period and the 90 days before."""


class Summary(ToolResult):
    """`totals` and `by_category` are gross. All other spending is net of refunds."""

    count: int
    totals: dict[Kind, Sums]
    net: Sums
    by_category: list[CategoryTotal]
    spending: list[Spending]
    by_payee: list[PayeeTotal]
    by_day: list[Flow]
    by_month: list[Flow]
    largest: list[Entry]
    unusual: list[Unusual]
    budgets: list[BudgetUse]
    """For each earlier month of the period that has records, then for the month of `to`."""
    query: SummaryQuery = Field(exclude=True)

    def describe(self, context: Context) -> str:
        spent, income = (show(sums, context) for sums in (self.net, self.totals["income"]))
        answer = context.say("summary", spent=spent, income=income)
        return context.say("answer", scope=self.query.describe(context), answer=answer)


@tool(writes=False)
def summarize(context: Context, query: SummaryQuery) -> Summary:
    """Add up a period by kind, category, payee, day and month, with its notable expenses."""
    search, top = query.search, query.top
    rows = search.by_category(context)
    totals = {kind: sums_of(rows, kind) for kind in get_args(Kind)}
    expenses, by_day = replace(search, kind="expense"), _by_day(search, context)
    by_month = _by_month(by_day)
    months = dict.fromkeys(map(month_of, [*(flow.date for flow in by_month), query.last]))
    return Summary(
        count=sum(row.count for row in rows),
        totals=totals,
        net=less(totals["expense"], totals["refund"]),
        by_category=rows,
        spending=_spending(rows),
        by_payee=[
            PayeeTotal(payee=row.name, currency=row.currency, amount=row.amount, count=row.count)
            for row in (search.by_name("payee", context, top) if top else ())
        ],
        by_day=by_day,
        by_month=by_month,
        largest=[
            entry
            for currency in (totals["expense"] if top else ())
            for entry in replace(expenses, currency=currency).entries(context, top, "largest")
        ],
        unusual=_unusual(query, context) if top and totals["expense"] else [],
        budgets=[
            use
            for month in months
            for use in budgets_in(month, context, rows if search == Search(month) else None)
        ],
        query=query,
    )


def _spending(rows: list[CategoryTotal]) -> list[Spending]:
    net: dict[tuple[str, str], Spending] = {}
    for row in rows:
        if row.kind in ("expense", "refund"):
            blank = Spending.model_validate(row.model_dump() | {"amount": 0, "count": 0})
            total = net.setdefault((row.currency, row.category), blank)
            total.amount += row.amount if row.kind == "expense" else -row.amount
            total.count += row.count if row.kind == "expense" else 0
    return sorted(net.values(), key=lambda total: (total.currency, -total.amount))


def _by_day(search: Search, context: Context) -> list[Flow]:
    earned = case({"income": MINOR}, value=KIND, else_=0)
    return [
        Flow(date=day, currency=c, spent=from_minor(spent, c), income=from_minor(income, c))
        for day, c, spent, income, _ in search.grouped(context, (DAY, CURRENCY), SPENT, earned)
    ]


def _by_month(days: list[Flow]) -> list[Flow]:
    months: dict[tuple[datetime.date, str], list[Flow]] = defaultdict(list)
    for flow in days:
        months[flow.date.replace(day=1), flow.currency].append(flow)
    return [
        Flow(
            date=first,
            currency=currency,
            spent=sum((flow.spent for flow in flows), Decimal(0)),
            income=sum((flow.income for flow in flows), Decimal(0)),
        )
        for (first, currency), flows in sorted(months.items())
    ]


def _unusual(query: SummaryQuery, context: Context) -> list[Unusual]:
    """Over three times the mean of the others, so the n amounts' sum is under x(n + 2)/3."""
    since = max(query.first, datetime.date.min + _HABIT) - _HABIT
    habits = Search(replace(query.period, first=since), "expense").by_category(context)
    known = {f"{h.currency}{h.category}": h for h in habits if h.count > _FEWEST_FOR_A_HABIT}
    if not known:
        return []
    bars = {
        key: _UNUSUAL_TIMES * to_minor(h.amount, h.currency) // (h.count - 1 + _UNUSUAL_TIMES)
        for key, h in known.items()
    }
    bar = case(bars, value=CURRENCY + CATEGORY)
    conditions = replace(query.search, kind="expense").conditions(context)
    above = select(Transaction).where(*conditions, bar < MINOR)
    found = []
    for row in context.db.exec(above.order_by((MINOR / bar).desc()).limit(query.top)):
        entry, habit = Unusual.of(row), known[row.currency + row.category]
        entry.usual = rounded((habit.amount - entry.amount) / (habit.count - 1), row.currency)
        found.append(entry)
    return found
