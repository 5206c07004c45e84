"""The arguments that choose transactions, which questions, exports and the window share."""

from dataclasses import fields
from decimal import Decimal
from typing import Annotated

from pydantic import Field
from sqlmodel import func, select

from retinue_agents.kit import Args, Context, PeriodInput
from retinue_agents.kit.settings import Currency
from retinue_agents.language.time import format_period
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.budgets import month_of
from retinue_agents.ledger.categories import Category, label_of
from retinue_agents.ledger.fields import Name
from retinue_agents.ledger.search import DAY, Search
from retinue_agents.ledger.tables import Claim, Kind

Bound = Annotated[Decimal, Field(ge=0, le=10**13)]


def whole_ledger(context: Context) -> Period:
    """From the first transaction to the last, and this month in any case."""
    month = month_of(context.today)
    first, last = (context.db.scalar(select(end(DAY))) for end in (func.min, func.max))
    return Period(min(first or month.first, month.first), max(last or month.last, month.last))


class Days(PeriodInput):
    @property
    def period(self) -> Period:
        return Period(self.first, self.last)

    def describe(self, context: Context) -> str:
        return format_period(self.period, context.today, context.language)


class Filters(Days):
    kind: Kind | None = None
    category: Category | None = None
    text: Name | None = Field(None, description="Words in the note, the payee or the tags")
    without: Annotated[list[Category], Field(max_length=30)] | None = Field(
        None, description="Categories or words to leave out"
    )
    payee: Name | None = None
    tag: Name | None = None
    account: Name | None = None
    currency: Currency | None = None
    claim: Claim | None = None
    at_least: Bound | None = None
    at_most: Bound | None = None

    @classmethod
    def defaults(cls, context: Context) -> Args:
        month = month_of(context.today)
        return {"from": month.first, "to": month.last}

    @property
    def search(self) -> Search:
        names = {field.name for field in fields(Search)} & Filters.model_fields.keys()
        return Search(self.period, **{name: getattr(self, name) for name in names})

    def describe(self, context: Context) -> str:
        parts = [
            super().describe(context),
            self.category and label_of(self.category, context),
            self.text and f"“{self.text}”",
            *(context.say("without", what=label_of(name, context)) for name in self.without or ()),
            self.payee,
            self.tag and f"#{self.tag.lstrip('#')}",
            self.account,
            self.currency,
            context.say(f"claim.{self.claim}") if self.claim in ("owed", "settled") else "",
            "" if self.at_least is None else f"≥ {self.at_least:f}",
            "" if self.at_most is None else f"≤ {self.at_most:f}",
        ]
        return " · ".join(filter(None, parts))
