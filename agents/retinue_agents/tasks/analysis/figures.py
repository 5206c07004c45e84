"""Totals, trend and outliers."""

import statistics
from collections import defaultdict
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from retinue_agents.kit import Context, RefusalError
from retinue_agents.tasks.analysis.reading import TableReader
from retinue_agents.tasks.analysis.sheet import Cleaning, Column, Sheet
from retinue_agents.tasks.analysis.words import is_called
from retinue_agents.tasks.record import Data

_FENCE = Decimal("1.5")
_FEWEST_FOR_OUTLIERS = 5
_OUTLIERS_LISTED = 5
_MOST_GROUPS = 30
_MOST_BREAKDOWNS = 2
_MOST_SERIES = 4
_MOST_FILLED_MONTHS = 120
_MOST_PERIODS = 600


class Outlier(Data):
    line: int
    label: str
    value: Decimal


class Measure(Data):
    name: str
    """The column's, and its unit where it has several."""
    column: str = ""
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
    main: str = ""
    """The column that the trends and breakdowns are of."""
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

    column: str
    name: str
    numbers: dict[int, Decimal]


def analyse(path: Path, context: Context) -> Analysis:
    sheets = TableReader.of(context).read(path)
    if not sheets:
        raise RefusalError(context.say("table.no_rows", file=path.name))
    return Analysis(file=path.name, sheets=[_figures(sheet) for sheet in sheets])


def _figures(sheet: Sheet) -> Figures:
    numeric = [c for c in sheet.columns if c.kind == "number" and not _numbers_the_rows(c)]
    quantities = [column for column in numeric if not is_called(column.name, "label")]
    main = min(quantities, key=_importance, default=None)
    counted = [_Series("", "", dict.fromkeys(range(sheet.rows), Decimal(1)))]
    mains = _series_of(main)[:_MOST_SERIES] if main else counted
    return Figures(
        sheet=sheet.name,
        rows=sheet.rows,
        columns=len(sheet.columns),
        main=main.name if main else "",
        cleaned=sheet.cleaned,
        measures=[
            _measure(sheet, series, is_quantity=any(column is each for each in quantities))
            for column in numeric
            for series in _series_of(column)
        ],
        trends=[trend for series in mains if (trend := _trend(sheet, series))],
        breakdowns=[
            _grouping(column.name, series, column.values)
            for column in _categories(sheet)
            for series in mains
            if len({column.values[row] for row in series.numbers}) > 1
        ],
    )


def _importance(column: Column) -> int:
    roles = ("money", "count", "level")
    return next((n for n, role in enumerate(roles) if is_called(column.name, role)), len(roles))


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
        _Series(column.name, f"{column.name} ({unit})" if unit else column.name, numbers)
        for unit, numbers in sorted(by_unit.items(), key=lambda entry: -len(entry[1]))
    ]


def _measure(sheet: Sheet, series: _Series, *, is_quantity: bool) -> Measure:
    ordered = sorted(series.numbers.values())
    total = sum(ordered, Decimal())
    measure = Measure(
        name=series.name,
        column=series.column,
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


def _trend(sheet: Sheet, series: _Series) -> Grouping | None:
    dates = [c for c in sheet.columns if c.kind == "date"]
    if column := min(dates, key=lambda c: is_called(c.name, "birth"), default=None):
        months = [day and day.isoformat()[:7] for day in column.values]
        trend = _grouping(column.name, series, months)
        trend.buckets, trend.monthly = _with_empty_months(trend.buckets), True
    else:
        trend = _by_period(sheet, series)
    return trend if trend.buckets else None


def _by_period(sheet: Sheet, series: _Series) -> Grouping:
    """For a table with no dates, but a column of years, of months such as "Jan", or of both."""
    named = ((c for c in sheet.columns if is_called(c.name, role)) for role in ("year", "period"))
    columns = [column for found in named for column in islice(found, 1)]
    rows = list(zip(*(column.values for column in columns), strict=True)) or [(None,)] * sheet.rows
    periods = [period for period in dict.fromkeys(rows) if None not in period][: _MOST_PERIODS + 1]
    # Numbers are sorted, and names stay in the table's order.
    periods.sort(key=lambda period: [part for part in period if isinstance(part, Decimal)])
    labels = {period: "-".join(map(str, period)) for period in periods}
    by = " · ".join(column.name for column in columns)
    trend = _grouping(by, series, [labels.get(row) for row in rows])
    buckets = {bucket.label: bucket for bucket in trend.buckets if len(periods) <= _MOST_PERIODS}
    trend.buckets = [buckets[label] for label in labels.values() if label in buckets]
    return trend


def _with_empty_months(buckets: list[Bucket]) -> list[Bucket]:
    months = {int(b.label[:4]) * 12 + int(b.label[5:]) - 1: b for b in buckets if b.label}
    span = range(min(months, default=0), max(months, default=-1) + 1)
    return [
        months.get(n) or Bucket(label=f"{n // 12:04}-{n % 12 + 1:02}", count=0, total=Decimal())
        for n in (span if len(span) <= _MOST_FILLED_MONTHS else sorted(months))
    ]


def _categories(sheet: Sheet) -> list[Column]:
    most = min(_MOST_GROUPS, sheet.rows * 3 // 4)
    texts = (c for c in sheet.columns if c.kind == "text" and not is_called(c.name, "period"))
    fitting = (column for column in texts if 1 < len(set(column.values)) <= most)
    return sorted(fitting, key=lambda c: not is_called(c.name, "kind"))[:_MOST_BREAKDOWNS]


def _grouping(by: str, series: _Series, labels: list[str | None]) -> Grouping:
    groups: dict[str, list[Decimal]] = defaultdict(list)
    for row, value in series.numbers.items():
        groups[labels[row] or ""].append(value)
    buckets = [
        Bucket(label=label, count=len(numbers), total=sum(numbers, Decimal()))
        for label, numbers in groups.items()
    ]
    adds_up = not series.name or is_called(series.column, "money", "count")
    buckets.sort(key=lambda bucket: -abs(bucket.total) / (1 if adds_up else bucket.count))
    return Grouping(by=by, measure=series.name, adds_up=adds_up, buckets=buckets)
