"""The features on which the classifier's first stage works."""

import re
from itertools import pairwise

from retinue_agents.language.text import HAN, fold

VERSION = 2
"""Raise it when the features change, so that cached models are trained again."""

_LONGEST_TEXT = 300
_TOKEN = re.compile(f"[{HAN}]|[^\\W\\d_{HAN}]+|0|[$¥€£?:]")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def ngrams(text: str) -> list[str]:
    """Words and Han characters, their pairs, and pieces of words, which survive a typo."""
    plain = _NUMBER.sub("0", fold(text[:_LONGEST_TEXT]).replace("'", ""))
    tokens = _TOKEN.findall(plain)
    found = tokens + [f"{a} {b}" for a, b in pairwise(["^", *tokens, "."])]
    for word in (f"<{token}>" for token in tokens if len(token) > 2):
        found += [f"#{word[i : i + n]}" for n in (3, 4, 5) for i in range(len(word) - n + 1)]
    return list(dict.fromkeys(found))
