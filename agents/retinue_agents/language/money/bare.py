"""Whether a number with no currency is a price, a count or neither."""

import re
from enum import Enum, auto

from retinue_agents.language.money.figures import Figure
from retinue_agents.language.money.sentence import Sentence
from retinue_agents.language.money.word_lists import Found, words

_LETTERS_BEFORE = re.compile("[a-z]+$")
_LETTER = re.compile("[a-z]")
_HYPHENATED = re.compile("-[a-z]")
_TIMES_BEFORE = re.compile(r"(?:(?<![a-z])x|[×*]) ?$")
_TIMES_BETWEEN = re.compile(r" ?[x×*@] ?[^\w ]?")
_DEAL = re.compile(r" (?:for|at) [^\w ]?| [$€£¥]")
_PLURAL = re.compile("[a-z]{2,}[^sui']s")
_MAGNITUDE = re.compile("[^百千万亿].*[十百千万亿点拾佰仟]|[十拾廿].")
_WEIGHT_OR_PIECE = re.compile("块| pounds?")
_WORD = re.compile(r"[^\W\d]+|[,;]")
_IDENTIFIER = re.compile("0[0-9]+|[0-9]{7,}[1-9][0-9]?|[0-9]{10,}")
_NEAR = 24
_FEW = 10
_LARGEST_PARTY = 6
_LARGEST_MODEL = 31


class Role(Enum):
    PRICE = auto()
    COUNT = auto()
    COUNT_IF_PRICED = auto()
    """A count when a price comes later, as in "20 stamps 14", and otherwise the price."""
    NEITHER = auto()


def role_of(sentence: Sentence, index: int) -> Role:
    figure = sentence.figures[index]
    is_change = sentence.precedes("small_change", figure.end)
    is_reading = sentence.follows("readings", figure.start)
    if not figure.value or is_change or is_reading or _is_name(sentence, index):
        return Role.NEITHER
    if _is_multiplier(sentence, index):
        return Role.COUNT
    measure = measure_after(sentence, figure)
    other = sentence.precedes(
        "other_units", figure.end + sentence.text.startswith("多", figure.end)
    )
    if other and not (measure and measure.end >= other.end):
        return Role.NEITHER
    if measure or _WEIGHT_OR_PIECE.match(sentence.text, figure.end):
        return Role.COUNT
    if _is_joined_to_a_word(sentence, figure):
        return Role.NEITHER
    if figure.in_digits or figure.written.isascii():
        return _role_among_english_words(sentence, index)
    return Role.PRICE if _is_chinese_price(sentence, figure) else Role.NEITHER


def measure_after(sentence: Sentence, figure: Figure) -> Found | None:
    position = figure.end + sentence.text.startswith(("-", "多"), figure.end)
    found = sentence.precedes("measures", position)
    if not found or (found.phrase == "x" and found.start > figure.end):
        return None
    if found.phrase == "x":  # In 18x2 the count is the 2.
        return None if sentence.text[found.end : found.end + 1].isdigit() else found
    # After a space, 包 or 台 more likely begins the next purchase, unless it stands alone.
    is_next_word = found.start > position and len(found.phrase) == 1 and figure.value >= _FEW
    is_next_word = is_next_word and not found.phrase.isascii()
    return None if is_next_word and not sentence.ends_clause(found.end) else found


def is_labelled(sentence: Sentence, figure: Figure) -> bool:
    """As in "room 302" and "iphone 15"."""
    if not figure.is_whole:
        return False
    if label := sentence.follows("labels", figure.start):
        if numbered := sentence.follows("numbered", figure.start):
            return numbered.start >= label.start
        is_chinese_word = not label.phrase.isascii() and len(label.phrase) == 1
        return not is_chinese_word or _is_bound(label, figure)
    return figure.value <= _LARGEST_MODEL and bool(sentence.follows("small_labels", figure.start))


def _is_bound(label: Found, figure: Figure) -> bool:
    """周五 is a day, but 每周500 is a price."""
    return label.end == figure.start and (label.phrase in "第满" or figure.value <= _FEW)


def _is_name(sentence: Sentence, index: int) -> bool:
    figure, following = sentence.figures[index], sentence.figure(index + 1)
    if _IDENTIFIER.fullmatch(figure.written) or is_labelled(sentence, figure):
        return True
    if figure.in_digits and figure.written[-1] in "kwmb":
        return figure.written[-1] in "mb" or bool(sentence.precedes("specified", figure.end))
    if not (following and figure.is_whole and sentence.follows("numbered", figure.start)):
        return False
    if following.start - figure.end > _NEAR or sentence.has_unit(following.end):
        return False
    between = _WORD.findall(sentence.text, figure.end, following.start)
    if sentence.noun_after(following.end) or "and" in between or between[-1:] == ["for"]:
        return False
    return all(word in words("function_words") or word in words("paying") for word in between)


def _is_multiplier(sentence: Sentence, index: int) -> bool:
    """The count in "x3", "3 x 4.50", "18*2" or "3 @ 14"."""
    figure, following = sentence.figures[index], sentence.figure(index + 1)
    if not figure.is_whole:
        return False
    if following and is_product(sentence, figure.end, following.start):
        is_price_next = not following.is_whole or sentence.text[following.start - 1] not in " x×*"
        return is_price_next or figure.value <= following.value
    if not _TIMES_BEFORE.search(sentence.text, max(0, figure.start - 2), figure.start):
        return False
    previous = sentence.figures[index - 1] if index else None
    if previous and is_product(sentence, previous.end, figure.start):
        return not previous.is_whole or figure.value < previous.value
    return figure.value < 100


def is_product(sentence: Sentence, start: int, end: int) -> bool:
    return _TIMES_BETWEEN.fullmatch(sentence.text, start, end) is not None


def _is_joined_to_a_word(sentence: Sentence, figure: Figure) -> bool:
    """As in "ps5", "3rd" and "two-factor", but not "lunch35" or "18x2"."""
    text = sentence.text
    if _HYPHENATED.match(text, figure.end) and figure.value < _FEW:
        return True
    if not figure.in_digits:
        return False
    if _LETTER.match(text, figure.end) and not text.startswith(("x", "aa", "ea"), figure.end):
        return True
    letters = _LETTERS_BEFORE.search(text, max(0, figure.start - 3), figure.start)
    if letters and letters[0] == "v":
        return True
    return bool(
        letters and figure.is_whole and len(letters[0]) < 3 and letters[0] not in ("aa", "x")
    )


def _is_chinese_price(sentence: Sentence, figure: Figure) -> bool:
    """A lone numeral is nearly always part of a word, such as 张三 or 万一."""
    if _MAGNITUDE.match(figure.written):
        return "点" not in figure.written or sentence.ends_clause(figure.end)
    is_introduced = figure.start == 0 or sentence.follows("paying", figure.start) is not None
    return len(figure.written) == 1 and is_introduced and sentence.ends_clause(figure.end)


def _role_among_english_words(sentence: Sentence, index: int) -> Role:
    figure, following = sentence.figures[index], sentence.figure(index + 1)
    if figure.written in ("a", "half a"):
        return Role.NEITHER
    if not figure.is_whole or figure.written.endswith("k"):
        return Role.PRICE
    if figure.value <= _LARGEST_PARTY and sentence.follows("parties", figure.start):
        return Role.COUNT
    is_deal = following and _DEAL.fullmatch(sentence.text, figure.end, following.start)
    if following and is_deal and figure.value < _FEW and figure.value < following.value:
        return Role.PRICE if _ends_a_purchase(sentence, figure) else Role.COUNT
    if noun := sentence.noun_after(figure.end):
        return _role_before_noun(sentence, figure, noun)
    is_pronoun = figure.written == "one" or sentence.text.startswith(" of ", figure.end)
    return Role.NEITHER if is_pronoun and figure.value < _FEW else Role.PRICE


def _role_before_noun(sentence: Sentence, figure: Figure, noun: Found) -> Role:
    """Tells "3 sketchbooks" from "35 lunch" and "45 groceries"."""
    is_got = sentence.follows("getting", figure.start) is not None
    ends_a_purchase = _ends_a_purchase(sentence, figure)
    if figure.value == 1 and not ends_a_purchase:
        return Role.COUNT
    if sentence.precedes("spending", figure.end):
        return Role.PRICE if ends_a_purchase or figure.value >= _FEW else Role.COUNT
    if not _PLURAL.fullmatch(noun.phrase):
        second = sentence.noun_after(noun.end)
        if ends_a_purchase or not (second and _PLURAL.fullmatch(second.phrase)):
            return Role.COUNT if is_got and figure.value < _FEW else Role.PRICE
    if is_got or figure.value < _FEW:
        return Role.COUNT
    return Role.PRICE if ends_a_purchase else Role.COUNT_IF_PRICED


def _ends_a_purchase(sentence: Sentence, figure: Figure) -> bool:
    """As the 4 does in "coffee 4 snacks 12"."""
    return sentence.follows_noun(figure.start) and not sentence.follows("getting", figure.start)
