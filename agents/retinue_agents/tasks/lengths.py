"""Fitting text into a model's context, by a guess at its tokens that errs on the high side."""

from bisect import bisect_right
from itertools import accumulate

_LETTER = 0.25
"""Of a Latin word. A digit, a sign or a Han character is a token by itself."""


def _running_tokens(text: str) -> list[float]:
    return list(
        accumulate(_LETTER if c.isascii() and (c.isalpha() or c == " ") else 1 for c in text)
    )


def _opening(text: str, tokens: float) -> str:
    return text[: bisect_right(_running_tokens(text[: int(tokens / _LETTER)]), tokens)]


def shortened(text: str, tokens: int) -> str:
    """Both ends are kept: the cause of an error comes last."""
    if _opening(text, tokens) == text:
        return text
    return f"{_opening(text, tokens * 0.6)}\n[…]\n{_opening(text[::-1], tokens * 0.4)[::-1]}"


def in_parts(text: str, tokens: int) -> list[str]:
    parts, start = [], 0
    while start < len(text):
        parts.append(_opening(text[start : start + int(tokens / _LETTER)], tokens))
        start += len(parts[-1])
    return parts
