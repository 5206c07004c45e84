"""Monthly budgets, overall and by category."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from pydantic import Field
from sqlmodel import col, select

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.kit.settings import Currency
from retinue_agents.language.money import format_money
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import MoneyInput, from_minor, less, rounded, to_minor
from retinue_agents.ledger.categories import Category, label_of
from retinue_agents.ledger.entries import assumption
from retinue_agents.ledger.rates import converted, rates_into
from retinue_agents.ledger.search import CategoryTotal, Search, sums_of
from retinue_agents.ledger.tables import Budget

_WARNING_PERCENT = 80
_FIRST_TELLING_DAY = 7
"""Before it, one purchase makes the pace."""


def month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def _label(category: str | None, context: Context) -> str:
    return label_of(category, context) if category else context.say("budget.overall")


class BudgetUse(ToolResult):
    id: str
    month: date
    """Its first day."""
    category: str | None
    label: str
    currency: str
    amount: Decimal
    spent: Decimal
    """In one month, net of refunds, with other currencies that have a rate."""
    left: Decimal
    per_day: Decimal | None = None
    """What is left for each remaining day. Like `projected`, only while the month runs."""
    projected: Decimal | None = None
    """The month's spending, if it goes on at this pace."""

    @property
    def level(self) -> int:
        """The highest mark that spending has passed, in percent: 0, 80 or 100."""
        if self.left < 0:
            return 100
        return _WARNING_PERCENT if self.spent * 100 >= self.amount * _WARNING_PERCENT else 0

    def describe(self, context: Context) -> str:
        amount, spent, gap = (
            format_money(value, self.currency, context.language)
            for value in (self.amount, self.spent, abs(self.left))
        )
        key = "budget.over" if self.left < 0 else "budget.left"
        return context.say(key, label=self.label, amount=amount, spent=spent, gap=gap)

    def warning(self, context: Context) -> str:
        return context.say(f"budget.past_{self.level}", budget=self.describe(context))

    def with_pace(self, context: Context) -> str:
        if self.per_day is None or self.projected is None or self.left <= 0:
            return self.describe(context)
        per_day, projected = (
            format_money(value, self.currency, context.language)
            for value in (self.per_day, self.projected)
        )
        pace = context.say("budget.per_day", amount=per_day)
        if self.projected > self.amount and context.today.day >= _FIRST_TELLING_DAY:
            pace += context.say("budget.too_fast", amount=projected)
        return self.describe(context) + pace


def _use_of(
    budget: Budget, month: Period, totals: Sequence[CategoryTotal], context: Context
) -> BudgetUse:
    currency, today = budget.currency, context.today
    rows = [row for row in totals if budget.category in (None, row.category)]
    net = less(sums_of(rows, "expense"), sums_of(rows, "refund"))
    rates = rates_into(currency, context) if net.keys() - {currency} else {}
    spent = converted(net, currency, rates).get(currency, from_minor(0, currency))
    amount = from_minor(budget.minor, currency)
    use = BudgetUse(
        id=budget.id,
        month=month.first,
        category=budget.category,
        label=_label(budget.category, context),
        currency=currency,
        amount=amount,
        spent=spent,
        left=amount - spent,
    )
    if month.first <= today <= month.last:
        days_left = month.last.day - today.day + 1
        use.per_day = rounded(max(use.left, Decimal(0)) / days_left, currency)
        use.projected = rounded(spent * month.last.day / today.day, currency)
    return use


def budgets_in(
    month: Period, context: Context, totals: Sequence[CategoryTotal] | None = None
) -> list[BudgetUse]:
    """The overall budgets come first. `totals` are the whole month's, if they are at hand."""
    budgets = context.db.exec(select(Budget).order_by(col(Budget.category), Budget.currency)).all()
    if totals is None:
        totals = Search(month).by_category(context) if budgets else []
    return [_use_of(budget, month, totals, context) for budget in budgets]


class NewBudget(MoneyInput):
    category: Category | None = Field(None, description="By default, all spending")

    def describe(self, context: Context) -> str:
        amount = format_money(self.amount, self.currency, context.language)
        line = context.say("budget.new", label=_label(self.category, context), amount=amount)
        return line + assumption(self.assumed, context)


class BudgetSet(ToolResult):
    budget: BudgetUse
    assumed: list[str]

    def describe(self, context: Context) -> str:
        line = context.say("set", what=self.budget.describe(context))
        return line + assumption(self.assumed, context)


@tool(writes=True)
def set_budget(context: Context, new: NewBudget) -> BudgetSet:
    """Set the monthly spending limit, overall or for one category."""
    budget = Budget(
        id=f"{new.currency}:{new.category or ''}",  # so that a new limit replaces the old one
        category=new.category,
        minor=to_minor(new.amount, new.currency),
        currency=new.currency,
    )
    month = month_of(context.today)
    use = _use_of(context.db.merge(budget), month, Search(month).by_category(context), context)
    return BudgetSet(budget=use, assumed=sorted(new.assumed))


class OldBudget(ToolInput):
    category: Category | None = Field(None, description="By default, the overall budget")
    currency: Currency | None = Field(None, description="By default, any")

    def rows(self, context: Context) -> list[Budget]:
        budgets = context.db.exec(select(Budget).where(Budget.category == self.category))
        if found := [budget for budget in budgets if self.currency in (None, budget.currency)]:
            return found
        raise RefusalError(context.say("budget.not_found", label=_label(self.category, context)))

    def describe(self, context: Context) -> str:
        self.rows(context)
        return context.say("budget.remove", label=_label(self.category, context))


class BudgetRemoved(ToolResult):
    label: str

    def describe(self, context: Context) -> str:
        return context.say("budget.removed", label=self.label)


@tool(writes=True)
def remove_budget(context: Context, old: OldBudget) -> BudgetRemoved:
    """Remove a monthly budget."""
    for budget in old.rows(context):
        context.db.delete(budget)
    return BudgetRemoved(label=_label(old.category, context))
