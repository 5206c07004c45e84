"""Monthly budgets, overall and by category."""

from calendar import monthrange
from datetime import date
from decimal import Decimal

from pydantic import Field
from sqlmodel import case, col, func, select

from retinue_agents.kit import Context, ToolResult, tool
from retinue_agents.language.money import format_money
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import from_minor, to_minor
from retinue_agents.ledger.categories import Category, label_of
from retinue_agents.ledger.entries import assumption
from retinue_agents.ledger.tables import Budget, Transaction
from retinue_agents.ledger.transactions import MoneyInput


def month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def _label(category: str | None, context: Context) -> str:
    return label_of(category, context) if category else context.say("budget.overall")


class BudgetUse(ToolResult):
    category: str | None
    label: str
    currency: str
    amount: Decimal
    spent: Decimal
    """In one month, net of refunds."""

    def describe(self, context: Context) -> str:
        amount, spent, gap = (
            format_money(value, self.currency, context.language)
            for value in (self.amount, self.spent, abs(self.amount - self.spent))
        )
        key = "budget.over" if self.spent > self.amount else "budget.left"
        return context.say(key, label=self.label, amount=amount, spent=spent, gap=gap)


def _use_of(budget: Budget, month: Period, context: Context) -> BudgetUse:
    sign = case({"expense": 1, "refund": -1}, value=col(Transaction.kind), else_=0)
    net = select(func.sum(sign * col(Transaction.minor))).where(
        col(Transaction.day).between(month.first, month.last),
        Transaction.currency == budget.currency,
    )
    if budget.category:
        net = net.where(Transaction.category == budget.category)
    return BudgetUse(
        category=budget.category,
        label=_label(budget.category, context),
        currency=budget.currency,
        amount=from_minor(budget.minor, budget.currency),
        spent=from_minor(context.db.exec(net).one() or 0, budget.currency),
    )


def budgets_in(month: Period, context: Context) -> list[BudgetUse]:
    """The overall budgets come first."""
    budgets = context.db.exec(select(Budget).order_by(col(Budget.category), Budget.currency)).all()
    return [_use_of(budget, month, context) for budget in budgets]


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
        line = context.say("budget.set", budget=self.budget.describe(context))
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
    use = _use_of(context.db.merge(budget), month_of(context.today), context)
    return BudgetSet(budget=use, assumed=sorted(new.assumed))
