"""Between the amounts that people see and the minor units that are stored."""

from collections.abc import Mapping
from decimal import Decimal

from retinue_agents.kit import Context, RefusalError
from retinue_agents.language.money import decimals, format_money

# Small enough that SQLite's 64-bit sum of 900,000 such amounts cannot overflow.
_MOST_MINOR_UNITS = 10**13


def from_minor(minor: int, currency: str) -> Decimal:
    return Decimal(minor).scaleb(-decimals(currency))


def to_minor(amount: Decimal, currency: str) -> int:
    return int(amount.scaleb(decimals(currency)))


def checked(amount: Decimal, currency: str, context: Context) -> Decimal:
    """The amount, written with its currency's decimals. It is refused, never rounded."""
    if amount <= 0:
        raise RefusalError(context.say("amount.not_positive"))
    if amount > from_minor(_MOST_MINOR_UNITS, currency):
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
