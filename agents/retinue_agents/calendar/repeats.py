"""RFC 5545 rules over wall times, with bounds on the work that any one of them can cause.

Two more parts are known: RFC 7529's RSCALE=CHINESE, under which months and days are lunar, and
our own X-WORKDAYS=CN, under which a weekly rule skips China's holidays and adds its make-up days.
"""

import re
from calendar import isleap, monthrange
from collections.abc import Iterator
from datetime import MAXYEAR, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice, takewhile

from dateutil.parser import isoparse
from dateutil.rrule import rrulestr

from retinue_agents.calendar.china import LUNAR_YEARS, is_chinese_workday, lunar_date, lunar_days
from retinue_agents.calendar.moments import YEARS, wall_of
from retinue_agents.language.time.repeats import WEEKDAY_CODES, parts_of

MOST_REPEATS = 10_000
_LONGEST_RULE = 500
_MOST_TIMES_BY_MONTH = 48
WORKDAYS = ";X-WORKDAYS=CN"

_MINUTES = {"MINUTELY": 1, "HOURLY": 60, "DAILY": 24 * 60, "WEEKLY": 7 * 24 * 60}
_MONTHS = {"MONTHLY": 1, "YEARLY": 12}
_WITHIN_A_DAY = {"MINUTELY", "HOURLY"}
BY_DATE = {"BYMONTH", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYSETPOS"}
_PROBE_YEARS = 8
_LUNAR_PARTS = {"RSCALE", "SKIP", "FREQ", "BYMONTH", "BYMONTHDAY", "COUNT", "UNTIL"}
_PLAIN_PARTS = {"FREQ", "INTERVAL", "BYDAY", "WKST"}

_DAY = f"(?:{'|'.join(WEEKDAY_CODES)})"
_WEEK = "[+-]?(?:0?[1-9]|[1-4][0-9]|5[0-3])"
_YEAR_DAY = "[+-]?[1-9][0-9]{0,2}"
_SINGLE = {
    "FREQ": "|".join([*_MINUTES, *_MONTHS, "SECONDLY"]),
    "INTERVAL": "[1-9][0-9]{0,4}",
    "COUNT": "[1-9][0-9]{0,8}",
    "UNTIL": "[0-9]{8}(?:T[0-9]{6}Z?)?",
    "WKST": _DAY,
    "RSCALE": "CHINESE",
    "SKIP": "BACKWARD",
}
_LISTED = {
    "BYSECOND": "[0-5]?[0-9]",
    "BYMINUTE": "[0-5]?[0-9]",
    "BYHOUR": "[01]?[0-9]|2[0-3]",
    "BYDAY": f"(?:{_WEEK})?{_DAY}",
    "BYMONTHDAY": "[+-]?(?:0?[1-9]|[12][0-9]|3[01])",
    "BYYEARDAY": _YEAR_DAY,
    "BYWEEKNO": _WEEK,
    "BYMONTH": "0?[1-9]|1[0-2]",
    "BYSETPOS": _YEAR_DAY,
}
_VALUES = _SINGLE | {name: f"(?:{one})(?:,(?:{one}))*" for name, one in _LISTED.items()}


def checked(rule: str) -> str:
    """The rule in capitals. Raises ValueError if it is malformed or past a limit."""
    rule = rule.strip().upper().removeprefix("RRULE:").rstrip(";")
    if len(rule) > _LONGEST_RULE:
        raise ValueError(f"a rule may have {_LONGEST_RULE} characters at most")
    _check_form(rule)
    _check_limits(rule)
    return rule


def _check_form(rule: str) -> None:
    parts = parts_of(rule)
    for name, value in parts.items():
        if name not in _VALUES or not re.fullmatch(_VALUES[name], value):
            raise ValueError(f"{name}={value} is not part of an RFC 5545 rule")
    if "FREQ" not in parts or len(parts) <= rule.count(";") or {"COUNT", "UNTIL"} <= parts.keys():
        raise ValueError("a rule has FREQ, no part twice, and not both COUNT and UNTIL")
    is_simple = parts["FREQ"] in _MONTHS and parts.keys() <= _LUNAR_PARTS
    if {"RSCALE", "SKIP"} & parts.keys() and not (is_simple and "RSCALE" in parts):
        raise ValueError("a lunar rule is yearly or monthly, and names only months and days")


def _check_limits(rule: str) -> None:
    parts = parts_of(rule)
    if parts["FREQ"] == "SECONDLY" or "," in parts.get("BYSECOND", ""):
        raise ValueError("a rule may repeat once a minute at most")
    if parts["FREQ"] in _WITHIN_A_DAY and BY_DATE & parts.keys():
        raise ValueError("a rule by the hour or minute may be limited only by weekday and time")
    if parts["FREQ"] in _MONTHS and most_in_a_day(rule) > _MOST_TIMES_BY_MONTH:
        raise ValueError(f"a monthly or yearly rule may have {_MOST_TIMES_BY_MONTH} times of day")
    if int(parts.get("COUNT", 1)) > MOST_REPEATS:
        raise ValueError(f"COUNT may be {MOST_REPEATS} at most")
    if "UNTIL" in parts and isoparse(parts["UNTIL"]).year < YEARS[0]:
        raise ValueError("UNTIL is too long ago")


def on_chinese_workdays(rule: str) -> str:
    parts = parts_of(rule)
    is_weekly = parts["FREQ"] == "WEEKLY" and "BYDAY" in parts and "BYSETPOS" not in parts
    return rule + WORKDAYS if is_weekly else rule


def needs_hour(rule: str) -> bool:
    return re.search("MINUTELY|HOURLY|BYHOUR|BYMINUTE", rule) is not None


def most_in_a_day(rule: str) -> int:
    parts = parts_of(rule)

    def allowed(name: str, by_default: int) -> int:
        return parts[name].count(",") + 1 if name in parts else by_default

    hours = allowed("BYHOUR", 24 if parts["FREQ"] in _WITHIN_A_DAY else 1)
    return hours * allowed("BYMINUTE", 60 if parts["FREQ"] == "MINUTELY" else 1)


@lru_cache(maxsize=16)
def bounds(rule: str, start: datetime, zone: tzinfo) -> tuple[datetime, datetime | None] | None:
    """The first start and the latest possible one, or None if the rule never occurs."""
    first = next(_walk(rule, start), None) if ever_occurs(rule, start) else None
    if first is None or first.year >= YEARS.stop:
        return None
    parts, latest = parts_of(rule), None
    if "COUNT" in parts:
        near = takewhile(lambda wall: wall.year < YEARS.stop, _walk(rule, start))
        latest = max(islice(near, int(parts["COUNT"])), default=first)
    elif "T" in parts.get("UNTIL", ""):
        until = isoparse(parts["UNTIL"])
        latest = wall_of(until.astimezone(zone) if until.tzinfo and until.year in YEARS else until)
    elif "UNTIL" in parts:
        latest = datetime.combine(isoparse(parts["UNTIL"]), time(23, 59, 59))
    if latest and latest < first:
        return None
    return first, latest if latest and latest.year < YEARS.stop else None


def starts_from(
    rule: str, first: datetime, latest: datetime | None, since: datetime
) -> Iterator[datetime]:
    """The starts from `since` on, without a walk through all those before."""
    if latest and latest < since:
        return
    for wall in _walk(rule, first, since):
        if (latest and wall > latest) or wall.year >= YEARS.stop:
            return
        if wall >= since:
            yield wall


def occurs_at(rule: str, first: datetime, wall: datetime) -> bool:
    """Whether the rule, begun at `first` and with its end left aside, has a start then."""
    return ever_occurs(rule, first) and next(starts_from(rule, first, None, wall), None) == wall


def start_before(rule: str, first: datetime, wall: datetime) -> datetime:
    """The last start up to then, with the rule's end left aside, or else the first."""
    reach = timedelta(hours=1)
    while not (found := max(starts_from(rule, first, wall, wall - reach), default=None)):
        if wall - reach < first:
            return first
        reach *= 2
    return found


def joined(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _walk(rule: str, first: datetime, since: datetime | None = None) -> Iterator[datetime]:
    """Every start from a little before `since`, as if the rule had no end."""
    parts = dict(_endless(rule))
    if "RSCALE" in parts:
        return _lunar_walk(parts, first, max(first, since or first))
    start = _anchor(parts, first, since) if since else first
    if parts.pop("X-WORKDAYS", None):
        any_weekend = joined(parts | {"BYDAY": f"{parts['BYDAY']},SA,SU"})
        return (wall for wall in _walk(any_weekend, start) if is_chinese_workday(wall.date()))
    # Most repeats are of these kinds, and dateutil takes longer to set one up than we to walk it.
    if parts["FREQ"] == "WEEKLY" and parts.keys() <= _PLAIN_PARTS:
        return _weekly_walk(parts, start)
    if parts["FREQ"] in _MONTHS and parts.keys() <= _PLAIN_PARTS - {"BYDAY"} and start.day < 29:
        step = _MONTHS[parts["FREQ"]] * int(parts.get("INTERVAL", 1))
        ahead = range(0, (MAXYEAR - start.year) * 12, step)
        return filter(None, (_months_after(start, months) for months in ahead))
    return iter(rrulestr(joined(parts), dtstart=start))


@lru_cache(maxsize=1024)
def _endless(rule: str) -> tuple[tuple[str, str], ...]:
    return tuple(part for part in parts_of(rule).items() if part[0] not in ("COUNT", "UNTIL"))


def _weekly_walk(parts: dict[str, str], start: datetime) -> Iterator[datetime]:
    opening = WEEKDAY_CODES.index(parts.get("WKST", "MO"))
    days = parts.get("BYDAY", WEEKDAY_CODES[start.weekday()]).split(",")
    places = sorted({(WEEKDAY_CODES.index(day[-2:]) - opening) % 7 for day in days})
    this_week, last_week = -((start.weekday() - opening) % 7), (date.max - start.date()).days - 7
    for week in range(this_week, last_week, 7 * int(parts.get("INTERVAL", 1))):
        yield from (start + timedelta(week + place) for place in places if week + place >= 0)


def _lunar_walk(parts: dict[str, str], first: datetime, since: datetime) -> Iterator[datetime]:
    if first.year not in LUNAR_YEARS:
        return
    own = lunar_date(first.date())
    month = parts.get("BYMONTH", str(own.month) if parts["FREQ"] == "YEARLY" else "")
    months = [int(each) for each in month.split(",") if each]
    days = [int(each) for each in parts.get("BYMONTHDAY", str(own.day)).split(",")]
    for day in lunar_days(since.date(), months, days):
        yield datetime.combine(day, first.time())


def _anchor(parts: dict[str, str], first: datetime, since: datetime) -> datetime:
    """A whole number of the rule's periods after `first`, and over a period before `since`."""
    interval = int(parts.get("INTERVAL", 1))
    if parts["FREQ"] in _MINUTES:
        period = timedelta(minutes=_MINUTES[parts["FREQ"]] * interval)
        return first + period * max(0, (since - first) // period - 1)
    months = _MONTHS[parts["FREQ"]] * interval
    passed = (since.year - first.year) * 12 + since.month - first.month
    earlier = (_months_after(first, months * n) for n in range(passed // months - 1, 0, -1))
    return next(filter(None, earlier), first)


def _months_after(start: datetime, months: int) -> datetime | None:
    """None where that month has no such day."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    has_day = start.day < 29 or start.day <= monthrange(year, month + 1)[1]
    return start.replace(year, month + 1) if has_day else None


def ever_occurs(rule: str, start: datetime) -> bool:
    """dateutil gives up only at the year 9999, so try in a twin year shortly before that."""
    if "RSCALE" in rule:
        return next(_walk(rule, start), None) is not None

    def shape(year: int) -> tuple[bool, int]:
        return isleap(year), date(year, 1, 1).weekday()

    parts = parts_of(rule)
    turn = _MONTHS.get(parts["FREQ"], 0) * int(parts.get("INTERVAL", 1)) // 12
    late_years = range(MAXYEAR - min(_PROBE_YEARS * max(turn, 1), len(YEARS)), 0, -1)
    twins = (year for year in late_years if shape(year) == shape(start.year))
    twin = next(year for year in twins if year % 4 == start.year % 4 or start.year % 100 == 0)
    try:
        return next(_walk(rule.replace(WORKDAYS, ""), start.replace(year=twin)), None) is not None
    except (ValueError, IndexError):  # dateutil's answers to parts that exclude each other
        return False
