"""Lengths of time, in which months, days and seconds stay apart."""

from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from typing import Literal

from dateutil.relativedelta import relativedelta

Unit = Literal[
    "second", "minute", "hour", "day", "workday", "week", "fortnight",
    "month", "quarter", "half", "year", "decade",
]  # fmt: skip

MONTHS: dict[Unit, int] = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120}
DAYS: dict[Unit, int] = {"day": 1, "workday": 1, "week": 7, "fortnight": 14}
SECONDS: dict[Unit, int] = {"second": 1, "minute": 60, "hour": 3600}
SATURDAY = 5
_DAY_SECONDS = 86400
_MONTH_DAYS = 30


@dataclass(frozen=True)
class Length:
    unit: Unit
    """The smallest unit that was named."""
    months: int = 0
    days: int = 0
    seconds: int = 0

    @staticmethod
    def of(amount: Fraction | int, unit: Unit) -> "Length":
        """A fraction is carried down: half a month is 15 days, and half a day 12 hours."""
        months, rest = divmod(amount * MONTHS.get(unit, 0), 1)
        days, rest = divmod(amount * DAYS.get(unit, 0) + rest * _MONTH_DAYS, 1)
        seconds = amount * SECONDS.get(unit, 0) + (rest * _DAY_SECONDS if unit == "day" else 0)
        return Length(unit, int(months), int(days), int(seconds))

    def __add__(self, other: "Length") -> "Length":
        months, days = self.months + other.months, self.days + other.days
        return Length(other.unit, months, days, self.seconds + other.seconds)

    def __mul__(self, factor: int) -> "Length":
        return Length(self.unit, self.months * factor, self.days * factor, self.seconds * factor)

    @property
    def roughly(self) -> timedelta:
        return timedelta(self.months * _MONTH_DAYS + self.days, self.seconds)

    def after(self, day: date) -> date:
        """The day that lies this many months and days on."""
        if self.unit == "workday":
            return _after_workdays(day, self.days)
        if self.months:
            day += relativedelta(months=self.months)
        return day + timedelta(self.days)


def _after_workdays(day: date, count: int) -> date:
    step = timedelta(1 if count > 0 else -1)
    for _ in range(abs(count)):
        day += step
        while day.weekday() >= SATURDAY:
            day += step
    return day
