"""A figure for each day, as a chart of days, months or years."""

from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal

from retinue_agents.documents.charts import Chart, Point
from retinue_agents.kit import Context
from retinue_agents.language.time import Period
from retinue_agents.report.periods import DAY, Dates, days_in

# The most days that each kind of bar serves, with its unit and the skeleton of its label.
_BARS = ((7, "day", "Ed"), (62, "day", "Md"), (366, "month", "MMM"), (1100, "month", "yMMM"))
_FEWEST_BARS = 2


def trend(
    key: str,
    by_day: Mapping[date, Decimal | int],
    period: Period,
    write: Callable[[Decimal], str],
    context: Context,
) -> Chart | None:
    """None where it would show no more than one bar."""
    days, dates = days_in(period), Dates.of(context)
    unit, skeleton = next((bars[1:] for bars in _BARS if days <= bars[0]), ("year", "y"))
    start = {"day": {}, "month": {"day": 1}, "year": {"month": 1, "day": 1}}[unit]
    sums: dict[date, Decimal] = {}
    for day in (period.first + DAY * n for n in range(days)):
        bar = day.replace(**start)
        sums[bar] = sums.get(bar, Decimal(0)) + by_day.get(day, 0)
    if sum(map(bool, sums.values())) < _FEWEST_BARS:
        return None
    points = [Point(dates.written(bar, skeleton), float(n), write(n)) for bar, n in sums.items()]
    return Chart("bar", points, context.say(f"chart.{key}.{unit}"), context.language)
