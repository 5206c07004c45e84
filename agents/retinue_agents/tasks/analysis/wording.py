"""An analysis as Markdown with charts."""

from collections.abc import Callable, Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Literal

from retinue_agents.documents.charts import Chart, Point
from retinue_agents.documents.markdown import plain, table
from retinue_agents.kit import Context
from retinue_agents.tasks.analysis.figures import Analysis, Figures, Grouping, Measure
from retinue_agents.tasks.analysis.sheet import Cleaning

_MOST_CLEANINGS = 25
_MOST_OUTLIER_COLUMNS = 6
_MOST_BARS = 12
_BEARING_ON_TOTALS = ("sums", "too_wide", "not_a_number", "decimal_point")


def in_figures(value: Decimal | float | None) -> str:
    """Two decimals unless it is whole, or too small for them."""
    if value is None:
        return "—"
    exact = Decimal(str(value))
    with localcontext(rounding=ROUND_HALF_UP):
        if exact == exact.to_integral_value():
            return f"{exact:,.0f}"
        return f"{exact:,.2f}" if abs(exact) >= 1 else f"{float(exact):.4g}"


def write_up(analysis: Analysis, context: Context, prefix: str) -> tuple[str, dict[str, Chart]]:
    writer = _Writer(context, prefix)
    blocks = [f"## {plain(analysis.file)}", plain(analysis.problem)] if analysis.problem else []
    for figures in analysis.sheets:
        names = [analysis.file, figures.sheet] if analysis.sheets[1:] else [analysis.file]
        blocks += [f"## {plain(' · '.join(filter(None, names)))}", *writer.blocks(figures)]
    return "\n\n".join(blocks), writer.charts


def in_brief(file: str, figures: Figures, context: Context) -> Iterator[str]:
    """The main column's total as plain text, with whatever was left out of it or was guessed."""
    size = context.say("table.size", rows=in_figures(figures.rows), columns=figures.columns)
    yield " · ".join(filter(None, (file, figures.sheet, size)))
    for measure in figures.measures:
        if measure.column == figures.main:
            shown = {"total": in_figures(measure.total), "mean": in_figures(measure.mean)}
            yield context.say("table.headline", name=measure.name, n=measure.outlier_count, **shown)
    for cleaning in figures.cleaned:
        if cleaning.what in _BEARING_ON_TOTALS and cleaning.column in ("", figures.main):
            yield _cleaning(cleaning, context, str)


class _Writer:
    def __init__(self, context: Context, prefix: str) -> None:
        self._say = context.say
        self._context = context
        self._prefix = prefix
        self.charts: dict[str, Chart] = {}

    def blocks(self, figures: Figures) -> Iterator[str]:
        say = self._say
        yield say("table.size", rows=in_figures(figures.rows), columns=figures.columns)
        yield f"### {say('table.totals')}"
        yield self._totals(figures.measures) if figures.measures else say("table.no_numbers")
        yield f"### {say('table.trend')}"
        for trend in figures.trends:
            yield from self._grouping(trend, "bar" if trend.adds_up else "line")
        if not figures.trends:
            yield say("table.no_dates")
        if figures.breakdowns:
            yield f"### {say('table.breakdown')}"
        for breakdown in figures.breakdowns:
            yield from self._grouping(breakdown, "ranked")
        yield f"### {say('table.outliers')}"
        yield from self._outliers([measure for measure in figures.measures if measure.outliers])
        yield f"### {say('table.cleaned')}"
        lines = [
            f"- {_cleaning(each, self._context, plain)}"
            for each in figures.cleaned[:_MOST_CLEANINGS]
        ]
        if (more := len(figures.cleaned) - _MOST_CLEANINGS) > 0:
            lines.append(f"- {say('cleaned.more', count=more)}")
        yield "\n".join(lines) or say("cleaned.nothing")

    def _heads(self, *keys: str) -> list[str]:
        return [self._say(f"head.{key}") for key in keys]

    def _totals(self, measures: list[Measure]) -> str:
        """In two tables, since eight columns of large figures fit no window."""
        tables = []
        for keys in ("count", "total", "mean"), ("median", "deviation", "least", "most"):
            rows = ([m.name, *(in_figures(getattr(m, key)) for key in keys)] for m in measures)
            tables.append(table(self._heads("column", *keys), rows, texts=1))
        return "\n\n".join(tables)

    def _grouping(
        self, grouping: Grouping, kind: Literal["bar", "line", "ranked"]
    ) -> Iterator[str]:
        key = "rows" if not grouping.measure else "total" if grouping.adds_up else "mean"
        by = self._say("table.by_month", column=grouping.by) if grouping.monthly else grouping.by
        title = self._say(f"chart.{key}", measure=grouping.measure, by=by)
        points, rows = [], []
        for bucket in grouping.buckets:
            label = bucket.label or self._say("table.blank")
            mean = bucket.total / bucket.count if bucket.count else None
            if (value := bucket.total if grouping.adds_up else mean) is not None:
                points.append(Point(label, float(value), in_figures(value)))
            rows.append([label, *map(in_figures, (bucket.count, bucket.total, mean))])
        yield f"**{plain(title)}**"
        if len(points) > 1:
            if kind == "ranked":  # spending is often written as negative
                points = [Point(p.label, abs(p.value), p.text) for p in points[:_MOST_BARS]]
            address = f"{self._prefix}-{len(self.charts) + 1}"
            self.charts[address] = Chart(kind, points, title, self._context.language)
            yield f"![{plain(title)}]({address})"
        width = 4 if grouping.measure else 2
        heads = [grouping.by, *self._heads("count", "total", "mean")]
        yield table(heads[:width], (row[:width] for row in rows), texts=1)

    def _outliers(self, measures: list[Measure]) -> Iterator[str]:
        if not measures:
            yield self._say("table.no_outliers")
            return
        counts = ", ".join(f"{plain(each.name)} {each.outlier_count}" for each in measures)
        yield self._say("table.outlier_rule", counts=counts)
        rows = (
            [measure.name, outlier.label, str(outlier.line), in_figures(outlier.value)]
            for measure in measures[:_MOST_OUTLIER_COLUMNS]
            for outlier in measure.outliers
        )
        yield table(self._heads("column", "row", "line", "value"), rows, texts=2)


def _cleaning(cleaning: Cleaning, context: Context, escaped: Callable[[str], str]) -> str:
    lines = ", ".join(map(str, cleaning.lines)) + "…" * (cleaning.count > len(cleaning.lines))
    names = {"column": escaped(cleaning.column), "example": escaped(cleaning.example)}
    return context.say(f"cleaned.{cleaning.what}", n=cleaning.count, lines=lines, **names)
