"""The word lists of all languages, merged into one table."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from retinue_agents.language.data import word_list
from retinue_agents.language.numbers import ZH_NUMERAL
from retinue_agents.language.text import Span
from retinue_agents.language.time.clocks import DayPart

Tags = dict[str, Any]
"""The symbols that a word may be, each with its value."""

_LISTS = ("time", "time_en", "time_zh")
_PART_SYMBOLS = ("Part", "Parts", "BriefPart")
# A whole number that is neither the minutes of 14:30 nor the 五 of 周五.
_ANY_NUMBER = (
    r"(?:(?<![0-9:])[0-9]{1,9}(?:\.[0-9]{1,4})?(?![0-9])"
    f"|(?<![周期拜零一二三四五六七八九十]){ZH_NUMERAL})"
)
_HIDDEN = "\0"
_REACH = 24


@dataclass(frozen=True)
class Vocabulary:
    words: dict[str, Tags]
    shorthands: dict[str, str]
    holidays: frozenset[str]
    holiday_things: re.Pattern[str]
    before_holiday_in_title: re.Pattern[str]
    beginnings: frozenset[str]
    """Every prefix of every word, so that a search for the longest one knows when to stop."""
    slips: dict[str, str]
    not_time: re.Pattern[str]

    def hide_lookalikes(self, folded: str) -> str:
        return self.not_time.sub(lambda match: _HIDDEN * len(match[0]), folded)

    def names_a_thing(self, text: str, holiday: Span) -> bool:
        """As in 中秋礼盒, and in 周四下午4点双12启动会, which has its day already."""
        before = text[max(0, holiday.start - _REACH) : holiday.start]
        runs_on = text[holiday.end : holiday.end + 1].isalpha()
        is_in_title = runs_on and self.before_holiday_in_title.search(before)
        return bool(is_in_title or self.holiday_things.match(text, holiday.end))

    def respell(self, word: str) -> Tags:
        """The tags of a long word of time that was typed with one slip."""
        if not 6 <= len(word) <= 10:
            return {}
        meant = (self.slips[slip] for slip in _slips(word) if slip in self.slips)
        return next((self.words[right] for right in meant if right[0] == word[0]), {})


@cache
def vocabulary() -> Vocabulary:
    words = _words()
    holidays = _meanings("holidays")
    shorthands = _meanings("shorthands") | holidays
    misspelt = [word for words in _sections("often_misspelt") for word in words]
    lookalikes = [pattern for patterns in _sections("not_time") for pattern in patterns]
    return Vocabulary(
        words=words,
        shorthands=shorthands,
        holidays=frozenset(holidays),
        holiday_things=re.compile("|".join(_sections("holiday_things"))),
        before_holiday_in_title=re.compile("|".join(_sections("before_holiday_in_title"))),
        beginnings=frozenset(
            word[: end + 1] for word in (*words, *shorthands) for end in range(len(word))
        ),
        slips={slip: word for word in misspelt for slip in _slips(word)},
        not_time=re.compile("|".join(lookalikes).replace("<N>", _ANY_NUMBER)),
    )


def day_part(name: str) -> DayPart:
    return DayPart(*word_list("time")["parts"][name])


def hinted_part(folded: str) -> DayPart | None:
    """The part of the day that a word such as "dinner" or 起床 points to."""
    return next((day_part(m.lastgroup) for m in _hints().finditer(folded) if m.lastgroup), None)


@cache
def _hints() -> re.Pattern[str]:
    patterns: dict[str, list[str]] = defaultdict(list)
    for hints in _sections("hints"):
        for part, pattern in hints.items():
            patterns[part].append(pattern)
    groups = [f"(?P<{part}>{'|'.join(options)})" for part, options in patterns.items()]
    return re.compile("|".join([*_sections("not_hints"), *groups]))


def _sections(name: str) -> list[Any]:
    return [word_list(file)[name] for file in _LISTS if name in word_list(file)]


def _words() -> dict[str, Tags]:
    table: dict[str, Tags] = defaultdict(dict)
    for marks in _sections("marks"):
        for symbol, words in marks.items():
            for word in words:
                table[word][symbol] = True
    for symbol, values in (pair for section in _sections("values") for pair in section.items()):
        for value, words in values.items():
            for word in words:
                table[word][symbol] = day_part(value) if symbol in _PART_SYMBOLS else value
    return dict(table)


def _meanings(section: str) -> dict[str, str]:
    return {
        word: meaning
        for meanings in _sections(section)
        for meaning, words in meanings.items()
        for word in words
    }


def _slips(word: str) -> list[str]:
    """Two words are one slip apart when dropping at most one letter from each makes them equal."""
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]
