"""China's working days and the lunar calendar. Both libraries load only when they are needed."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

LUNAR_YEARS = range(1901, 2100)
_SATURDAY = 5


def is_chinese_workday(day: date) -> bool:
    """For a year whose plan is not yet published, only the statutory holidays are known."""
    days_off, make_up_days = _plan_of(day.year)
    return day in make_up_days or (day.weekday() < _SATURDAY and day not in days_off)


@lru_cache(maxsize=64)
def _plan_of(year: int) -> tuple[frozenset[date], frozenset[date]]:
    from holidays import country_holidays

    plan = country_holidays("CN", years=year)
    return frozenset(plan), frozenset(plan.weekend_workdays)


def lunar_date(day: date) -> Any:
    """borax's `LunarDate`, for a day in `LUNAR_YEARS`."""
    from borax.calendars.lunardate import LunarDate

    return LunarDate.from_solar(day)


def lunar_days(since: date, months: Collection[int], days: Collection[int]) -> Iterator[date]:
    """Those days of those months, or with none of every month. A short month gives its last."""
    from borax.calendars.lunardate import LCalendars, LunarDate

    for year in range(max(since.year - 1, LUNAR_YEARS.start), LUNAR_YEARS.stop):
        for month, length, is_leap in LCalendars.iter_year_month(year):
            if not months or (month in months and not is_leap):
                first: date = LunarDate(year, month, 1, is_leap).to_solar_date()
                places = {min(day, length) - 1 if day > 0 else length + day for day in days}
                found = (first + timedelta(days=place) for place in sorted(places))
                yield from (day for day in found if day >= since)
