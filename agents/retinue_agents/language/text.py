"""Positions in a sentence, and the folded form in which every reader sees it."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["zh", "en"]

HAN = "\u3400-\u9fff"
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[a-z]{2,}")
_PATH_OR_ADDRESS = re.compile(r"(?<![a-z\d])(?:~?/|[a-z]:\\|https?://)[^\s,。]+")
_EDGE_PUNCTUATION = " \t\r\n,.;:!?~-，。；：！？、～…—"
_GAP = "\0"

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_VARIANTS = str.maketrans("\u3000\xa0￥￡‘’“”–—〜İ", "  ¥£''\"\"--~i")
_TRADITIONAL = str.maketrans(
    "點鐘時週禮號後兩萬塊錢圓幣個這現會議記筆幫買費飯車開刪銷報麼嗎沒",
    "点钟时周礼号后两万块钱圆币个这现会议记笔帮买费饭车开删销报么吗没",
)
_FOLDING = _FULL_WIDTH | _VARIANTS | _TRADITIONAL


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def fold(text: str) -> str:
    """Lower case and half width. The length is kept, so a span fits both forms."""
    return text.translate(_FOLDING).lower()


def language_of(text: str, default: Language) -> Language:
    """One Han character outweighs a Latin word: Chinese borrows far more than English does."""
    words = _PATH_OR_ADDRESS.sub(" ", fold(text))
    han, latin = len(_HAN_CHARACTER.findall(words)), len(_LATIN_WORD.findall(words))
    if not han and not latin:
        return default
    return "zh" if han >= latin else "en"


def without(text: str, spans: Iterable[Span]) -> str:
    """What is left of `text` when the spans are cut out, with tidy joins and edges."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = _GAP * (end - start)
    joined = ""
    for part in "".join(characters).split(_GAP):
        if part := part.strip():
            touches_han = _HAN_CHARACTER.search(joined[-1:] + part[0])
            joined += part if touches_han or part[0] in _EDGE_PUNCTUATION else f" {part}"
    return joined.strip(_EDGE_PUNCTUATION)
