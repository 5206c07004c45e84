"""Answering questions about the ledger."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Literal, get_args

from pydantic import Field

from retinue_agents.kit import Context, ToolResult, tool
from retinue_agents.language.time import format_period
from retinue_agents.ledger.amounts import Sums, less, rounded, show
from retinue_agents.ledger.budgets import BudgetUse, budgets_in, month_of
from retinue_agents.ledger.changes import PAGE
from retinue_agents.ledger.entries import SHOWN, Entry, listing
from retinue_agents.ledger.filters import Days, Filters
from retinue_agents.ledger.rates import converted, rates_into
from retinue_agents.ledger.search import CategoryTotal, NamedTotal, Order, Search, sums_of
from retinue_agents.ledger.tables import Kind

Focus = Literal[
    "total", "list", "latest", "largest", "categories", "payees", "tags", "average", "net", "budget"
]

_DAYS_A_MONTH = Decimal("365.25") / 12
_LONGEST_MONTH = 31


class Query(Filters):
    limit: int = Field(PAGE, ge=0, le=10_000, description="The most transactions to list")
    offset: int = Field(0, ge=0, lt=2**31, description="How many to pass over first")
    order: Order = "newest"
    focus: Focus = Field("total", description="What the reply says besides totals and counts")
    against: Days | None = Field(None, description="Another period, to compare with")

    @property
    def main_kind(self) -> Kind:
        """The kind that is ranked, averaged, compared or broken down."""
        return self.kind or "expense"


class Findings(ToolResult):
    count: int
    totals: dict[Kind, Sums]
    converted: dict[Kind, Sums]
    """As `totals`, with each currency that has a rate counted into the home one."""
    transactions: list[Entry]
    by_category: list[CategoryTotal]
    by_name: list[NamedTotal]
    largest: list[Entry]
    difference: Sums | None
    """This period less the other. Spending is net of refunds."""
    budgets: list[BudgetUse]
    query: Query = Field(exclude=True)
    refunds: Sums = Field(exclude=True)
    """Even when only expenses were asked for, so that the reply can give them net."""

    def describe(self, context: Context) -> str:
        if self.query.focus == "budget":
            return self._budgets(context)
        totals = [self._total(kind, context) for kind, sums in self.totals.items() if sums]
        heading = context.say(
            "answer",
            scope=self.query.describe(context),
            answer=context.say("semicolon").join(totals) or context.say("nothing"),
        )
        details = self._details(context) if self.count else []
        return "\n".join([heading, *details, *self._comparison(context)])

    def _total(self, kind: Kind, context: Context) -> str:
        count = sum(row.count for row in self.by_category if row.kind == kind)
        line = context.say(
            f"total.{kind}",
            amount=show(self.totals[kind], context),
            count=context.say("count", count=count),
        )
        if self.converted[kind] != self.totals[kind]:
            line += context.say("at_your_rates", amount=show(self.converted[kind], context))
        if kind == "expense" and self.refunds:
            line += context.say("after_refunds", amount=show(self._net_spending(), context))
        return line

    def _net_spending(self) -> Sums:
        return less(self.totals["expense"], self.refunds)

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
            case "payees" | "tags":
                return [f"{r.name} {show({r.currency: r.amount}, context)}" for r in self.by_name]
            case "average":
                return self._averages(context)
            case "net":
                net = less(self.totals["income"], self._net_spending())
                return [context.say("net", amount=show(net, context))]
        return []

    def _comparison(self, context: Context) -> list[str]:
        if not (self.query.against and self.difference):
            return []
        return [
            context.say(
                "compared.more" if gap > 0 else "compared.less" if gap else "compared.same",
                amount=show({currency: abs(gap)}, context),
                period=self.query.against.describe(context),
            )
            for currency, gap in self.difference.items()
        ]

    def _averages(self, context: Context) -> list[str]:
        """Over the days of the period that have begun, and its months if there are several."""
        days = max((min(self.query.last, context.today) - self.query.first).days + 1, 1)
        lengths = {"average": Decimal(days), "average.monthly": days / _DAYS_A_MONTH}
        sums = self.totals[self.query.main_kind].items()
        return [
            context.say(key, amount=show({c: rounded(total / n, c) for c, total in sums}, context))
            for key, n in lengths.items()
            if key == "average" or days > _LONGEST_MONTH
        ]

    def _budgets(self, context: Context) -> str:
        asked = [use for use in self.budgets if self.query.category in (None, use.category)]
        month = format_period(month_of(self.query.last), context.today, context.language)
        lines = "\n".join(use.with_pace(context) for use in asked)
        return context.say("answer", scope=month, answer=lines or context.say("budget.none"))


def _headed(key: str, entries: Iterable[Entry], context: Context) -> list[str]:
    return [context.say(key, entry=entry.describe(context)) for entry in entries]


def _net(rows: list[CategoryTotal], kind: Kind) -> Sums:
    return less(sums_of(rows, kind), sums_of(rows, "refund") if kind == "expense" else {})


@tool(writes=False)
def query_transactions(context: Context, query: Query) -> Findings:
    """Total, count and list the transactions of a period, and show what is left of budgets."""
    search, main, month = query.search, query.main_kind, month_of(query.last)
    any_kind = replace(search, kind=None)
    rows = any_kind.by_category(context)
    by_category = [row for row in rows if query.kind in (None, row.kind)]
    totals = {kind: sums_of(by_category, kind) for kind in get_args(Kind)}
    home = context.settings.currency
    rates = rates_into(home, context)
    findings = Findings(
        count=sum(row.count for row in by_category),
        totals=totals,
        converted={kind: converted(sums, home, rates) for kind, sums in totals.items()},
        transactions=search.entries(context, query.limit, query.order, query.offset),
        by_category=by_category,
        by_name=[],
        largest=[],
        difference=None,
        budgets=budgets_in(month, context, rows if any_kind == Search(month) else None),
        query=query,
        refunds=sums_of(rows, "refund"),
    )
    if query.focus in ("payees", "tags"):
        field: Literal["payee", "tags"] = "tags" if query.focus == "tags" else "payee"
        findings.by_name = search.by_name(field, context, SHOWN)
    for code in totals[main] if query.focus == "largest" else ():
        findings.largest += replace(search, kind=main, currency=code).entries(context, 1, "largest")
    if query.against:
        other = replace(any_kind, period=query.against.period).by_category(context)
        findings.difference = less(_net(rows, main), _net(other, main))
    return findings
