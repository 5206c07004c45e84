"""Rewriting a rule for a repeat that moves. Each rewrite is tried out before it is trusted."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice, zip_longest

from retinue_agents.calendar.china import LUNAR_YEARS, lunar_date
from retinue_agents.calendar.repeats import (
    BY_DATE,
    ever_occurs,
    joined,
    needs_hour,
    occurs_at,
    starts_from,
)
from retinue_agents.language.time.repeats import WEEKDAY_CODES, parts_of

_Parts = dict[str, str]

_SHORTEST_DAYS = {"DAILY": 1, "WEEKLY": 7, "MONTHLY": 28, "YEARLY": 365}
_LEAP_CYCLES = timedelta(days=9 * 366)
_WEEK_MINUTES = 7 * 24 * 60


def shifted(rule: str, first: datetime, latest: datetime | None, by: timedelta) -> str | None:
    """The rule whose every start is that much later, if there is one. Its end is left as it is."""
    parts, start = parts_of(rule), first + by
    days = (start.date() - first.date()).days
    turned = _turned(parts, first, start)
    week_start = {"WKST": _weekday_after(parts.get("WKST", "MO"), days)}
    until = min(filter(None, (latest, first + _cycle(parts))))
    wanted = [wall + by for wall in _sample(rule, first, until)]
    for each in map(joined, (turned, turned | week_start, _following(parts, start))):
        if ever_occurs(each, start):
            pairs = zip_longest(wanted, _sample(each, start, until + by))
            if all(one == other for one, other in pairs):
                return each
    return None


def begun_at(rule: str, start: datetime) -> str | None:
    """The rule as it is if it can begin then, or with each single day and hour made to fit."""
    rules = rule, joined(_following(parts_of(rule), start))
    return next((each for each in rules if occurs_at(each, start, start)), None)


def ending_later(rule: str, first: datetime, latest: datetime | None, by: timedelta) -> str:
    """UNTIL moves with the starts, so that the last one is neither lost nor joined by another."""
    parts = parts_of(rule)
    if "UNTIL" not in parts or latest is None or not by:
        return rule
    if "T" in parts["UNTIL"] or needs_hour(rule):
        return joined(parts | {"UNTIL": f"{latest + by:%Y%m%dT%H%M%S}"})
    return joined(parts | {"UNTIL": f"{datetime.combine(latest, first.time()) + by:%Y%m%d}"})


def drift(rule: str, first: datetime, start: datetime) -> timedelta:
    """How many days each occurrence moves when the repeat begins at `start` instead.

    Whole turns do not count: Tuesdays that begin on a Thursday next month move by two days.
    """
    parts, days = parts_of(rule), (start.date() - first.date()).days
    if any("," in parts.get(name, "") for name in ("BYDAY", *BY_DATE)):
        return timedelta()
    if abs(days) < _SHORTEST_DAYS.get(parts["FREQ"], 0) * int(parts.get("INTERVAL", 1)):
        return timedelta(days)
    within = {
        "WEEKLY": start.weekday() - first.weekday(),
        "MONTHLY": start.day - first.day,
        "YEARLY": start.timetuple().tm_yday - first.timetuple().tm_yday,
    }
    return timedelta(within.get(parts["FREQ"], 0))


def leeway(rule: str) -> timedelta:
    """How far months of unequal shape can put an occurrence from where `drift` expects it."""
    return timedelta(weeks=parts_of(rule)["FREQ"] in ("MONTHLY", "YEARLY"))


def _turned(parts: _Parts, first: datetime, start: datetime) -> _Parts:
    """Every listed day, hour and minute, moved as the first start is."""
    days = (start.date() - first.date()).days
    turns: dict[str, Callable[[str], object]] = {
        "BYMINUTE": lambda minute: (int(minute) + start.minute - first.minute) % 60,
        "BYHOUR": lambda hour: (int(hour) + start.hour - first.hour) % 24,
        "BYDAY": lambda day: day[:-2] + _weekday_after(day[-2:], days),
        "BYMONTHDAY": lambda day: _month_day_after(int(day), days),
    }
    return parts | {
        name: ",".join(str(turn(value)) for value in parts[name].split(","))
        for name, turn in turns.items()
        if name in parts
    }


def _weekday_after(code: str, days: int) -> str:
    return WEEKDAY_CODES[(WEEKDAY_CODES.index(code) + days) % 7]


def _month_day_after(day: int, days: int) -> int:
    """There is no day 0: the day before the 1st is -1."""
    counted_from_zero = day - (day > 0) + days
    return counted_from_zero + (counted_from_zero >= 0)


def _following(parts: _Parts, start: datetime) -> _Parts:
    """Each part that names one day, month, hour or minute names that of `start`."""
    day = lunar_date(start.date()) if "RSCALE" in parts and start.year in LUNAR_YEARS else start
    own = {
        "BYMONTH": day.month,
        "BYMONTHDAY": -1 if day.day == 31 else day.day,
        "BYDAY": _place_of(start, parts.get("BYDAY", "")) + WEEKDAY_CODES[start.weekday()],
        "BYHOUR": start.hour,
        "BYMINUTE": start.minute,
        "BYSECOND": start.second,
    }
    return parts | {name: str(own[name]) for name in own if "," not in parts.get(name, ",")}


def _place_of(start: datetime, old: str) -> str:
    """The 2 of 2TU, if the old weekday had such a place in the month."""
    if not re.search("[0-9]", old):
        return ""
    is_last = start.day + 7 > monthrange(start.year, start.month)[1]
    nth = (start.day + 6) // 7
    return "-1" if is_last and (old.startswith("-") or nth == 5) else str(nth)


def _cycle(parts: _Parts) -> timedelta:
    """Long enough for a rule to show all that it does."""
    if parts["FREQ"] in ("MONTHLY", "YEARLY") or BY_DATE & parts.keys():
        return _LEAP_CYCLES
    return timedelta(weeks=2 * int(parts.get("INTERVAL", 1)))


def _sample(rule: str, first: datetime, until: datetime) -> Iterator[datetime]:
    return islice(starts_from(rule, first, until, first), _WEEK_MINUTES + 1)
