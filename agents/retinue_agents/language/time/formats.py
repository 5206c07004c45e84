"""Dates and repeats in words, in full, so that a receipt leaves nothing open."""

import re
from datetime import date, datetime
from typing import Any

from retinue_agents.language.data import word_list
from retinue_agents.language.text import Language
from retinue_agents.language.time.reading import Period
from retinue_agents.language.time.repeats import WEEKDAY_CODES, parts_of

_BY_DAY = re.compile(r"([+-]?[0-9]+)?([A-Z]{2})")
_WORKWEEK = ",".join(WEEKDAY_CODES[:5])
_KNOWN_PARTS = {
    "FREQ",
    "INTERVAL",
    "BYDAY",
    "BYMONTHDAY",
    "BYMONTH",
    "BYSETPOS",
    "COUNT",
    "UNTIL",
    "WKST",
    "RSCALE",
    "SKIP",
}


def format_day(day: date, today: date, language: Language) -> str:
    """As in "tomorrow, Thu 11 Mar". The year is there when it is not this one."""
    say = _wording(language)
    written = _date(day, today.year, language)
    near = say["near"].get((day - today).days)
    return str(say["near_day"].format(near=near, day=written)) if near else written


def format_moment(moment: datetime, today: date, language: Language) -> str:
    return f"{format_day(moment.date(), today, language)} {moment:%H:%M}"


def format_period(period: Period, today: date, language: Language) -> str:
    if period.first == period.last:
        return format_day(period.first, today, language)
    in_this_year = period.first.year == period.last.year == today.year
    year = today.year if in_this_year else None
    first, last = (_date(day, year, language) for day in (period.first, period.last))
    return str(_wording(language)["period"].format(first=first, last=last))


def format_repeat(rrule: str, language: Language) -> str:
    """As in "every 2 weeks on Tue, 6 times". A rule that has no wording is shown as it is."""
    say = _wording(language)
    parts = parts_of(rrule.removeprefix("RRULE:"))
    if not parts.keys() <= _KNOWN_PARTS or parts.get("FREQ") not in say["every"]:
        return rrule
    interval = parts.get("INTERVAL", "1")
    text: str = say["every"][parts["FREQ"]][interval != "1"].format(n=interval)
    if "RSCALE" in parts:
        text = say["lunar"].format(every=text, days=_lunar_days(parts, say)).strip()
    elif days := _repeat_days(parts, say):
        skips_weeks = parts["FREQ"] == "WEEKLY" and interval != "1"
        text = say["on_some_weeks" if skips_weeks else "on"].format(every=text, days=days)
    text = str(say["shorter"].get(text, text)).replace(*say["stutter"])
    if "COUNT" in parts:
        text += say["count"].format(n=parts["COUNT"])
    if "UNTIL" in parts:
        text += say["until"].format(
            day=_date(date.fromisoformat(parts["UNTIL"][:8]), None, language)
        )
    return text


def _wording(language: Language) -> Any:
    return word_list("time_wording")[language]


def _date(day: date, implied_year: int | None, language: Language) -> str:
    say = _wording(language)
    pattern: str = say["day"] if day.year == implied_year else say["day_and_year"]
    weekday, month = say["weekdays"][day.weekday()], say["months"][day.month - 1]
    return pattern.format(weekday=weekday, day=day.day, month=month, year=day.year)


def _repeat_days(parts: dict[str, str], say: Any) -> str:
    def listed(name: str) -> list[int]:
        return [int(value) for value in parts.get(name, "").split(",") if value]

    def nth(index: int, thing: str) -> str:
        pattern = say["last"] if index == -1 else say["nth"] if index > 0 else say["nth_last"]
        return str(pattern.format(nth=_ordinal(abs(index), say), thing=thing))

    days = []
    for index, code in _BY_DAY.findall(parts.get("BYDAY", "")):
        name = say["weekdays"][WEEKDAY_CODES.index(code)]
        days.append(nth(int(index), name) if index else name)
    if positions := listed("BYSETPOS"):
        thing = say["workday"] if parts.get("BYDAY") == _WORKWEEK else "/".join(days)
        days = [nth(position, thing) for position in positions]
    for day in listed("BYMONTHDAY"):
        form = "date" if day > 0 else "last_day" if day == -1 else "nth_last_day"
        days.append(say[form].format(nth=_ordinal(abs(day), say)))
    text: str = say["and"].join(days)
    months = say["and"].join(say["months"][month - 1] for month in listed("BYMONTH"))
    return (
        str(say["of_month"].format(days=text, month=months)) if text and months else text or months
    )


def _lunar_days(parts: dict[str, str], say: Any) -> str:
    if "lunar_days" not in say:
        return ""
    months, days = (parts.get(name, "").split(",") for name in ("BYMONTH", "BYMONTHDAY"))
    names = [
        say["lunar_days"][int(day) - (int(day) > 0)] for day in days if day and abs(int(day)) < 31
    ]
    month_names = (say["lunar_months"][int(month) - 1] for month in months if month)
    return str(say["and"].join(month_names) + say["and"].join(names))


def _ordinal(number: int, say: Any) -> str:
    suffixes = say["ordinal_suffixes"]
    return f"{number}{suffixes.get(0 if 11 <= number % 100 <= 13 else number % 10, suffixes[0])}"
