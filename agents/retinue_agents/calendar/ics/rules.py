"""Rules as files have them, and as our tables do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from itertools import islice
from typing import Self

from dateutil.parser import isoparse

from retinue_agents.calendar import repeats
from retinue_agents.calendar.moments import EARLIEST, YEARS, on_clock, wall_of
from retinue_agents.language.time.repeats import parts_of

_WITHIN_THE_DAY = ("BYHOUR", "BYMINUTE", "BYSECOND")
_DEFAULTS = {("RSCALE", "GREGORIAN"), ("SKIP", "OMIT"), ("INTERVAL", "0"), ("COUNT", "0")}
# Blanks, escapes, the name said twice, a comma that ends a list, and a count below zero.
_NOISE = re.compile(r"[\s\\]|RRULE:|,(?=\\?;|$)|(?<=COUNT=)-[0-9]+")
_A_YEAR = wall_of(date(2001, 1, 1)), wall_of(date(2002, 1, 1))
_MOST_CLOCK_CHANGES = 5


@dataclass(frozen=True)
class Rule:
    """A file's rule, fit for our tables. Its times are on the clock of the event's start."""

    text: str
    start: datetime
    first: datetime | None
    """None if it never occurs."""
    latest: datetime | None
    is_cut_short: bool
    """Its COUNT was over the limit."""

    @classmethod
    def fitted(cls, text: str, start: date, home: tzinfo) -> Self:
        """Raises ValueError if it is beyond use."""
        zone, wall, parts = getattr(start, "tzinfo", None) or home, wall_of(start), _mended(text)
        if not isinstance(start, datetime):
            parts = {name: value for name, value in parts.items() if name not in _WITHIN_THE_DAY}
        if is_cut_short := int(parts.get("COUNT", 1)) > repeats.MOST_REPEATS:
            parts["COUNT"] = str(repeats.MOST_REPEATS)
        if until := parts.pop("UNTIL", None):
            parts = _ended(parts, _last_moment(until, start, zone), wall, zone)
        rule = repeats.checked(repeats.joined(parts))
        rule = repeats.on_chinese_workdays(rule) if "X-WORKDAYS=CN" in text else rule
        first, latest = repeats.bounds(rule, wall, zone) or (None, None)
        return cls(rule, wall, first, latest, is_cut_short and "COUNT" in parts)

    @property
    def ends_too_soon(self) -> bool:
        until = parts_of(self.text).get("UNTIL")
        return until is not None and isoparse(until) < self.start

    def starts_from(self, since: datetime) -> Iterator[datetime]:
        if self.first:
            yield from repeats.starts_from(self.text, self.first, self.latest, since)


def is_rule_of_zone(text: str) -> bool:
    """A few times a year at most: each offset is found by a walk through all the changes."""
    parts = {name: v for name, v in _mended(text).items() if name not in ("COUNT", "UNTIL")}
    try:
        rule = repeats.checked(repeats.joined(parts))
    except ValueError:
        return False
    first, last = _A_YEAR
    if parts["FREQ"] != "YEARLY" or not repeats.ever_occurs(rule, first):
        return False
    changes = repeats.starts_from(rule, first, last, first)
    return next(islice(changes, _MOST_CLOCK_CHANGES, None), None) is None


def _mended(text: str) -> dict[str, str]:
    """Less what apps write against the standard, or need not have written."""
    parts = {
        name: value
        for name, value in parts_of(_NOISE.sub("", text.upper())).items()
        if value and not name.startswith("X-") and (name, value) not in _DEFAULTS
    }
    step = parts.get("INTERVAL", "")
    if parts.get("FREQ") == "SECONDLY" and step.isdecimal() and int(step) % 60 == 0:
        parts |= {"FREQ": "MINUTELY", "INTERVAL": str(int(step) // 60)}
    return parts


def _ended(parts: dict[str, str], last: datetime, start: datetime, zone: tzinfo) -> dict[str, str]:
    """With whichever of its COUNT and `last` comes first."""
    if "COUNT" in parts:
        counted = repeats.bounds(repeats.checked(repeats.joined(parts)), start, zone)
        if counted and counted[1] and counted[1] <= last:
            return parts
    endless = {name: value for name, value in parts.items() if name != "COUNT"}
    return endless | {"UNTIL": f"{last:%Y%m%dT%H%M%S}"} if last.year in YEARS else endless


def _last_moment(until: str, start: date, zone: tzinfo) -> datetime:
    """As a wall time. Against a start with a zone, an UNTIL without one is in UTC."""
    last = isoparse(until)
    if isinstance(start, datetime) and start.tzinfo and last.year in YEARS:
        return on_clock(last.replace(tzinfo=UTC), zone)
    return max(last.replace(tzinfo=None), EARLIEST)


def standard(rule: str, start: date, latest: datetime | None) -> str:
    """Without our own parts, and with UNTIL in the form that goes with the start."""
    parts = parts_of(rule.replace(repeats.WORKDAYS, ""))
    if parts.pop("UNTIL", None) and latest:
        if not isinstance(start, datetime):
            parts["UNTIL"] = f"{latest:%Y%m%d}"
        elif start.tzinfo:
            parts["UNTIL"] = f"{latest.replace(tzinfo=start.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}"
        else:
            parts["UNTIL"] = f"{latest:%Y%m%dT%H%M%S}"
    return repeats.joined(parts)
