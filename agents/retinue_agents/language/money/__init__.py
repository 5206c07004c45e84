"""Amounts of money, counts of things and currencies, as people type them."""

from retinue_agents.language.money.amount import Amount, Quantity
from retinue_agents.language.money.currencies import (
    currencies_sharing,
    currency_name,
    currency_of,
    decimals,
    format_money,
    is_currency,
)
from retinue_agents.language.money.reader import find_amounts, find_currency, find_quantities

__all__ = [
    "Amount",
    "Quantity",
    "currencies_sharing",
    "currency_name",
    "currency_of",
    "decimals",
    "find_amounts",
    "find_currency",
    "find_quantities",
    "format_money",
    "is_currency",
]
