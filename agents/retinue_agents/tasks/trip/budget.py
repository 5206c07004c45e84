"""Sharing out a budget so that its parts add up exactly."""

from collections.abc import Sequence
from decimal import Decimal

from retinue_agents.language.money import decimals
from retinue_agents.language.text import fold
from retinue_agents.tasks.record import Data
from retinue_agents.tasks.terms import TERMS
from retinue_agents.tasks.trip.order import TripOrder

# What one day, or for lodging one night, weighs. They are rules of thumb, and no prices.
_DAILY = {"food": 25, "transport": 15, "activities": 15}
_NIGHTLY = 40
_FOR_AN_INTEREST = 10
_RESERVE_PARTS = 9  # to one


class Budget(Data):
    total: Decimal
    currency: str
    categories: dict[str, Decimal]
    days: list[Decimal]
    """All but the reserve, day by day."""


def shares(total: Decimal, weights: Sequence[int], currency: str) -> list[Decimal]:
    """In round sums where the total allows. What is left over goes to the largest remainders."""
    coin = Decimal(1).scaleb(-decimals(currency))
    unit = Decimal(1) if total >= 10 * len(weights) else coin
    units, odd = divmod(total, unit)
    parts = [divmod(int(units) * weight, sum(weights)) for weight in weights]
    spare = int(units) - sum(whole for whole, _ in parts)
    favoured = sorted(range(len(parts)), key=lambda place: -parts[place][1])[:spare]
    amounts = [(whole + (place in favoured)) * unit for place, (whole, _) in enumerate(parts)]
    amounts[weights.index(max(weights))] += odd
    return [amount.quantize(coin) for amount in amounts]


def budget_for(order: TripOrder) -> Budget:
    liked = fold(" ".join(order.interests))
    daily = dict(_DAILY)
    for category in ("food", "shopping"):
        if TERMS[f"likes_{category}"].search(liked):
            daily[category] = daily.get(category, 0) + _FOR_AN_INTEREST
    nights = order.days - 1
    weights = {"lodging": _NIGHTLY * nights} if nights else {}
    weights |= {category: weight * order.days for category, weight in daily.items()}
    parts = [weight * _RESERVE_PARTS for weight in weights.values()] + [sum(weights.values())]
    amounts = shares(order.budget, parts, order.currency)
    by_day = [sum(daily.values()) + _NIGHTLY * (day < nights) for day in range(order.days)]
    return Budget(
        total=order.budget,
        currency=order.currency,
        categories=dict(zip([*weights, "reserve"], amounts, strict=True)),
        days=shares(order.budget - amounts[-1], by_day, order.currency),
    )
