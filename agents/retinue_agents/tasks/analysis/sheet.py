"""A table once it is read: typed columns, and what had to be cleaned to get them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from retinue_agents.tasks.record import Data

_LINES_NAMED = 5
_LONGEST_EXAMPLE = 40


class Cleaning(Data):
    what: str
    """Names the phrase `cleaned.<what>`."""
    column: str = ""
    lines: list[int]
    """The first few."""
    count: int = 0
    example: str = ""


@dataclass
class Column:
    name: str
    kind: Literal["number", "date", "text"]
    values: list[Any]
    """None where a cell is empty, or could not be read."""
    units: list[str] = field(default_factory=list)
    """Row by row, if they differ: such numbers must not be added together."""
    is_named: bool = True


@dataclass
class Sheet:
    name: str
    lines: list[int]
    columns: list[Column] = field(default_factory=list)
    cleaned: list[Cleaning] = field(default_factory=list)

    @property
    def rows(self) -> int:
        return len(self.lines)

    def note(self, what: str, lines: Sequence[int], column: str = "", example: str = "") -> None:
        if lines:
            cleaning = Cleaning(
                what=what,
                column=column,
                lines=list(lines[:_LINES_NAMED]),
                count=len(lines),
                example=example[:_LONGEST_EXAMPLE],
            )
            self.cleaned.append(cleaning)
