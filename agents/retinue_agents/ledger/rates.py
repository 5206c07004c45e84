"""Exchange rates. Only the user gives them, and with none currencies stay apart."""

from decimal import Decimal
from typing import Self

from pydantic import Field, ValidationInfo, model_validator
from sqlmodel import select

from retinue_agents.kit import Context, RefusalError, ToolInput, tool
from retinue_agents.kit.settings import Currency
from retinue_agents.ledger.amounts import Sums, added, rounded
from retinue_agents.ledger.entries import Setting
from retinue_agents.ledger.tables import Rate


def rates_into(home: str, context: Context) -> dict[str, Decimal]:
    rows = context.db.exec(select(Rate.currency, Rate.rate).where(Rate.home == home))
    return {currency: Decimal(rate) for currency, rate in rows}


def converted(sums: Sums, home: str, rates: dict[str, Decimal]) -> Sums:
    """What has a rate joins the `home` figure, and the rest stays apart."""
    return added(
        (home, rounded(amount * rates[code], home)) if code in rates else (code, amount)
        for code, amount in sums.items()
    )


class NewRate(ToolInput):
    currency: Currency
    rate: Decimal | None = Field(
        gt=0, lt=10**9, decimal_places=12, description="One unit's worth at home. Null removes it"
    )

    @model_validator(mode="after")
    def _is_foreign(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        if self.currency == info.context.settings.currency:
            raise RefusalError(info.context.say("rate.home"))
        return self

    def describe(self, context: Context) -> str:
        if self.rate is None:
            return context.say("rate.none", currency=self.currency)
        home = context.settings.currency
        return context.say("rate", currency=self.currency, rate=f"{self.rate:f}", home=home)


@tool(writes=True)
def set_rate(context: Context, new: NewRate) -> Setting:
    """Give a foreign currency's worth in the home one, so that totals and budgets include it."""
    home = context.settings.currency
    key = f"{new.currency}:{home}"
    if new.rate is not None:
        context.db.merge(Rate(id=key, currency=new.currency, home=home, rate=f"{new.rate:f}"))
    elif known := context.db.get(Rate, key):
        context.db.delete(known)
    return Setting(now=new.describe(context))
