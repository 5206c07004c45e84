"""What a note is called: its title, and the name of its file."""

import re
from collections.abc import Callable
from itertools import chain, count

_TITLE_LENGTH = 60
_STEM_BYTES = 48
_WORD = re.compile(r"[^\W_]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\w")


def shortened(text: str, length: int) -> str:
    """On one line."""
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[: length - 1].rstrip()}…"


def title_of(text: str) -> str:
    first_line = text.strip().partition("\n")[0]
    return shortened(re.sub(r"^#+\s+", "", first_line), _TITLE_LENGTH)


def file_name(text: str, is_taken: Callable[[str], bool]) -> str:
    """The first words, in a form that any file system takes, whether or not it tells case apart."""
    stem = _first_words(title_of(text).lower()) or "note"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += " note"
    names = chain([f"{stem}.md"], (f"{stem} ({number}).md" for number in count(2)))
    return next(name for name in names if not is_taken(name))


def _first_words(title: str) -> str:
    words = " ".join(_WORD.findall(title.replace("'", "")))
    start = words.encode()[:_STEM_BYTES].decode(errors="ignore")
    cuts_a_word = words[len(start) : len(start) + 1].encode().isalnum()
    return (start.rsplit(" ", 1)[0] if cuts_a_word else start).strip()
