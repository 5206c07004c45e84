"""The money in a report. The ledger does the adding up, and currencies stay apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from retinue_agents.documents.charts import Chart, Point
from retinue_agents.kit import Context
from retinue_agents.language.money import format_money
from retinue_agents.language.time import Period
from retinue_agents.report.facts import CategorySum, Expense, LedgerSummary, Sums, ask
from retinue_agents.report.figures import Figure, Source, change, percent
from retinue_agents.report.orders import days_of
from retinue_agents.report.periods import Dates, comparable, month_of
from retinue_agents.report.trends import trend

_TOP = 5
_CHARTED_CATEGORIES = 8
_ZERO = Decimal(0)
_KINDS_IN = {
    "expense": ("expense",),
    "refund": ("refund",),
    "spending": ("expense", "refund"),
    "income": ("income",),
    "net": ("income", "expense", "refund"),
    "transfer": ("transfer",),
}


@dataclass(frozen=True)
class Total:
    key: str
    label: str
    currency: str
    amount: Figure
    before: Figure
    change: Figure | None


@dataclass(frozen=True)
class Share:
    """A category or a payee."""

    label: str
    amount: Figure
    count: Figure
    share: Figure | None
    change: Figure | None = None


@dataclass(frozen=True)
class Budget:
    month: str
    label: str
    limit: Figure
    spent: Figure
    gap: Figure
    over: bool


@dataclass(frozen=True)
class Purchase:
    day: str
    label: str
    amount: Figure
    usual: str


@dataclass(frozen=True)
class Money:
    period: str
    compared: str
    """Empty if the period before has no records."""
    totals: list[Total]
    spent: list[Total]
    """Net of refunds, for each currency."""
    categories: list[Share]
    payees: list[Share]
    unusual: list[Purchase]
    largest: list[Purchase]
    budgets: list[Budget]
    trend: Chart | None
    ranking: Chart | None


def money_in(period: Period, context: Context) -> Money | None:
    """None if the ledger holds nothing for those days."""
    summary = ask(LedgerSummary, "ledger.summarize", days_of(period) | {"top": _TOP}, context)
    if not summary.count:
        return None
    compared = comparable(period, context.today)
    earlier = ask(LedgerSummary, "ledger.summarize", days_of(compared) | {"top": 0}, context)
    return _Accounts(summary, period, earlier, compared, context).money()


def _sums(summary: LedgerSummary, key: str) -> Sums:
    if key == "net":
        income = summary.totals["income"]
        return {code: amount - summary.net.get(code, 0) for code, amount in income.items()}
    return summary.net if key == "spending" else summary.totals[key]


@dataclass(frozen=True)
class _Accounts:
    summary: LedgerSummary
    period: Period
    earlier: LedgerSummary
    compared: Period
    context: Context

    def money(self) -> Money:
        summary, dates = self.summary, Dates.of(self.context, self.period.last.year)
        used = {code for sums in summary.totals.values() for code in sums}
        currencies = sorted(used, key=lambda code: (code != self.context.settings.currency, code))
        totals = [total for code in currencies for total in self._totals(code)]
        spent = [total for total in totals if total.key == "spending"]
        main = spent[0].currency if spent else ""
        categories = [
            row for code in currencies for row in summary.spending if row.currency == code
        ]
        return Money(
            period=dates.period(self.period),
            compared=dates.period(self.compared) if self.earlier.count else "",
            totals=totals,
            spent=spent,
            categories=[self._category(row) for row in categories],
            payees=[
                self._share(row.payee, row.amount, row.count, code, payee=row.payee)
                for code in currencies
                for row in summary.by_payee
                if row.currency == code and row.amount > 0
            ],
            unusual=[self._purchase(each, dates) for each in summary.unusual],
            largest=[
                self._purchase(each, dates) for each in summary.largest if each.currency == main
            ],
            budgets=list(self._budgets()),
            trend=self._trend(main),
            ranking=self._ranking([row for row in categories if row.currency == main]),
        )

    def _labelled(self, label: str, currency: str) -> str:
        return label if currency == self.context.settings.currency else f"{label} ({currency})"

    def _written(self, amount: Decimal, currency: str) -> str:
        return format_money(amount, currency, self.context.language)

    def _figure(
        self, amount: Decimal, currency: str, period: Period, key: str, **filters: str | None
    ) -> Figure:
        args = days_of(period) | {"currency": currency} | {k: v for k, v in filters.items() if v}
        sources = tuple(
            Source("ledger.query_transactions", args | {"kind": kind}, "transactions")
            for kind in _KINDS_IN[key]
        )
        return Figure(self._written(amount, currency), amount, sources)

    def _totals(self, currency: str) -> Iterator[Total]:
        has_refunds = currency in self.summary.totals["refund"]
        for key in _KINDS_IN:
            amount = _sums(self.summary, key).get(currency)
            if amount is None or (key == "expense" and not has_refunds):
                continue
            was = _sums(self.earlier, key).get(currency, _ZERO)
            if key == "net" and currency not in self.earlier.totals["income"]:
                was = -self.earlier.net.get(currency, _ZERO)
            now = self._figure(amount, currency, self.period, key)
            before = self._figure(was, currency, self.compared, key)
            label = self.context.say(
                "total.after_refunds" if key == "spending" and has_refunds else f"total.{key}"
            )
            label = self._labelled(label, currency)
            yield Total(key, label, currency, now, before, change(now, before, self.context))

    def _share(self, label: str, amount: Decimal, count: int, currency: str, **only: str) -> Share:
        figure = self._figure(amount, currency, self.period, "spending", **only)
        whole = self.summary.net[currency]
        # A category's count is of its expenses, and a payee's takes in refunds.
        counted = figure.sources if "payee" in only else figure.sources[:1]
        share = replace(figure, text=percent(amount, whole)) if 0 < amount <= whole else None
        return Share(
            self._labelled(label, currency), figure, Figure(f"{count:,}", count, counted), share
        )

    def _category(self, row: CategorySum) -> Share:
        code, name = row.currency, row.category
        share = self._share(row.label, row.amount, row.count, code, category=name)
        was = (r.amount for r in self.earlier.spending if (r.currency, r.category) == (code, name))
        before = self._figure(next(was, _ZERO), code, self.compared, "spending", category=name)
        return replace(share, change=change(share.amount, before, self.context))

    def _purchase(self, expense: Expense, dates: Dates) -> Purchase:
        code = expense.currency
        labels = (row.label for row in self.summary.spending if row.category == expense.category)
        source = Source("ledger.get_transactions", {"id": [expense.id]}, "transactions")
        return Purchase(
            dates.day(expense.date),
            expense.note or expense.payee or next(labels),
            Figure(self._written(expense.amount, code), expense.amount, (source,)),
            self._written(expense.usual, code) if expense.usual else "",
        )

    def _budgets(self) -> Iterator[Budget]:
        """All of the latest month's. Of earlier months, the overall one and those overspent."""
        begun = [use for use in self.summary.budgets if use.month <= self.context.today]
        latest = max((use.month for use in begun), default=None)
        for use in begun:
            month, over = month_of(use.month), use.spent > use.amount
            if use.month == latest or not use.category or over:
                limit, spent, gap = (
                    self._figure(amount, use.currency, month, "spending", category=use.category)
                    for amount in (use.amount, use.spent, abs(use.amount - use.spent))
                )
                yield Budget(
                    Dates.of(self.context).period(month),
                    use.label if use.category else self.context.say("budget.all"),
                    limit,
                    spent,
                    gap,
                    over,
                )

    def _trend(self, currency: str) -> Chart | None:
        by_day = {day.date: day.spent for day in self.summary.by_day if day.currency == currency}
        return trend(
            "spending", by_day, self.period, lambda n: self._written(n, currency), self.context
        )

    def _ranking(self, rows: list[CategorySum]) -> Chart | None:
        points = [
            Point(row.label, float(row.amount), self._written(row.amount, row.currency))
            for row in rows[:_CHARTED_CATEGORIES]
            if row.amount > 0
        ]
        title = self.context.say("chart.categories")
        return Chart("ranked", points, title, self.context.language) if len(points) > 1 else None
