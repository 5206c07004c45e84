"""Cutting a clause into its purchases, and finding what was paid for each."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from retinue_agents.language.money import Amount
from retinue_agents.language.numbers import parse_number
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import Span
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.terms import TERMS

# Terms of rules.yaml that say what an amount is. The first that fits counts.
_ROLES = ("share", "final", "included", "aside", "total", "extra")
_DIGITS = str.maketrans("一二三四五六七八九对", "1234567895", ".")


class Price(NamedTuple):
    value: Decimal
    source: Amount
    """The amount that gives its currency."""


def _role_of(amount: Amount, part: Part) -> tuple[str | None, Span]:
    """What the amount is, and where it stands with the words that say so."""
    near = part.cut(
        max(part.span.start, amount.span.start - 40), min(part.span.end, amount.span.end + 30)
    )
    for role in _ROLES:
        for span in near.find(role):
            if span.overlaps(amount.span):
                return role, span
    return None, amount.span


def purchases_in(whole: Part) -> list[Part]:
    """At least one part. Each holds one purchase, with all the amounts that bear on it."""
    places = [_role_of(amount, whole)[1] for amount in whole.amounts]
    if len(places) < 2:
        return [whole]
    subject_first = bool(whole.before(places[0].start).subject)
    # A list keeps one order, so the first number of "8 tiles back, refund 30" is no price.
    ends_with_price = not content_words(whole.after(places[-1].end).stretches()[0].subject)
    if not subject_first and ends_with_price and not whole.amounts[0].explicit:
        return [whole]
    cuts = [
        _cut(whole, whole.cut(left.end, max(left.end, right.start)), subject_first)
        for left, right in pairwise(places)
    ]
    first, *others = (
        whole.cut(*ends) for ends in pairwise([whole.span.start, *cuts, whole.span.end])
    )
    parts = [first]
    for part in others:
        if _begins_purchase(part, parts[-1]):
            parts.append(part)
        else:
            parts[-1] = parts[-1].cut(parts[-1].span.start, part.span.end)
    return parts


def _cut(whole: Part, gap: Part, subject_first: bool) -> int:
    """Where the words between two amounts pass from one purchase to the next."""
    if separators := gap.find("comma") or gap.find("conjunction"):
        return separators[0 if subject_first else -1].start
    if not subject_first:
        return gap.span.end
    days_follow = gap.times and not whole.before(whole.amounts[0].span.start).times
    if days_follow and whole.times[-1].start > whole.amounts[-1].span.start:
        return gap.times[0].end
    return gap.span.start


def _begins_purchase(part: Part, earlier: Part) -> bool:
    if part.has("speaker") and earlier.has("other_spender"):
        return True
    if not (part.subject and earlier.subject and part.amounts):
        return False
    is_apart = any(span.start == part.span.start for span in part.find("{comma}|{conjunction}"))
    if _is_of_one_unit_price(part, earlier, is_apart=is_apart):
        return False
    if all(_role_of(amount, earlier)[0] == "aside" for amount in earlier.amounts):
        return False
    if _role_of(part.amounts[0], part)[0]:
        return part.names_known_thing
    if part.amounts[0].explicit == earlier.amounts[-1].explicit:
        return True
    # Beside a price with a currency, a bare number is often part of a name: "route 66 diner $20".
    is_listed = part.has("han") or (part.names_known_thing and not part.has("preposition"))
    return is_apart or (earlier.names_known_thing and is_listed)


def _is_of_one_unit_price(part: Part, earlier: Part, *, is_apart: bool) -> bool:
    """As in "胶卷400买了5卷，每卷118" and "six alarms at $18 each for 220 Elm"."""
    first = part.amounts[0]
    if first.each:
        return bool(earlier.quantities) and not part.quantities
    return earlier.amounts[-1].each and not (is_apart or first.explicit or first.value % 1)


def prices_of(part: Part) -> list[Price]:
    """What the user may have paid. Anything but exactly one calls for a question."""
    if timed := _price_by_time(part):
        return [timed]
    roles: dict[str | None, list[Amount]] = {}
    for amount in part.amounts:
        roles.setdefault(_role_of(amount, part)[0], []).append(amount)
    if settled := roles.get("share") or roles.get("final"):
        return _multiplied(settled[-1], part, is_share="share" in roles)
    if part.has("undiscounted") and not part.has("paid_amount"):
        return _discounted(part)
    plain = _likeliest(roles.get(None, []), part)
    prices = [price for amount in plain for price in _multiplied(amount, part, is_share=False)]
    prices = _with_extras(prices, roles.get("extra", []))
    if len(prices) == 1 and not roles.get("total"):
        prices = _adjusted(prices[0], part)
    totals = [a for a in roles.get("total", []) if not _sums_up_others(a, part)]
    if totals and (len(prices) != 1 or prices[0].value < totals[-1].value):
        prices = [Price(totals[-1].value, totals[-1])]
    distinct = {(price.value, price.source.currency): price for price in prices}
    return [share for price in distinct.values() for share in _share_of(price, part)]


def _discounted(part: Part) -> list[Price]:
    """As in "the $80 boots at 25% off", 500打八折 and "100 minus 15 coupon"."""
    price, *others = part.amounts
    percent = TERMS["adjustment"].search(part.span.of(part.clause.folded))
    value = None
    if percent and not others:
        value = _applied(percent, price.value)
    elif len(others) == 1 and part.has("sum_off") and others[0].currency in (None, price.currency):
        value = None if percent else price.value - others[0].value
    return [] if value is None or price.each else _if_exact(Price(value, price))


def _if_exact(price: Price) -> list[Price]:
    """A till rounds in its own way, so an uneven result is asked for."""
    return [price] if price.value > 0 and not price.value * 100 % 1 else []


def _adjusted(price: Price, part: Part) -> list[Price]:
    """A tip or a tax is added. "200, 20% off" may give the price before or after, so both count."""
    rest = part.after(price.source.span.end)
    found = TERMS["adjustment"].search(rest.span.of(part.clause.folded))
    if not found or rest.before(rest.span.start + found.start()).has("already_adjusted"):
        return [price]
    changed = _if_exact(price._replace(value=_applied(found, price.value)))
    if found["on"]:
        return changed
    return [price] if part.has("paid_amount") else changed and [*changed, price]


def _applied(adjustment: re.Match[str], value: Decimal) -> Decimal:
    name = adjustment.lastgroup or ""
    if name in ("pays", "half"):  # 八五折 and 8.5折 both pay 0.85
        return value * Decimal(f"0.{(adjustment['pays'] or '5').translate(_DIGITS)}")
    figure = Decimal(adjustment[name])
    change = figure if name in ("sum", "cut") else value * figure / 100
    return value + change if name == "on" else value - change


def _price_by_time(part: Part) -> Price | None:
    """As in "3 hours at $35/hr" and 住了3晚，每晚328."""
    if len(part.amounts) != 1:
        return None
    amount, said = part.amounts[0], part.with_money_marked
    length = TERMS["time_rate"].search(said) and TERMS["time_count"].search(said)
    count = length and parse_number(length["count"])
    return Price(amount.value * count, amount) if count else None


def _likeliest(amounts: list[Amount], part: Part) -> list[Amount]:
    if part.has("alternatives"):
        return amounts
    if amounts and any(span.overlaps(amounts[-1].span) for span in part.find("paid_amount")):
        # Beside a unit price, "for 220 Elm" is an address.
        is_name = not amounts[-1].explicit and part.after(amounts[-1].span.end).subject
        if not (is_name and any(amount.each for amount in amounts[:-1])):
            return amounts[-1:]
    return [amount for amount in amounts if amount.explicit or amount.each] or amounts


def _multiplied(amount: Amount, part: Part, *, is_share: bool) -> list[Price]:
    """A unit price needs its quantity, but a price a head is the user's own share."""
    if not (amount.each or part.has("per_person")):
        return [Price(amount.value, amount)]
    counts = [quantity.value for quantity in part.quantities]
    counts_things = len(counts) == 1 and not part.has("{per_person}|{head_count}")
    if (part.has("company") and not counts_things) or (is_share and not counts):
        return [] if part.has("treat") else [Price(amount.value, amount)]
    return [Price(amount.value * counts[0], amount)] if len(counts) == 1 else []


def _with_extras(prices: list[Price], extras: list[Amount]) -> list[Price]:
    """Adds tips and fees, unless they are all there is or are in another currency."""
    if len(prices) != 1 or any(e.currency not in (None, prices[0].source.currency) for e in extras):
        return prices + [Price(extra.value, extra) for extra in extras]
    return [prices[0]._replace(value=prices[0].value + sum(extra.value for extra in extras))]


def _sums_up_others(total: Amount, part: Part) -> bool:
    """As in "breakfast 8, taxi 23, 31 in all"."""
    values = [amount.value for amount in part.clause.amounts if amount.span < total.span]
    earlier = part.clause.previous
    while earlier:
        values += [amount.value for amount in earlier.amounts]
        earlier = earlier.previous
    return len(values) >= len(part.amounts) and sum(values) == total.value


def _share_of(price: Price, part: Part) -> list[Price]:
    if not part.has("split_bill") or part.has("settles_up"):
        return [price]
    ways = TERMS["split_ways"].search(part.span.of(part.clause.folded))
    people = ways and parse_number(next(filter(None, ways.groups()), "2"))
    if not people or price.value * 100 % people:
        return []
    return [price._replace(value=price.value / people)]
