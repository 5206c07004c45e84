"""The numbers of a sentence, before anything is known of their meaning."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from retinue_agents.language.data import word_list
from retinue_agents.language.money.word_lists import Found, listed, words
from retinue_agents.language.numbers import EN_NUMERAL, EN_SCALES, ZH_NUMERAL, parse_number
from retinue_agents.language.text import HAN, Span, fold

HIDDEN = "\0"
_TOO_LARGE = 10**15

# Folding would turn the comma of 午饭35，100充话费 into a thousands separator.
_CLAUSE_COMMA = re.compile("(?<![０-９])，(?!000)")
_LIST_NUMBER = re.compile(r"(?<![0-9a-z.$])[1-9](?=[.)、] ?[^\d\s])")
_NEVER_MONEY = r"""
    (?<![0-9.,])(?:
        [0-9]{1,4}(?:\.[0-9]{1,2}){2,3}(?![0-9])               # 2027.3.10
      | \+[0-9]{1,3}(?:[ -][0-9]{2,4}){3,4} | \([0-9]{3}\)[ ]?[0-9]{3}[ -][0-9]{4}
      | [0-9]{3}[ .][0-9]{3,4}[ .][0-9]{4}                     # phone numbers
      | (?!(?<=[0-9][ ])[13]/[24](?![0-9/]))                   # but not the fraction of 3 1/2
        [0-9]{1,12}(?:[-~/:][0-9]{1,12}){1,5}                  # dates, times, ranges and 7-11
      | [0-9]{1,2}[到至][0-9]{1,2}(?![0-9.])
      | (?:^|(?<=[在去 ;,]))(?:618|711|1688)(?=[预大活买囤购下抢便的上])
    )
  | 满[0-9]{1,5}减[0-9]{1,5} | 几[十百千万]{1,2}
  | (?<![a-z])(?:in|since|of)[ ](?:19[5-9]|20[0-4])[1-9](?![0-9]|[.,][0-9])
"""
_DIGITS = rf"""
    [0-9]{{1,3}}(?:[. ][0-9]{{3}}){{1,4}},[0-9]{{1,2}}(?![0-9])      # 1.234,56
  | [0-9]{{1,3}}(?:\.[0-9]{{3}}){{2,4}}(?![0-9])                     # 1.250.000
  | [0-9]{{1,3}}(?:[ ]000){{1,4}}(?![0-9])
  | [0-9]{{1,3}}(?:(?:,[0-9]{{2}}){{0,4}}[,'][0-9]{{3}}(?![0-9])){{1,4}}(?:\.[0-9]+)?
  | [0-9]++(?:\.[0-9]+|,[0-9]{{1,2}}(?![0-9{HAN}]|,[0-9]))?
  | (?<![a-z0-9.{HAN}])\.[0-9]+
"""
_SPACED_SCALES = "|".join(scale for scale in EN_SCALES if scale != "m")
_WORDED = {
    "a": "1",
    "半": "0.5",
    "half a": "0.5",
    "a quarter": "0.25",
    "a quarter of a": "0.25",
    "three quarters of a": "0.75",
    "a couple": "2",
    "a couple of": "2",
}
_FIGURE = rf"""
    (?<![a-z])(?:{"|".join(re.escape(words) for words in _WORDED if " " in words)})
        (?=[ ](?:hundred|thousand|grand|[mb]illion)(?![a-z]))
  | (?<![{HAN}](?<![了花付]))半(?=块钱|元)
  | (?:(?:{_DIGITS})(?:
        (?:[ ]?[十百千万亿](?:[0-9]{{1,4}}(?![0-9.])|{ZH_NUMERAL})?){{1,4}}
      | [kw][0-9](?![0-9a-z]) | [wmb](?![a-z/])
    )?)
  | (?:{ZH_NUMERAL}(?:点[零一二三四五六七八九]{{1,3}}[万亿]?(?![十刻分]))?)
  | (?:{EN_NUMERAL}(?:[ ]point(?:[ ](?:oh|{EN_NUMERAL})){{1,3}})?)
  | (?<![a-z])(?:(?:half[ ])?a)(?=[ ](?:
        dollar|buck|quid|euro|pound|cent|penny|nickel|dime|fiver|tenner|grand|lakh|million
    )(?![a-z]))
"""
_FRACTIONS = {
    " and a half": "0.5",
    " and a quarter": "0.25",
    " 1/2": "0.5",
    " 1/4": "0.25",
    " 3/4": "0.75",
}
_SCALE = re.compile(
    rf"(?P<part>{'|'.join(_FRACTIONS)})?(?:[ -]?(?P<scale>{_SPACED_SCALES})(?![a-z]))?"
)
_OH = re.compile(" oh? ")


class Figure(NamedTuple):
    value: Decimal
    start: int
    end: int
    written: str

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def in_digits(self) -> bool:
        return self.written[0] in ".0123456789"

    @property
    def is_whole(self) -> bool:
        """It could be a count or a name, which 12.00 and 1,200 could not."""
        return self.value % 1 == 0 and "." not in self.written and "," not in self.written


def readable(raw: str, skip: tuple[Span, ...]) -> str:
    """The folded sentence, with whatever cannot hold an amount hidden."""
    characters = list(fold(_CLAUSE_COMMA.sub(";", raw)))
    for start, end in (*skip, *_list_numbers(raw)):
        characters[start:end] = HIDDEN * len(characters[start:end])
    return _never_money().sub(lambda match: HIDDEN * len(match[0]), "".join(characters))


def _list_numbers(raw: str) -> list[Span]:
    """Those of "1. lunch 12 2. taxi 20", which count up from the clause's start."""
    items: list[re.Match[str]] = []
    for match in _LIST_NUMBER.finditer(fold(raw)):
        if int(match[0]) == int(items[-1][0]) + 1 if items else not match.start():
            items.append(match)
    return [Span(*item.span()) for item in items]


def find_figures(text: str) -> list[Figure]:
    figures: list[Figure] = []
    position = 0
    while match := _figure().search(text, position):
        end = _without_count(text, match.start(), match.end())
        figure = _scaled(text, match.start(), end)
        position = figure.end if figure else end
        if figure and figure.value < _TOO_LARGE:
            if figures and (price := _spoken_price(text, figures[-1], figure)):
                figures[-1] = price
            else:
                figures.append(figure)
    return figures


def unit_after(text: str, position: int, name: str) -> Found | None:
    """A word of that list, unless it only begins a longer one, as 晚 begins 晚饭."""
    found = words(name).after(text, position)
    return None if not found or is_lookalike(text, found) else found


def is_lookalike(text: str, found: Found) -> bool:
    longer = words("lookalikes").after(text, found.start)
    return longer is not None and longer.end > found.end


def _without_count(text: str, start: int, end: int) -> int:
    """Where the number ends in 三十五一斤 or 两百两个人, whose last numeral begins a count."""
    if end - start < 2 or text[end - 1] not in "一两" or text[end - 2] in "十零":
        return end
    is_count = unit_after(text, end, "measures") or text.startswith(("年", "月", "天"), end)
    return end - 1 if is_count or text[end - 2] in "一二三四五六七八九" else end


def _scaled(text: str, start: int, end: int) -> Figure | None:
    written = text[start:end]
    if written in _WORDED:
        value: Decimal | None = Decimal(_WORDED[written])
    else:
        value = parse_number(written + "n" if written[-1] == "b" else written)
    if value is None:
        return None
    if more := _SCALE.match(text, end):
        value += Decimal(_FRACTIONS.get(more["part"], 0))
        value *= EN_SCALES.get(more["scale"], 1)
        end = more.end()
    return Figure(value, start, end, text[start:end])


def _spoken_price(text: str, whole: Figure, cents: Figure) -> Figure | None:
    """Two numbers that are one price: "twelve fifty" or "nine oh five"."""
    if not all(part.written[0].islower() and part.is_whole for part in (whole, cents)):
        return None
    gap = text[whole.end : cents.start]
    fits = _OH.fullmatch(gap) if cents.value < 10 else gap in (" ", "-") and cents.value < 100
    if not fits or whole.value >= 100:
        return None
    value = whole.value + cents.value.scaleb(-2)
    return Figure(value, whole.start, cents.end, text[whole.start : cents.end])


@cache
def _figure() -> re.Pattern[str]:
    return re.compile(_FIGURE, re.VERBOSE)


@cache
def _never_money() -> re.Pattern[str]:
    idioms = sorted(listed(word_list("money")["idioms"]), key=len, reverse=True)
    chinese = "|".join(re.escape(idiom) for idiom in idioms if not idiom[0].isascii())
    others = "|".join(re.escape(idiom) for idiom in idioms if idiom[0].isascii())
    return re.compile(f"{chinese}|(?<![a-z0-9.$])(?:{others})(?![0-9])|{_NEVER_MONEY}", re.VERBOSE)
