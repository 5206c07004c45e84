"""Between the amounts that people see and the minor units that are stored."""

from collections.abc import Iterable, Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Self

from pydantic import ValidationInfo, model_validator

from retinue_agents.kit import Args, Context, RefusalError, ToolInput
from retinue_agents.kit.settings import Currency
from retinue_agents.language.money import currency_name, decimals, format_money

# Small enough that SQLite's 64-bit sum of 900,000 such amounts cannot overflow.
MOST_MINOR_UNITS = 10**13

Sums = dict[str, Decimal]
"""An amount for each currency."""

places = cache(decimals)


def from_minor(minor: int, currency: str) -> Decimal:
    return Decimal(minor).scaleb(-places(currency))


def to_minor(amount: Decimal, currency: str) -> int:
    return int(amount.scaleb(places(currency)))


def rounded(amount: Decimal, currency: str) -> Decimal:
    """For derived figures, such as an average. A recorded amount is never rounded."""
    return amount.quantize(from_minor(1, currency), ROUND_HALF_UP)


def less(sums: Sums, taken: Sums) -> Sums:
    return {code: sums.get(code, Decimal(0)) - taken.get(code, 0) for code in sums | taken}


def added(amounts: Iterable[tuple[str, Decimal]]) -> Sums:
    sums: Sums = {}
    for currency, amount in amounts:
        sums[currency] = sums.get(currency, 0) + amount
    return sums


def checked(amount: Decimal, currency: str, context: Context) -> Decimal:
    """The amount, written with its currency's decimals. It is refused, never rounded."""
    if amount <= 0:
        raise RefusalError(context.say("amount.not_positive"))
    if amount > from_minor(MOST_MINOR_UNITS, currency):
        raise RefusalError(context.say("amount.too_large"))
    exact = amount.quantize(from_minor(1, currency))
    if exact != amount:
        raise RefusalError(
            context.say("amount.too_fine", currency=currency, decimals=decimals(currency))
        )
    return exact


def show(amounts: Mapping[str, Decimal], context: Context) -> str:
    """One figure for each currency, or zero in the home currency."""
    figures = amounts or {context.settings.currency: Decimal(0)}
    return context.say("and").join(
        format_money(amount, currency, context.language) for currency, amount in figures.items()
    )


def currency_label(code: str, context: Context) -> str:
    """Ours also hold what people may answer with, such as RMB."""
    key = f"currency.{code}"
    return context.say(key) if key in context.phrases else currency_name(code, context.language)


class MoneyInput(ToolInput):
    amount: Decimal
    currency: Currency

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"currency": context.settings.currency}

    @model_validator(mode="after")
    def _exact(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        self.amount = checked(self.amount, self.currency, info.context)
        return self
