"""What the words in a table say of its cells and columns."""

import re
from pathlib import Path

from retinue_agents.documents.table_values import is_date, is_number
from retinue_agents.language.data import read_yaml
from retinue_agents.language.patterns import Patterns
from retinue_agents.language.text import fold

WORDS = Patterns(read_yaml(Path(__file__).with_name("words.yaml")))

_BETWEEN_WORDS = re.compile(r"_|(?<=[a-z])(?=[A-Z])")


def is_missing(cell: str) -> bool:
    return len(cell) < 10 and WORDS["missing"].fullmatch(cell.lower()) is not None


def is_value(cell: str) -> bool:
    """A date or a number. Q1 is a name, though it looks like a number with a unit."""
    return is_date(cell) or (is_number(cell) and not cell[0].isalpha())


def is_called(column: str, *roles: str) -> bool:
    """Whether a column's name fits one of the patterns `<role>_column`."""
    name = fold(_BETWEEN_WORDS.sub(" ", column))
    return any(WORDS[f"{role}_column"].search(name) for role in roles)
