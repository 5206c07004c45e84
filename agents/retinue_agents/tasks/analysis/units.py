"""Keeping apart the numbers of a column that must not be added together."""

from collections import Counter
from functools import lru_cache

from retinue_agents.language.money import Amount, currency_of, find_amounts
from retinue_agents.language.text import fold
from retinue_agents.tasks.analysis.sheet import Column, Sheet
from retinue_agents.tasks.analysis.words import WORDS, is_called

MOST_UNITS = 60
"""With more, they are no units: flats 12A and 3B are not numbers."""


@lru_cache(256)
def as_money(unit: str) -> Amount | None:
    """One of it, if it is a currency's sign, code or name."""
    found = (amount for text in (f"{unit}1", f"1 {unit}") for amount in find_amounts(text))
    return next((amount for amount in found if amount.explicit and amount.value == 1), None)


def keep_apart(sheet: Sheet, home_currency: str) -> None:
    """By the unit in each cell or in a column of currencies, and as income or spending."""
    texts = [column for column in sheet.columns if column.kind == "text"]
    named = (c.values for c in texts if is_called(c.name, "currency"))
    currencies = _differing([(cell or "").upper() for cell in next(named, [])], home_currency)
    directions = next((column.values for column in texts if _tells_direction(column)), None)
    for column in [column for column in sheet.columns if column.kind == "number"]:
        column.units = _differing(column.units, home_currency)
        if column.units:
            sheet.columns.append(Column(f"{column.name} (unit)", "text", column.units))
        elif is_called(column.name, "money") or not is_called(column.name, "count", "label"):
            column.units = currencies
        if directions and _is_unsigned_money(column):
            pairs = zip(directions, column.units or [""] * sheet.rows, strict=True)
            column.units = [f"{direction or ''} {unit}".strip() for direction, unit in pairs]
        if column.units:
            listed = ", ".join(filter(None, dict.fromkeys(column.units)))
            sheet.note("units", sheet.lines[:1], column.name, listed)


def _differing(units: list[str], home_currency: str) -> list[str]:
    """Each as it is first spelled, since ¥ and 元 are one. Empty if there is only one."""
    distinct = list(filter(None, dict.fromkeys(units)))
    if not 1 < len(distinct) <= MOST_UNITS:
        return []
    first: dict[str, str] = {}
    spelled = {unit: first.setdefault(_meaning(unit, home_currency), unit) for unit in distinct}
    return [spelled.get(unit, "") for unit in units] if len(first) > 1 else []


def _meaning(unit: str, home_currency: str) -> str:
    money = as_money(unit)
    return (money and currency_of(money, home_currency)) or fold(unit)


def _tells_direction(column: Column) -> bool:
    counts = Counter(filter(None, column.values))
    if len(counts) > MOST_UNITS:
        return False
    ins, outs = (
        sum(count for cell, count in counts.items() if WORDS[way].fullmatch(fold(cell)))
        for way in ("money_in", "money_out")
    )
    return ins > 0 and outs > 0 and 2 * (ins + outs) > counts.total()


def _is_unsigned_money(column: Column) -> bool:
    return is_called(column.name, "money") and not any(v and v < 0 for v in column.values)
