"""The name of a new note's file."""

import re
from collections.abc import Callable

from retinue_agents.documents.text_outline import outline_of
from retinue_agents.documents.text_shelf import free_name

_STEM_BYTES = 48
_WORD = re.compile(r"[^\W_]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\w")


def file_name(text: str, is_taken: Callable[[str], bool]) -> str:
    """The first words, in a form that any file system takes, whether or not it tells case apart."""
    stem = _first_words(outline_of(text).title.lower()) or "note"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += " note"
    return free_name(f"{stem}.md", is_taken)


def _first_words(title: str) -> str:
    words = " ".join(_WORD.findall(title.replace("'", "")))
    start = words.encode()[:_STEM_BYTES].decode(errors="ignore")
    cuts_a_word = words[len(start) : len(start) + 1].encode().isalnum()
    return (start.rsplit(" ", 1)[0] if cuts_a_word else start).strip()
