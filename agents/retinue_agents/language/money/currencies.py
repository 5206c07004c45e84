"""Currencies: what they are called, which one a sign means, and how an amount is shown.

Babel takes 50 ms to load, so it waits for the first sentence that holds a number.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from retinue_agents.language.data import word_list
from retinue_agents.language.money.amount import Amount
from retinue_agents.language.money.word_lists import WordList, listed
from retinue_agents.language.text import Language

# A plain $ or ¥ is kept for the one currency that it means in that language.
_SHOWN = {("JPY", "en"): "JP¥", ("JPY", "zh"): "JP¥", ("CNY", "zh"): "¥", ("USD", "zh"): "US$"}
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@dataclass(frozen=True)
class Unit:
    """What a money word means. With `homes`, `currency` holds only for users from elsewhere."""

    currency: str | None
    worth: Decimal = Decimal(1)
    homes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lexicon:
    units: dict[str, Unit]
    suffixes: WordList
    prefixes: WordList
    capitals_only: frozenset[str]
    ordinary: frozenset[str]


def currency_of(amount: Amount, home: str) -> str | None:
    """The amount's ISO code, or None when the user must be asked."""
    if amount.currency or not amount.sign:
        return amount.currency or home
    unit = lexicon().units[amount.sign]
    return home if home in unit.homes else unit.currency


def currencies_sharing(sign: str) -> tuple[str, ...]:
    """Those that a sign or a word such as "pesos" may mean."""
    return lexicon().units[sign].homes


def currency_name(code: str, language: Language) -> str:
    """Such as "Mexican pesos (MXN)"."""
    from babel.numbers import get_currency_name

    name = get_currency_name(code, 2, language)
    return f"{name} {code}" if language == "zh" else f"{name} ({code})"


def is_currency(code: str) -> bool:
    return code in _codes()


def decimals(currency: str) -> int:
    from babel.numbers import get_currency_precision

    return get_currency_precision(currency)


def format_money(value: Decimal, currency: str, language: Language) -> str:
    """Such as ¥35.00, JP¥980, CA$4.50 or 12.00 CHF. No two currencies look alike."""
    from babel.numbers import format_currency

    digits = format_currency(abs(value), currency, "#,##0.00", locale=language)
    symbol = _SHOWN.get((currency, language)) or _symbol(currency)
    minus = "-" if value < 0 else ""
    return f"{minus}{symbol}{digits}" if symbol else f"{minus}{digits} {currency}"


@cache
def lexicon() -> Lexicon:
    data = word_list("currencies")
    codes = {code.lower(): Unit(code) for code in _codes()}
    ordinary = dict(_by_word(data["after_a_number"]))
    named = dict(_by_word(data["names"]))
    units = dict(_standard_names()) | codes | ordinary | named
    for country, unit in _by_word(data["dollars"]):
        units |= {f"{country} dollar": unit, f"{country} dollars": unit}
    for entry in data["shared"] + data["parts"]:
        homes = tuple(listed(entry.get("homes", "")))
        currency = entry.get("currency", entry.get("default"))
        unit = Unit(currency, Decimal(entry.get("worth", 1)), homes)
        units |= dict.fromkeys(listed(entry["words"]), unit)
    leading = [word for word, unit in units.items() if unit.worth == 1 and _can_lead(word, unit)]
    return Lexicon(
        units,
        suffixes=WordList(units),
        prefixes=WordList([*leading, *codes, *listed(data["prefixes"])]),
        capitals_only=frozenset(codes.keys() - named.keys() - set(listed(data["any_case"]))),
        ordinary=frozenset(ordinary),
    )


def is_symbol(character: str) -> bool:
    return unicodedata.category(character) == "Sc"


def _can_lead(word: str, unit: Unit) -> bool:
    is_chinese_name = len(word) > 1 and unicodedata.category(word[0]) == "Lo" and not unit.homes
    return is_chinese_name or is_symbol(word[-1])


def _by_word(words_by_code: dict[str, str]) -> Iterator[tuple[str, Unit]]:
    for code, words in words_by_code.items():
        for word in listed(words):
            yield word, Unit(code)


def _standard_names() -> Iterator[tuple[str, Unit]]:
    from babel import Locale
    from babel.numbers import get_currency_name

    english, chinese = Locale("en"), Locale("zh")
    # Currencies in use come last, so they win a name that an older one also had.
    for code in sorted(_codes(), key=lambda code: (code in codes_in_use(), code)):
        names = [get_currency_name(code, count, english) for count in (None, 1, 2)]
        names += [chinese.currencies.get(code, code), _symbol(code) or code]
        for name in names:
            yield name.lower(), Unit(code)
            yield unicodedata.normalize("NFKD", name).translate(_ACCENTS).lower(), Unit(code)


def _symbol(currency: str) -> str | None:
    from babel.numbers import get_currency_symbol

    symbol = get_currency_symbol(currency, "en")
    return symbol if is_symbol(symbol[-1]) else None


@cache
def _codes() -> frozenset[str]:
    """Every currency that is or was a country's money, which leaves out gold and test codes."""
    return frozenset(code for code, _ in _tenders())


@cache
def codes_in_use() -> frozenset[str]:
    return frozenset(code for code, is_in_use in _tenders() if is_in_use)


def _tenders() -> Iterator[tuple[str, bool]]:
    from babel.core import get_global

    for history in get_global("territory_currencies").values():
        for code, _, end, is_tender in history:
            if is_tender:
                yield code, end is None
