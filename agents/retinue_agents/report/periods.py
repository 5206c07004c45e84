"""The periods beside a report's own, and how a report names days."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from babel.dates import format_interval, format_skeleton
from dateutil.relativedelta import relativedelta

from retinue_agents.kit import Context
from retinue_agents.language.time import Period

Length = Literal["day", "week", "month", "quarter", "year", "range"]

DAY = timedelta(days=1)
_LENGTH_OF_MONTHS: dict[int, Length] = {1: "month", 3: "quarter", 12: "year"}
_SKELETONS = {"month": "yMMMM", "quarter": "yQQQ", "year": "y"}
_DAYS_AHEAD = 30


def days_in(period: Period) -> int:
    return (period.last - period.first).days + 1


def month_of(day: date) -> Period:
    return Period(day.replace(day=1), day + relativedelta(day=31))


def week_of(day: date, week_start: int) -> Period:
    first = day - DAY * ((day.weekday() - week_start) % 7)
    return Period(first, first + DAY * 6)


def year_of(day: date) -> Period:
    return Period(date(day.year, 1, 1), date(day.year, 12, 31))


def _whole_months(period: Period) -> int:
    """0 unless it starts and ends with a month."""
    first, end = period.first, period.last + DAY
    return (
        (end.year - first.year) * 12 + end.month - first.month if first.day == end.day == 1 else 0
    )


def length_of(period: Period) -> Length:
    months = _whole_months(period)
    if months in _LENGTH_OF_MONTHS and (period.first.month - 1) % months == 0:
        return _LENGTH_OF_MONTHS[months]
    days = days_in(period)
    return "day" if days == 1 else "week" if days == 7 else "range"


def shifted(period: Period, steps: int) -> Period:
    months = _whole_months(period)
    step = relativedelta(months=months) if months else relativedelta(days=days_in(period))
    return Period(period.first + step * steps, period.last + DAY + step * steps - DAY)


def comparable(period: Period, today: date) -> Period:
    """The period before. While this one is under way, only as much of it as has passed."""
    before = shifted(period, -1)
    if not period.first <= today < period.last:
        return before
    same_day = today - relativedelta(months=_whole_months(period))
    return Period(before.first, same_day if same_day < today else today - DAY * days_in(period))


def ahead_of(period: Period, today: date) -> Period | None:
    """The days that come next. None once they, too, are over."""
    following = shifted(period, 1)
    if not period.first <= today <= following.last:
        return None
    if days_in(period) <= 7:
        return following
    first = today + DAY if today <= period.last else today
    return Period(first, first + DAY * (_DAYS_AHEAD - 1))


@dataclass(frozen=True)
class Dates:
    """A file outlives "today" and "this week", so a report writes its days out."""

    locale: str
    year: int | None = None
    """The one that goes without saying."""

    @classmethod
    def of(cls, context: Context, year: int | None = None) -> "Dates":
        english = "en_US" if context.settings.month_first else "en_GB"
        return cls("zh" if context.language == "zh" else english, year)

    def written(self, day: date, skeleton: str) -> str:
        return format_skeleton(skeleton, day, locale=self.locale)

    def day(self, day: date) -> str:
        return self.written(day, "MMMEd" if day.year == self.year else "yMMMEd")

    def period(self, period: Period) -> str:
        length = length_of(period)
        if length == "day":
            return self.day(period.first)
        if length in _SKELETONS:
            return self.written(period.first, _SKELETONS[length])
        this_year = period.first.year == period.last.year == self.year
        skeleton = "yMMM" if _whole_months(period) else "MMMd" if this_year else "yMMMd"
        interval = format_interval(period.first, period.last, skeleton, locale=self.locale)
        written = " ".join(interval.split())
        return written.replace(" – ", "至") if self.locale == "zh" else written
