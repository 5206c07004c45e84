"""Rules as files have them, and as our tables do."""

from datetime import UTC, date, datetime, tzinfo

from dateutil.parser import isoparse

from retinue_agents.calendar import repeats
from retinue_agents.calendar.moments import YEARS, on_clock

OWN_RULE = "X-RETINUE-RRULE"
"""Holds a lunar or 工作日 rule, which other apps get as a list of days."""
_WITHIN_THE_DAY = ("BYHOUR", "BYMINUTE", "BYSECOND")


def fitted(rule: str, start: date, zone: tzinfo) -> str:
    """Less what apps write against the standard. Raises ValueError if it is beyond use."""
    parts = {
        name: value
        for name, value in repeats.parts_of(rule.upper()).items()
        if value and not name.startswith("X-") and (name, value) != ("RSCALE", "GREGORIAN")
    }
    if not isinstance(start, datetime):
        parts = {name: value for name, value in parts.items() if name not in _WITHIN_THE_DAY}
    if int(parts.get("COUNT", 1)) < 1:
        del parts["COUNT"]
    if until := parts.pop("UNTIL", None):
        last, rule = _last_moment(until, start, zone), repeats.checked(repeats.joined(parts))
        counted = "COUNT" in parts and repeats.bounds(rule, on_clock(start, zone), zone)
        if not (counted and counted[1] and counted[1] <= last):
            parts.pop("COUNT", None)
            parts |= {"UNTIL": f"{last:%Y%m%dT%H%M%S}"} if last.year in YEARS else {}
    return repeats.checked(repeats.joined(parts))


def _last_moment(until: str, start: date, zone: tzinfo) -> datetime:
    """As a wall time. Against a start with a zone, an UNTIL without one is in UTC."""
    last = isoparse(until)
    if isinstance(start, datetime) and start.tzinfo and last.year in YEARS:
        return on_clock(last.replace(tzinfo=UTC), zone)
    return last.replace(tzinfo=None, year=max(last.year, YEARS.start))


def standard(rule: str, start: date, latest: datetime | None) -> str:
    """Without our own parts, and with UNTIL in the form that goes with the start."""
    parts = repeats.parts_of(rule.replace(repeats.WORKDAYS, ""))
    if parts.pop("UNTIL", None) and latest:
        if not isinstance(start, datetime):
            parts["UNTIL"] = f"{latest:%Y%m%d}"
        elif start.tzinfo:
            parts["UNTIL"] = f"{latest.replace(tzinfo=start.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}"
        else:
            parts["UNTIL"] = f"{latest:%Y%m%dT%H%M%S}"
    return repeats.joined(parts)
