"""Telling a row that sums up others, and so must not be counted with them.

Its label is not enough, since a shop may be called Total, a grade Average and a person Max.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from retinue_agents.documents.table_values import is_date, read_figure
from retinue_agents.documents.tables import Line
from retinue_agents.language.text import fold
from retinue_agents.tasks.analysis.words import WORDS, is_value

Numbers = Mapping[int, Decimal]
"""By their columns."""

_MARKS = ("total", "like_total", "mean", "statistic", "balance")
_LONGEST_LABEL = 40
_ROUNDING = Decimal("0.05")


class Summaries:
    """Judges each line against `rows`, to which the caller adds those that are no summary."""

    def __init__(self, rows: list[Line]) -> None:
        self._rows = rows
        self._whole, self._group = _Sums(rows, 0), _Sums(rows, 0)

    def takes(self, cells: list[str]) -> bool:
        if found := self._is_summary(cells):
            self._group = _Sums(self._rows, len(self._rows))
        return found

    def _is_summary(self, cells: list[str]) -> bool:
        before = self._rows[-1].cells if self._rows else []
        mark = next(filter(None, map(_mark_of, filter(_may_be_label, cells))), None)
        if mark is None:
            is_unlabelled = not cells[0] and not _labels(cells) and _labels(before) > 0
            return is_unlabelled and self._whole.rows > 1 and self._adds_up(cells)
        if mark in ("mean", "statistic"):
            follows_summary = bool(before) and not self._group.rows and _labels(cells) == 1
            return follows_summary or (mark == "mean" and self._averages(cells))
        if mark == "balance":
            return True
        is_sparse = _labels(cells) == 1 or _labels(cells) < _labels(before)
        has_no_date = not any(map(is_date, cells))
        stands_out = has_no_date and is_sparse and (mark == "total" or any(map(is_date, before)))
        return stands_out or self._adds_up(cells)

    def _adds_up(self, cells: list[str]) -> bool:
        return any(_agree(cells, s.totals(), s.rows) for s in (self._group, self._whole))

    def _averages(self, cells: list[str]) -> bool:
        whole = self._whole
        return _labels(cells) == 1 and whole.rows > 1 and _agree(cells, whole.means(), whole.rows)


class _Sums:
    """Of the rows from `start` on. They are added only on request, as most tables make none."""

    def __init__(self, rows: list[Line], start: int) -> None:
        self._rows, self._start, self._added = rows, start, start
        self._totals: dict[int, Decimal] = defaultdict(Decimal)
        self._counts: Counter[int] = Counter()

    @property
    def rows(self) -> int:
        return len(self._rows) - self._start

    def totals(self) -> Numbers:
        for row in self._rows[self._added :]:
            for column, number in _numbers(row.cells).items():
                self._totals[column] += number
                self._counts[column] += 1
        self._added = len(self._rows)
        return self._totals

    def means(self) -> Numbers:
        return {column: total / self._counts[column] for column, total in self.totals().items()}


def _agree(cells: list[str], expected: Numbers, rows: int) -> bool:
    """Half will do, since prices and years are not added up. Against one row, all must."""
    agreeing = [
        abs(expected.get(column, 0) - number) <= min(_ROUNDING, abs(number) / 100)
        for column, number in _numbers(cells).items()
        if number
    ]
    return any(agreeing) and (2 * sum(agreeing) >= len(agreeing) if rows > 1 else all(agreeing))


def _may_be_label(cell: str) -> bool:
    return 1 < len(cell) < _LONGEST_LABEL and not cell.replace(".", "").isdigit()


@lru_cache(4096)
def _mark_of(cell: str) -> str | None:
    folded = fold(cell)
    return next((mark for mark in _MARKS if WORDS[mark].fullmatch(folded)), None)


def _labels(cells: list[str]) -> int:
    return sum(bool(cell) and (is_date(cell) or not is_value(cell)) for cell in cells)


def _numbers(cells: list[str]) -> Numbers:
    figures = enumerate(read_figure(cell, ".") for cell in cells)
    return {column: figure.value for column, figure in figures if figure}
