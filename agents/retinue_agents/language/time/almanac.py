"""Days that take a table or a computation to find: lunar dates, solar terms and Easter."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from dateutil.easter import easter

from retinue_agents.language.time.days import Days, Frame, single
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.reading import Period


@dataclass(frozen=True)
class Lunar(Days):
    month: int
    day: int
    leap: bool = False
    or_last: bool = False
    """In a repeat, the 30th is the 29th of a month that has no more."""
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        from borax.calendars.lunardate import LunarDate

        try:
            return single(LunarDate(anchor.year, self.month, self.day, self.leap).to_solar_date())
        except ValueError:
            month_end = LunarDate(anchor.year, self.month, 29).to_solar_date()
            if self.or_last:
                return single(month_end)
            raise TimeError("no_such_day", near=single(month_end)) from None


@dataclass(frozen=True)
class LunarDay(Days):
    """That day of any lunar month: 初一."""

    day: int
    cycle = "month"

    def at(self, anchor: date, frame: Frame) -> Period:
        from borax.calendars.lunardate import LunarDate

        step = timedelta(days=1 if frame.ahead else -1)
        days = (anchor + step * number for number in count())
        return single(next(day for day in days if LunarDate.from_solar(day).day == self.day))

    def resolve(self, frame: Frame) -> Period:
        return self.at(frame.today, frame)


@dataclass(frozen=True)
class Feast(Days):
    """Easter, or a solar term by its Chinese name."""

    name: str
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        if self.name == "easter":
            return single(easter(anchor.year))
        from borax.calendars.lunardate import TermUtils

        return single(TermUtils.nth_term_day(anchor.year, term_name=self.name))
