"""The types of the tools' arguments."""

from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

LONGEST_NOTE = 2000
LONGEST_NAME = 200


def _spelled_out(value: object) -> object:
    """Left to itself, pydantic takes a number for seconds since 1970."""
    if isinstance(value, date) or (isinstance(value, str) and value[4:5] == "-"):
        return value
    raise ValueError("give the day as YYYY-MM-DD")


def _single_words(tags: list[str]) -> list[str]:
    words = (word.lstrip("#") for tag in tags for word in tag.split())
    return list(dict.fromkeys(filter(None, words)))


Day = Annotated[date, BeforeValidator(_spelled_out)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NOTE)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]
Tags = Annotated[list[Name], Field(max_length=30), AfterValidator(_single_words)]
FilePath = Annotated[Path, AfterValidator(Path.expanduser)]
