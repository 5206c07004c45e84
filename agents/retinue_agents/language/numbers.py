"""Numbers written in digits, Chinese numerals or English words.

The patterns have no capturing groups and no unbounded repeats, so any grammar can embed them.
Chinese numerals are read here because cn2an takes 180 ms to import and rejects 俩, 百万 and 一亿二.
"""

import re
from decimal import Decimal

_LONGEST = 160

_ZH_VARIANTS = str.maketrans(
    "〇幺壹贰貳叁參肆伍陆陸柒捌玖俩仨拾佰仟億", "零一一二二三三四五六六七八九两三十百千亿"
)
_ZH_TENS = str.maketrans({"廿": "二十", "卅": "三十"})
_ZH_DIGITS = str.maketrans("零一二三四五六七八九两", "01234567892")
_ZH_UNITS = {"亿": 10**8, "万": 10**4, "w": 10**4, "千": 1000, "k": 1000, "百": 100, "十": 10}
# 三四 and 两三 are "three or four" and "two or three".
_ZH_ESTIMATE = re.compile("一两|两三|二三|三四|四五|五六|六七|七八|八九")

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_EN_VALUES = {
    **{word: value for value, word in enumerate(f"zero|{_ONES}|{_TEENS}".split("|"))},
    **{word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)},
    "a": 1,
}
EN_SCALES = {
    "hundred": 100,
    **dict.fromkeys(("thousand", "grand", "k"), 1000),
    **dict.fromkeys(("lakh", "lakhs"), 10**5),
    **dict.fromkeys(("million", "mil", "mln", "mn", "m"), 10**6),
    **dict.fromkeys(("crore", "crores"), 10**7),
    **dict.fromkeys(("billion", "bln", "bn"), 10**9),
    "trillion": 10**12,
}
_SCALE = "(?:hundred|thousand|million|billion)(?![a-z])"
_BELOW_100 = f"(?:(?:{_TENS})(?:[ -]?(?:{_ONES}))?|{_TEENS}|{_ONES}|zero)(?![a-z])"

ZH_NUMERAL = "[零〇一二三四五六七八九十百千万亿两俩仨廿卅壹贰貳叁參肆伍陆陸柒捌玖拾佰仟億]{1,24}"
# One number at a time: "twenty five" is one match and "five twenty" is two.
EN_NUMERAL = (
    f"(?<![a-z])(?:{_BELOW_100}|(?:a[ ])?{_SCALE})"
    f"(?:(?:[ -]{_SCALE}|(?<=dred|sand|lion)[ -](?:and[ ])?{_BELOW_100})){{0,12}}"
)

_PLAIN = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
_COMMA_GROUPS = re.compile(r"[1-9][0-9]{0,2}(?:(?:,[0-9]{2})*,[0-9]{3})+(?:\.[0-9]+)?")
_OTHER_GROUPS = re.compile(r"[1-9][0-9]{0,2}(?:[ '][0-9]{3})+(?:\.[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"(?:[0-9]+|[1-9][0-9]{0,2}(?:[. '][0-9]{3})+),[0-9]{1,2}")
_POINT_GROUPS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}")
_EN_TOKEN = re.compile(f"(?:{_TENS})|[a-z]+|[^a-z -]+")


def parse_number(folded: str) -> Decimal | None:
    """The value of text that is one number, such as 1,200, 两百六, 6k5 or "two thousand"."""
    text = folded.strip()
    if not text or len(text) > _LONGEST:
        return None
    for read in (_digits, _chinese, _english):
        if (value := read(text)) is not None:
            return value
    return None


def _digits(text: str) -> Decimal | None:
    if _PLAIN.fullmatch(text):
        return Decimal(text)
    if _COMMA_GROUPS.fullmatch(text) or _OTHER_GROUPS.fullmatch(text):
        return Decimal(re.sub("[, ']", "", text))
    if _DECIMAL_COMMA.fullmatch(text) or _POINT_GROUPS.fullmatch(text):
        return Decimal(re.sub("[. ']", "", text).replace(",", "."))
    return None


def _chinese(text: str) -> Decimal | None:
    text = text.translate(_ZH_VARIANTS).translate(_ZH_TENS)
    if _ZH_ESTIMATE.fullmatch(text):
        return None
    whole, point, fraction = text.translate(_ZH_DIGITS).partition("点")
    value = _by_units(whole, below=None)
    if not point or value is None:
        return value
    digits = fraction.rstrip("万亿")
    scale = _by_units("1" + fraction[len(digits) :], below=None)
    if scale is None or not (digits.isascii() and digits.isdigit()):
        return None
    return (value + Decimal(f".{digits}")) * scale


def _by_units(text: str, below: int | None) -> Decimal | None:
    """Split at the largest unit: what precedes it multiplies it, and what follows is added."""
    unit = next((unit for unit in _ZH_UNITS if unit in text), None)
    if unit is None:
        return _digits(text)
    size = _ZH_UNITS[unit]
    if below is not None and size >= below:
        return None
    head, _, tail = (part.strip() for part in text.partition(unit))
    implies_one = not unit.isascii() and head == ("0" if below and head else "")  # 十二, 一千零十
    times = Decimal(1) if implies_one else _by_units(head, size)
    rest = _by_units(tail, size) if tail else Decimal(0)
    if times is None or rest is None or rest >= size or (size == 10 and times > 9):
        return None
    if len(tail) == 1 and tail.isdigit():  # 两百六 leaves out the next unit down.
        rest *= size // 10
    return times * size + rest


def _english(text: str) -> Decimal | None:
    whole, point, fraction = text.partition(" point ")
    words = [word for word in _EN_TOKEN.findall(whole) if word != "and"]
    if not point:
        return None if words == ["a"] else _by_scales(words)
    rest = fraction.split()
    scale = EN_SCALES[rest.pop()] if rest[-1] in EN_SCALES else 1
    value, digits = _by_scales(words), _decimal_digits(rest)
    return None if value is None or not digits else (value + Decimal(f".{digits}")) * scale


def _decimal_digits(words: list[str]) -> str:
    """Either "two five" or "twenty-five"."""
    values = [0 if word == "oh" else _EN_VALUES.get(word, 10) for word in words]
    if all(value < 10 for value in values):
        return "".join(map(str, values))
    value = _by_scales(_EN_TOKEN.findall(" ".join(words)))
    return str(value) if value and str(value).isdigit() else ""


def _by_scales(words: list[str]) -> Decimal | None:
    scales = [EN_SCALES.get(word, 0) for word in words]
    if not any(scales):
        return _below_100(words)
    size = max(scales)
    at = scales.index(size)
    head, tail = words[:at], words[at + 1 :]
    if not head and not re.fullmatch(_SCALE, words[at]):
        return None
    times = _by_scales(head) if head else Decimal(1)
    rest = _by_scales(tail) if tail else Decimal(0)
    return None if times is None or rest is None or rest >= size else times * size + rest


def _below_100(words: list[str]) -> Decimal | None:
    match words:
        case [word]:
            return Decimal(_EN_VALUES[word]) if word in _EN_VALUES else _digits(word)
        case [tens, ones] if _EN_VALUES.get(tens, 0) >= 20 and ones in _ONES.split("|"):
            return Decimal(_EN_VALUES[tens] + _EN_VALUES[ones])
    return None
