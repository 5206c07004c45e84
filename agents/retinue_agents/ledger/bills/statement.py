"""What every kind of bill is first turned into: its rows as text, by the role of each column."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, lru_cache

from retinue_agents.kit import Context, RefusalError
from retinue_agents.language.data import word_list
from retinue_agents.language.patterns import Patterns
from retinue_agents.language.text import fold

SAMPLE = 300
"""The rows that are enough to tell how a bill is written."""
SIGNS = {"+": 1, "-": -1}
MONEY_ROLES = ("amount", "debit", "credit")
LONGEST_QUOTE = 40

_NOT_A_LETTER = re.compile(r"[\W_]")
_ONE_SCRIPT = re.compile("[a-z]+|[^a-z]+")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@dataclass
class Statement:
    layout: str
    """The same for all files that one bank writes in one way."""
    lines: list[int] = field(default_factory=list)
    columns: dict[str, list[str]] = field(default_factory=dict)
    """A cell for each line. The roles are those of `words/bills.yaml`, or of our own export."""
    surroundings: str = ""
    """The titles and the headings, folded."""
    amount_heading: str = ""
    other_dates: list[str] = field(default_factory=list)
    """Cells that may show in which order the file writes its dates."""
    is_signed: bool = False
    """The format itself says that negative amounts are money going out."""
    is_spending_positive: bool = False
    is_card: bool = False
    is_own: bool = False
    """Retinue exported it."""

    @property
    def is_wallet(self) -> bool:
        """A Chinese wallet says itself which rows are neither in nor out."""
        return "收/支" in self.surroundings

    @cached_property
    def wordings(self) -> list[str]:
        """What each row says of itself, folded."""
        rows = zip(*map(self.cells, ("payee", "note", "type")), strict=True)
        return [fold(" ".join(filter(None, cells))) for cells in rows]

    def example(self, at: int, amount: Decimal) -> str:
        """A row, as a question quotes it."""
        words = self.cells("payee")[at] or self.cells("note")[at]
        return f"{words[:LONGEST_QUOTE]} {self.cells('amount')[at] or abs(amount)}".strip()

    def cells(self, role: str) -> list[str]:
        return self.columns.get(role) or [""] * len(self.lines)

    def add(self, line: int, **cells: str) -> None:
        """Every row must have the same roles."""
        self.lines.append(line)
        for role, cell in cells.items():
            self.columns.setdefault(role, []).append(cell)


@cache
def terms() -> Patterns:
    return Patterns(word_list("bills")["terms"])


def says(term: str, folded: str) -> bool:
    return bool(folded) and _pattern(term).search(folded) is not None


@cache
def _pattern(term: str) -> re.Pattern[str]:
    return terms()[term]


@lru_cache(1024)
def bare(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    unaccented = unicodedata.normalize("NFKD", text.lower()).translate(_ACCENTS)
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFC", unaccented))


@lru_cache(1024)
def direction_of(cell: str) -> int | None:
    """-1 for out, 1 for in, and 0 for what is said to be neither."""
    if cell in SIGNS:
        return SIGNS[cell]
    # A bilingual bank says it twice: 借 Dr.
    ways = {_directions().get(word) for word in _ONE_SCRIPT.findall(bare(cell))}
    return _directions().get(bare(cell), ways.pop() if len(ways) == 1 else None)


@cache
def _directions() -> dict[str, int]:
    ways = {"out": -1, "in": 1, "neither": 0}
    return {word: way for name, way in ways.items() for word in word_list("bills")[name].split()}


def refusal(problem: str, context: Context, **values: object) -> RefusalError:
    return RefusalError(context.say(f"bill.{problem}", **values) + context.say("bill.unchanged"))


def bad_cell(problem: str, line: int, cell: str, context: Context) -> RefusalError:
    return refusal(problem, context, line=line, cell=cell[:LONGEST_QUOTE])
