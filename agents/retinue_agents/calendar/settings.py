"""The `[calendar]` table of the settings file."""

from datetime import date, time

from pydantic import Field

from retinue_agents.calendar.china import is_chinese_workday
from retinue_agents.calendar.fields import FullPath
from retinue_agents.kit import Section
from retinue_agents.kit.settings import Settings, WallTime

_SATURDAY = 5


class CalendarSettings(Section):
    table = "calendar"

    region: str | None = Field(None, pattern="^[A-Z]{2}$", description="By default CN for CNY")
    work_starts: WallTime | None = Field(None, description="By default the morning hour")
    work_ends: WallTime = time(18)
    late_hour: WallTime = Field(time(20), description="Work past it makes a late day")
    brief_at: WallTime = time(8)
    export_folder: FullPath | None = None


def is_in_china(settings: Settings) -> bool:
    """The currency, unlike the zone, stays the same on a journey."""
    region = CalendarSettings.of(settings).region
    return region == "CN" if region else settings.currency == "CNY"


def is_workday(day: date, settings: Settings) -> bool:
    return is_chinese_workday(day) if is_in_china(settings) else day.weekday() < _SATURDAY


def working_hours(settings: Settings) -> tuple[time, time]:
    own = CalendarSettings.of(settings)
    return own.work_starts or min(settings.morning, time(12)), own.work_ends
