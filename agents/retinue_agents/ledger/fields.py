"""The types of the tools' arguments."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

LONGEST_NOTE = 2000
LONGEST_NAME = 200


def _single_words(tags: list[str]) -> list[str]:
    words = (word.lstrip("#") for tag in tags for word in tag.split())
    return list(dict.fromkeys(filter(None, words)))


Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NOTE)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]
Tags = Annotated[list[Name], Field(max_length=30), AfterValidator(_single_words)]
FilePath = Annotated[Path, AfterValidator(Path.expanduser)]
