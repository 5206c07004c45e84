"""Amounts that bear a currency or a money unit: $4.50, 20 bucks, 3块5毛2."""

import re
from dataclasses import replace
from decimal import Decimal

from retinue_agents.language.money.amount import Amount
from retinue_agents.language.money.bare import is_labelled
from retinue_agents.language.money.currencies import Unit, decimals, is_symbol, lexicon
from retinue_agents.language.money.figures import Figure, is_lookalike
from retinue_agents.language.money.sentence import Sentence
from retinue_agents.language.money.word_lists import Found
from retinue_agents.language.numbers import ZH_NUMERAL
from retinue_agents.language.text import HAN, Span

_BEFORE_UNIT = re.compile("[多来余]|个(?=[欧美日港韩英澳加][元镑币金])|-(?=[a-z]{3})|")
_BEFORE_CHANGE = re.compile(",? and | ?又 ?| ?")
_COUNTRY = re.compile(r"(?<![a-z])([a-z]{1,3}|u\.s\.) ?$")
_POINT_GROUP = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_BOUGHT_PIECES = re.compile(
    f"[买吃]了[两二三四五六七八九]块(?![钱的多半一二三四五六七八九])[{HAN}]"
)
_ENDS_IN_GOODS = re.compile(f"(?![了买吃要和加切来天])[{HAN}]")
_PART_OF_A_PRICE = re.compile(f"[0-9半多买]|{ZH_NUMERAL}")
_FRACTION = re.compile("半(?![个斤小天年份只价])| and a (?:half|(?P<quarter>quarter))")
_ROUND_OFF = re.compile("[钱整]?")
_FEW_PIECES = 12


def read_explicit(sentence: Sentence, index: int, floor: int) -> Amount | None:
    """The amount that begins at a figure, using nothing before `floor`."""
    figure = sentence.figures[index]
    prefix, suffix = _prefix(sentence, figure, floor), _suffix(sentence, index)
    marks = [mark for mark in (prefix, suffix) if mark]
    if not marks:
        is_slang = figure.written.endswith("grand")
        return Amount(figure.value, figure.span, explicit=True) if is_slang else None
    if prefix and not suffix and prefix.phrase.isalpha() and sentence.has_unit(figure.end):
        return None
    span = Span(prefix.start if prefix else figure.start, suffix.end if suffix else figure.end)
    worth = _unit(suffix).worth if suffix else Decimal(1)
    amount = Amount(figure.value * worth, span, explicit=True)
    for mark in marks:
        amount = _marked(amount, mark)
    if _POINT_GROUP.fullmatch(figure.written) and _groups_with_points(amount.currency):
        amount = replace(amount, value=amount.value * 1000)
    if figure.value % 1 == 0 and (not amount.currency or decimals(amount.currency)):
        amount = _with_change(sentence, amount, index + 1, worth)
    return _with_closing_name(sentence, amount)


def is_written_as_money(raw: str, found: Found) -> bool:
    return found.phrase not in lexicon().capitals_only or raw[found.start : found.end].isupper()


def _unit(found: Found) -> Unit:
    return lexicon().units[found.phrase]


def _is_own_name(found: Found) -> bool:
    return not _unit(found).homes and _unit(found).worth == 1


def _marked(amount: Amount, mark: Found) -> Amount:
    """A currency's own name outweighs a shared sign, as in "$20 CAD"."""
    if amount.currency:
        return amount
    if _unit(mark).homes:
        return replace(amount, sign=amount.sign or mark.phrase)
    return replace(amount, currency=_unit(mark).currency, sign=None)


def _groups_with_points(currency: str | None) -> bool:
    return currency is not None and (currency in ("EUR", "BRL", "TRY") or not decimals(currency))


def _prefix(sentence: Sentence, figure: Figure, floor: int) -> Found | None:
    text = sentence.text
    found = lexicon().prefixes.before(text, figure.start - text.endswith("-", 0, figure.start))
    if not found or found.start < floor or not is_written_as_money(sentence.raw, found):
        return None
    if found.phrase in lexicon().ordinary or (found.phrase.isascii() and figure.written == "a"):
        return None
    return _with_country(sentence, found, floor) if _unit(found).homes else found


def _with_country(sentence: Sentence, sign: Found, floor: int) -> Found:
    """Widens a sign to "USD $", "rmb¥" or "HK $", but not in "cost us $5" or "vitamin C $5"."""
    match = _COUNTRY.search(sentence.text, max(floor, sign.start - 5), sign.start)
    if not match:
        return sign
    letters = Found(match[1], match.start(), sign.end)
    if match[1] in lexicon().prefixes and match[1] not in lexicon().capitals_only:
        return letters
    is_capitals = len(match[1]) > 1 and sentence.raw[slice(*match.span(1))].isupper()
    is_spaced_out = sentence.text.startswith(" ", sign.end) and match[1] != "a"
    if match[1] + sign.phrase in lexicon().units and (is_capitals or is_spaced_out):
        return letters._replace(phrase=match[1] + sign.phrase)
    return sign


def _suffix(sentence: Sentence, index: int) -> Found | None:
    figure = sentence.figures[index]
    found = _unit_at(sentence, figure.end)
    if not found or _leads_next(sentence, index, found):
        return None
    if sentence.text.endswith("第", 0, figure.start) or figure.written[0] in "百千万":
        return None
    return None if _has_other_sense(sentence, index, found) else found


def _unit_at(sentence: Sentence, position: int) -> Found | None:
    gap = _BEFORE_UNIT.match(sentence.text, position)
    found = lexicon().suffixes.after(sentence.text, gap.end() if gap else position)
    if not found or is_lookalike(sentence.text, found):
        return None
    other = sentence.precedes("measures", position) or sentence.precedes("other_units", position)
    if other and other.end > found.end:  # 分钟, 毫升
        return None
    return found if is_written_as_money(sentence.raw, found) else None


def _leads_next(sentence: Sentence, index: int, found: Found) -> bool:
    """In "2 $5 coffees" the sign belongs to the second number."""
    figure, following = sentence.figures[index], sentence.figure(index + 1)
    if not following or not following.in_digits or found.phrase not in lexicon().prefixes:
        return False
    if found.start == figure.end or sentence.text[found.end : following.start] not in ("", " "):
        return False
    if following.start == found.end or is_labelled(sentence, figure):
        return True
    is_taken = _unit_at(sentence, following.end) or sentence.has_unit(following.end)
    return is_symbol(found.phrase[-1]) and not is_taken


def _has_other_sense(sentence: Sentence, index: int, found: Found) -> bool:
    """Whether a word such as 块 or "pounds" is here a piece or a weight."""
    figure, is_last = sentence.figures[index], sentence.ends_clause(found.end)
    is_paid = sentence.follows("paying", figure.start) is not None
    match found.phrase:
        case "块" if figure.written == "一" and not is_last:  # "Together", or "a piece of".
            return not _PART_OF_A_PRICE.match(sentence.text, found.end)
        case "块":
            is_few = figure.is_whole and figure.value <= _FEW_PIECES
            if is_few and _BOUGHT_PIECES.match(sentence.text, max(0, figure.start - 2)):
                return True
            piece = sentence.precedes("pieces", found.end)
            return is_few and piece is not None and not _is_in_a_price_list(sentence, index, piece)
        case "分" | "仙":
            return not (is_paid and is_last)
        case "pound" | "pounds":
            has_price = sentence.figure(index + 1) and figure.value <= _FEW_PIECES and not is_paid
            is_weighed = has_price and sentence.noun_after(found.end)
            return bool(is_weighed) or sentence.text.startswith(" of ", found.end)
        case "c" | "p":
            is_apart = found.start > figure.end and not is_paid
            return is_apart or figure.value >= 100 or is_labelled(sentence, figure)
    return False


def _with_change(sentence: Sentence, amount: Amount, index: int, worth: Decimal) -> Amount:
    """Adds the smaller units that follow: 5毛2, "and 30 cents", or a bare "50"."""
    end = amount.span.end
    if worth == 1 and (part := _FRACTION.match(sentence.text, end)):
        return _plus(amount, Decimal("0.25" if part["quarter"] else "0.5"), part.end())
    figure = sentence.figure(index)
    if not figure or not figure.is_whole or worth < Decimal("0.1"):
        return amount
    if not _BEFORE_CHANGE.fullmatch(sentence.text, end, figure.start):
        return amount
    if smallest := sentence.precedes("small_change", figure.end):
        return _plus(amount, figure.value.scaleb(-_decimals_of(amount)), smallest.end)
    if figure.value >= 100:
        return amount
    coin = _unit_at(sentence, figure.end)
    if coin and not (figure.start == end and amount.sign and _is_own_name(coin)):
        coin_worth = _unit(coin).worth
        if figure.value * coin_worth >= worth or coin_worth >= worth:
            return amount
        amount = _plus(amount, figure.value * coin_worth, coin.end)
        return _with_change(sentence, amount, index + 1, coin_worth)
    change = _bare_change(sentence, amount, figure, worth)
    return amount if change is None else _plus(amount, change, figure.end)


def _plus(amount: Amount, change: Decimal, end: int) -> Amount:
    return replace(amount, value=amount.value + change, span=Span(amount.span.start, end))


def _decimals_of(amount: Amount) -> int:
    homes = lexicon().units[amount.sign].homes if amount.sign else ("USD",)
    return decimals(amount.currency or homes[0]) or 2


def _bare_change(
    sentence: Sentence, amount: Amount, figure: Figure, worth: Decimal
) -> Decimal | None:
    if sentence.has_unit(figure.end) or sentence.noun_after(figure.end):
        return None
    gap = sentence.text[amount.span.end : figure.start]
    if not gap:  # 3块5 is 3.5, while 3块05 and 3€50 count in hundredths.
        return figure.value.scaleb(-1 if len(figure.written) == 1 else -2) * worth
    mark = sentence.text[amount.span.end - 1]
    if worth != 1 or (mark.isalpha() and not mark.isascii()) or figure.written == "a":
        return None
    # In "lunch $12 and 5 for parking" each number has a purpose of its own.
    is_one_price = sentence.ends_clause(figure.end) or sentence.follows("paying", amount.span.start)
    is_change = (
        is_one_price if "and" in gap else figure.value >= 10 and (is_one_price or mark.isalpha())
    )
    return figure.value.scaleb(-2) if is_change else None


def _with_closing_name(sentence: Sentence, amount: Amount) -> Amount:
    """Takes in the end of 三块五人民币, "20 dollars CAD" or 一百元整."""
    start, end = amount.span
    name = None if amount.currency else _unit_at(sentence, end)
    if name and _is_own_name(name):
        is_next_prefix = sentence.text[name.end : name.end + 2].lstrip()[:1].isdigit()
        if not is_next_prefix:
            return replace(_marked(amount, name), span=Span(start, name.end))
    closing = _ROUND_OFF.match(sentence.text, end)
    return replace(amount, span=Span(start, closing.end() if closing else end))


def _is_in_a_price_list(sentence: Sentence, index: int, piece: Found) -> bool:
    """In 青菜5块豆腐3块, goods come before the number, and a price right after the next goods."""
    figure, following = sentence.figures[index], sentence.figure(index + 1)
    follows_goods = _ENDS_IN_GOODS.search(sentence.text, max(0, figure.start - 1), figure.start)
    return bool(follows_goods and following and following.start == piece.end)
