"""What the window shows of some days. It is read off the UI thread."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from retinue.hub import Hub
from retinue_agents.calendar.busy import overlapping
from retinue_agents.calendar.china import LUNAR_YEARS, lunar_date
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.calendar.settings import is_workday

Key = tuple[str, date | None]


@dataclass(frozen=True)
class Day:
    date: date
    entries: list[Occurrence]
    lunar: str
    is_workday: bool


@dataclass(frozen=True)
class Sheet:
    today: date
    days: list[Day]
    todos: list[Occurrence]
    clashing: set[Key]
    links: list[Path]
    truncated: bool


def key_of(each: Occurrence) -> Key:
    return each.id, each.start


def has_hours(each: Occurrence) -> bool:
    """Whether it belongs among the hours of a week, rather than above them."""
    start, end = each.start, each.end or each.start
    return isinstance(start, datetime) and bool(end and end - start < timedelta(days=1))


def read_sheet(first: date, last: date, hub: Hub) -> Sheet:
    listed = hub.look("calendar.list_events", {"from": first, "to": last})
    events = [Occurrence.model_validate(each) for each in listed["events"]]
    by_day = defaultdict(list)
    for each in events:
        for day in _days(max(each.begins.date(), first), min(each.last_day, last)):
            by_day[day].append(each)
    settings = hub.settings
    is_chinese = settings.language == "zh"
    return Sheet(
        today=hub.now().date(),
        days=[
            Day(day, by_day[day], _lunar_name(day) if is_chinese else "", is_workday(day, settings))
            for day in _days(first, last)
        ],
        todos=list(map(Occurrence.model_validate, hub.look("calendar.list_todos", {})["todos"])),
        clashing={key_of(each) for pair in overlapping(events) for each in pair},
        links=list(map(Path, hub.look("calendar.list_links", {})["links"])),
        truncated=listed["truncated"],
    )


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


def _lunar_name(day: date) -> str:
    """As wall calendars have it: the solar term, the month on its first day, or else the day."""
    if day.year not in LUNAR_YEARS:
        return ""
    lunar = lunar_date(day)
    name = f"{lunar.cn_leap}{lunar.cn_month}月" if lunar.day == 1 else lunar.cn_day
    return str(lunar.term or name)
