"""Days that take a table or a computation to find: lunar dates, solar terms and Easter."""

from dataclasses import dataclass
from datetime import date

from dateutil.easter import easter

from retinue_agents.language.time.days import Days, Frame, single
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.reading import Period

_SOLAR_TERMS = {"qingming": "清明", "dongzhi": "冬至"}


@dataclass(frozen=True)
class Lunar(Days):
    month: int
    day: int
    leap: bool = False
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        from borax.calendars.lunardate import LunarDate

        try:
            return single(LunarDate(anchor.year, self.month, self.day, self.leap).to_solar_date())
        except ValueError:
            month_end = LunarDate(anchor.year, self.month, 29).to_solar_date()
            raise TimeError("no_such_day", near=single(month_end)) from None


@dataclass(frozen=True)
class Feast(Days):
    name: str
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        if self.name not in _SOLAR_TERMS:
            return single(easter(anchor.year))
        from borax.calendars.lunardate import TermUtils

        return single(TermUtils.nth_term_day(anchor.year, term_name=_SOLAR_TERMS[self.name]))
