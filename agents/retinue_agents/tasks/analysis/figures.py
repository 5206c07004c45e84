"""Totals, trend and outliers."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from retinue_agents.kit import Context, RefusalError
from retinue_agents.language.text import fold
from retinue_agents.tasks.analysis.columns import Cleaning, Column, Sheet, read_sheets
from retinue_agents.tasks.record import Data
from retinue_agents.tasks.terms import TERMS

_FENCE = Decimal("1.5")
_FEWEST_FOR_OUTLIERS = 5
_OUTLIERS_LISTED = 5
_MOST_GROUPS = 30
_MOST_BREAKDOWNS = 2
_MOST_UNITS = 4
_MOST_FILLED_MONTHS = 120


class Outlier(Data):
    line: int
    label: str
    value: Decimal


class Measure(Data):
    name: str
    count: int
    total: Decimal | None
    """None for a column of labels, such as years."""
    mean: Decimal
    median: Decimal
    deviation: float | None
    least: Decimal
    most: Decimal
    outlier_count: int = 0
    outliers: list[Outlier] = Field(default_factory=list)


class Bucket(Data):
    label: str
    count: int
    total: Decimal


class Grouping(Data):
    by: str
    measure: str
    """Empty when rows are counted."""
    adds_up: bool
    """Its total says more than its mean, as for sales and unlike for temperatures."""
    buckets: list[Bucket]
    monthly: bool = False


class Figures(Data):
    sheet: str
    rows: int
    columns: int
    cleaned: list[Cleaning]
    measures: list[Measure]
    trends: list[Grouping]
    breakdowns: list[Grouping]


class Analysis(Data):
    file: str
    sheets: list[Figures] = Field(default_factory=list)
    problem: str = ""


class _Series(NamedTuple):
    """A column's numbers in one unit, by their rows."""

    name: str
    numbers: dict[int, Decimal]


def analyse(path: Path, context: Context) -> Analysis:
    sheets = read_sheets(path, context.language, month_first=context.settings.month_first)
    if not sheets:
        raise RefusalError(context.say("table.no_rows", file=path.name))
    return Analysis(file=path.name, sheets=[_figures(sheet) for sheet in sheets])


def _figures(sheet: Sheet) -> Figures:
    numeric = [c for c in sheet.columns if c.kind == "number" and not _numbers_the_rows(c)]
    quantities = [column for column in numeric if not _is_called(column.name, "label_column")]
    main = min(quantities, key=_importance, default=None)
    counted = [_Series("", dict.fromkeys(range(sheet.rows), Decimal(1)))]
    mains = _series_of(main)[:_MOST_UNITS] if main else counted
    return Figures(
        sheet=sheet.name,
        rows=sheet.rows,
        columns=len(sheet.columns),
        cleaned=sheet.cleaned,
        measures=[
            _measure(sheet, series, is_quantity=any(column is each for each in quantities))
            for column in numeric
            for series in _series_of(column)
        ],
        trends=[trend for series in mains for trend in _trend(sheet, series)],
        breakdowns=[
            _grouping(column.name, series, column.values)
            for column in _categories(sheet)
            for series in mains
        ],
    )


def _is_called(name: str, term: str) -> bool:
    return TERMS[term].search(fold(name).replace("_", " ")) is not None


def _importance(column: Column) -> int:
    kinds = ("money_column", "count_column", "level_column")
    return next((n for n, term in enumerate(kinds) if _is_called(column.name, term)), len(kinds))


def _numbers_the_rows(column: Column) -> bool:
    first = column.values[0]
    counts_up = first in (0, 1) and all(v == first + n for n, v in enumerate(column.values))
    return counts_up and not column.is_named


def _series_of(column: Column) -> list[_Series]:
    by_unit: dict[str, dict[int, Decimal]] = defaultdict(dict)
    for row, value in enumerate(column.values):
        if value is not None:
            by_unit[column.units[row] if column.units else ""][row] = value
    return [
        _Series(f"{column.name} ({unit})" if unit else column.name, numbers)
        for unit, numbers in sorted(by_unit.items(), key=lambda entry: -len(entry[1]))
    ]


def _measure(sheet: Sheet, series: _Series, *, is_quantity: bool) -> Measure:
    ordered = sorted(series.numbers.values())
    total = sum(ordered, Decimal())
    measure = Measure(
        name=series.name,
        count=len(ordered),
        total=total if is_quantity else None,
        mean=total / len(ordered),
        median=statistics.median(ordered),
        deviation=statistics.stdev(map(float, ordered)) if len(ordered) > 1 else None,
        least=ordered[0],
        most=ordered[-1],
    )
    if is_quantity and len(ordered) >= _FEWEST_FOR_OUTLIERS:
        low, _, high = statistics.quantiles(ordered, method="inclusive")
        low, high = low - _FENCE * (high - low), high + _FENCE * (high - low)
        beyond = [(row, value) for row, value in series.numbers.items() if not low <= value <= high]
        beyond.sort(key=lambda entry: -max(low - entry[1], entry[1] - high))
        measure.outlier_count = len(beyond)
        measure.outliers = [
            Outlier(line=sheet.lines[row], label=_label(sheet, row), value=value)
            for row, value in beyond[:_OUTLIERS_LISTED]
        ]
    return measure


def _label(sheet: Sheet, row: int) -> str:
    cells = (column.values[row] for column in sheet.columns if column.kind != "number")
    return " · ".join([str(cell)[:30] for cell in cells if cell][:3])


def _trend(sheet: Sheet, series: _Series) -> Iterator[Grouping]:
    """By month, or by year where the table has only years."""
    dates = next((column for column in sheet.columns if column.kind == "date"), None)
    years = (c for c in sheet.columns if c.kind == "number" and _is_called(c.name, "year_column"))
    if dates:
        trend = _grouping(dates.name, series, [day and day.isoformat()[:7] for day in dates.values])
        trend.buckets, trend.monthly = _with_empty_months(trend.buckets), True
    elif column := next(years, None):
        trend = _grouping(column.name, series, [y and f"{y:.0f}" for y in column.values])
        trend.buckets.sort(key=lambda bucket: (len(bucket.label), bucket.label))
    else:
        return
    trend.buckets = [bucket for bucket in trend.buckets if bucket.label]
    if trend.buckets:
        yield trend


def _with_empty_months(buckets: list[Bucket]) -> list[Bucket]:
    months = {int(b.label[:4]) * 12 + int(b.label[5:]) - 1: b for b in buckets if b.label}
    span = range(min(months, default=0), max(months, default=-1) + 1)
    return [
        months.get(n) or Bucket(label=f"{n // 12:04}-{n % 12 + 1:02}", count=0, total=Decimal())
        for n in (span if len(span) <= _MOST_FILLED_MONTHS else sorted(months))
    ]


def _categories(sheet: Sheet) -> list[Column]:
    most = min(_MOST_GROUPS, sheet.rows * 3 // 4)
    fitting = (c for c in sheet.columns if c.kind == "text" and 1 < len(set(c.values)) <= most)
    return sorted(fitting, key=lambda c: not _is_called(c.name, "kind_column"))[:_MOST_BREAKDOWNS]


def _grouping(by: str, series: _Series, labels: list[str | None]) -> Grouping:
    groups: dict[str, list[Decimal]] = defaultdict(list)
    for row, value in series.numbers.items():
        groups[labels[row] or ""].append(value)
    sums = any(_is_called(series.name, term) for term in ("money_column", "count_column"))
    buckets = [
        Bucket(label=label, count=len(numbers), total=sum(numbers, Decimal()))
        for label, numbers in groups.items()
    ]
    adds_up = sums or not series.name
    buckets.sort(key=lambda bucket: -abs(bucket.total) / (1 if adds_up else bucket.count))
    return Grouping(by=by, measure=series.name, adds_up=adds_up, buckets=buckets)
