"""Answering questions about the ledger."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from retinue_agents.kit import Args, Context, PeriodInput, ToolResult, tool
from retinue_agents.language.time import format_period
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import show
from retinue_agents.ledger.budgets import BudgetUse, budgets_in, month_of
from retinue_agents.ledger.categories import Category, label_of
from retinue_agents.ledger.entries import Entry, listing
from retinue_agents.ledger.search import CategoryTotal, Search
from retinue_agents.ledger.tables import Kind

Focus = Literal["total", "list", "latest", "largest", "categories", "average", "net", "budget"]
Sums = dict[str, Decimal]
"""An amount for each currency."""


class Query(PeriodInput):
    kind: Kind | None = None
    category: Category | None = None
    text: Annotated[str, StringConstraints(max_length=200)] | None = Field(
        None, description="Words that the note must hold"
    )
    limit: int | None = Field(
        None, ge=0, lt=2**31, description="The most transactions to list. By default, all"
    )
    focus: Focus = Field("total", description="What the reply says besides totals and counts")

    @classmethod
    def defaults(cls, context: Context) -> Args:
        month = month_of(context.today)
        return {"from": month.first, "to": month.last}

    @property
    def period(self) -> Period:
        return Period(self.first, self.last)

    @property
    def main_kind(self) -> Kind:
        """The kind that is ranked, averaged or broken down."""
        return self.kind or "expense"

    def describe(self, context: Context) -> str:
        parts = [format_period(self.period, context.today, context.language)]
        if self.category:
            parts.append(label_of(self.category, context))
        if self.text:
            parts.append(f"“{self.text}”")
        return " · ".join(parts)


class Findings(ToolResult):
    count: int
    totals: dict[Kind, Sums]
    transactions: list[Entry]
    by_category: list[CategoryTotal]
    budgets: list[BudgetUse]
    query: Query = Field(exclude=True)
    refunds: Sums = Field(exclude=True)
    """Even when only expenses were asked for, so that the reply can give them net."""
    largest: list[Entry] = Field(exclude=True)

    def describe(self, context: Context) -> str:
        if self.query.focus == "budget":
            return self._budgets(context)
        totals = [self._total(kind, context) for kind, sums in self.totals.items() if sums]
        heading = context.say(
            "answer",
            scope=self.query.describe(context),
            answer=context.say("semicolon").join(totals) or context.say("nothing"),
        )
        return "\n".join([heading, *self._details(context)]) if self.count else heading

    def _total(self, kind: Kind, context: Context) -> str:
        count = sum(row.count for row in self.by_category if row.kind == kind)
        line = context.say(
            f"total.{kind}",
            amount=show(self.totals[kind], context),
            count=context.say("count", count=count),
        )
        if kind == "expense" and self.refunds:
            line += context.say("after_refunds", amount=show(self._net_spending(), context))
        return line

    def _net_spending(self) -> Sums:
        return _less(self.totals["expense"], self.refunds)

    def _details(self, context: Context) -> list[str]:
        match self.query.focus:
            case "list":
                return [listing(self.transactions, self.count, context)]
            case "latest":
                return _headed("latest", self.transactions[:1], context)
            case "largest":
                return _headed("largest", self.largest, context)
            case "categories":
                return [
                    f"{row.label} {show({row.currency: row.amount}, context)}"
                    for row in self.by_category
                    if row.kind == self.query.main_kind
                ]
            case "average":
                return [context.say("average", amount=show(self._daily(context), context))]
            case "net":
                net = _less(self.totals["income"], self._net_spending())
                return [context.say("net", amount=show(net, context))]
        return []

    def _daily(self, context: Context) -> Sums:
        """Over the days of the period that have begun."""
        days = max((min(self.query.last, context.today) - self.query.first).days + 1, 1)
        sums = self.totals[self.query.main_kind]
        return {currency: (total / days).quantize(total) for currency, total in sums.items()}

    def _budgets(self, context: Context) -> str:
        asked = [use for use in self.budgets if self.query.category in (None, use.category)]
        month = format_period(month_of(self.query.last), context.today, context.language)
        lines = "\n".join(use.describe(context) for use in asked)
        return context.say("answer", scope=month, answer=lines or context.say("budget.none"))


def _headed(key: str, entries: Iterable[Entry], context: Context) -> list[str]:
    return [context.say(key, entry=entry.describe(context)) for entry in entries]


def _less(sums: Sums, taken: Sums) -> Sums:
    return {code: sums.get(code, Decimal(0)) - taken.get(code, 0) for code in sums | taken}


def _sums(rows: Iterable[CategoryTotal], kind: Kind) -> Sums:
    sums: Sums = {}
    for row in rows:
        if row.kind == kind:
            sums[row.currency] = sums.get(row.currency, 0) + row.amount
    return sums


@tool(writes=False)
def query_transactions(context: Context, query: Query) -> Findings:
    """Total, count and list the transactions of a period, and show what is left of budgets."""
    search = Search(query.period, query.kind, query.category, text=query.text)
    of_all_kinds = replace(search, kind=None).by_category(context)
    by_category = [row for row in of_all_kinds if query.kind in (None, row.kind)]
    totals = {kind: _sums(by_category, kind) for kind in get_args(Kind)}
    ranked = query.main_kind
    return Findings(
        count=sum(row.count for row in by_category),
        totals=totals,
        transactions=search.newest(context, query.limit),
        by_category=by_category,
        budgets=budgets_in(month_of(query.last), context),
        query=query,
        refunds=_sums(of_all_kinds, "refund"),
        largest=[
            entry
            for currency in (totals[ranked] if query.focus == "largest" else ())
            for entry in replace(search, kind=ranked, currency=currency).largest(context)
        ],
    )
