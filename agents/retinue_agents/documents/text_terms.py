"""The terms by which FTS5 knows a text. Its own tokenizers cannot find a Chinese word."""

import re
from functools import cache

from retinue_agents.language.data import word_list
from retinue_agents.language.text import HAN, fold

_MOST_QUERY_TERMS = 64
_RUN = re.compile(f"([{HAN}]+)|([^\\W_{HAN}]+)")


def indexed_terms(text: str) -> str:
    """Words, and each Han character with the one after it, if there is one."""
    return " ".join(
        word or " ".join(_pairs(han, len(han))) for han, word in _RUN.findall(fold(text))
    )


def words_of(text: str) -> list[str]:
    """Words and pairs of Han characters, without the filler unless there is nothing else."""
    folded = fold(text)
    return _words(_filler().sub(" ", folded)) or _words(folded)


def query_terms(query: str) -> list[str]:
    """FTS5 phrases of letters and digits only, so nothing in a query can act as syntax."""
    words = list(dict.fromkeys(words_of(query)))[:_MOST_QUERY_TERMS]
    return [f'"{word}"*' if re.fullmatch(f"[{HAN}]", word) else f'"{word}"' for word in words]


def _words(folded: str) -> list[str]:
    runs = _RUN.findall(folded)
    return [each for han, word in runs for each in _pairs(han, len(han) - 1) or [han or word]]


def _pairs(han: str, count: int) -> list[str]:
    return [han[i : i + 2] for i in range(count)]


@cache
def _filler() -> re.Pattern[str]:
    words = word_list("search")
    english, chinese = ("|".join(words[language].split()) for language in ("en", "zh"))
    return re.compile(rf"(?<![^\W{HAN}])(?:{english})(?![^\W{HAN}])|{chinese}")
