"""A moment is a whole day or an aware time. In tables it is a wall time beside a zone name."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, PlainSerializer, ValidationInfo

YEARS = range(1900, 2300)
EARLIEST = datetime.combine(date(YEARS.start, 1, 1), time())
_DAY = timedelta(days=1)
_DAY_LENGTH = len("YYYY-MM-DD")


def parse(text: str) -> date:
    is_day = len(text) <= _DAY_LENGTH
    return date.fromisoformat(text) if is_day else datetime.fromisoformat(text)


def day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def wall_of(moment: date) -> datetime:
    """Without its zone. A day counts as its midnight."""
    if isinstance(moment, datetime):
        return datetime.combine(moment, moment.time()) if moment.tzinfo else moment
    return datetime.combine(moment, time())


def like(model: date, wall: datetime) -> date:
    """The wall time, or only its day if `model` is a day."""
    return wall if isinstance(model, datetime) else wall.date()


def in_zone(moment: datetime, zone: tzinfo) -> datetime:
    """By way of UTC, so that a wall time that daylight saving skips becomes a real one."""
    return moment.astimezone(UTC).astimezone(zone)


def on_clock(moment: date, zone: tzinfo) -> datetime:
    """Its wall time in a zone."""
    return wall_of(moment.astimezone(zone) if isinstance(moment, datetime) else moment)


def later(moment: date, length: timedelta) -> date:
    """Whole days keep the wall time, and the rest is time that really passes."""
    days = _DAY * int(length / _DAY)
    moved = moment + days if days else moment  # Any addition forgets the second pass.
    if not isinstance(moved, datetime):
        return moved
    return (moved.astimezone(UTC) + (length - days)).astimezone(moved.tzinfo)


def length_between(start: date, end: date) -> timedelta:
    """By the wall clock from a day upward, and otherwise the time that really passes."""
    by_the_clock = wall_of(end) - wall_of(start)
    return by_the_clock if by_the_clock >= _DAY else on_clock(end, UTC) - on_clock(start, UTC)


def is_second_pass(moment: datetime) -> bool:
    """Whether this is the repeat of the hour at which daylight saving ends."""
    return bool(moment.fold) and moment.utcoffset() != moment.replace(fold=0).utcoffset()


def written(moment: date) -> str:
    """As in arguments and results: with an offset only where the wall time is not enough."""
    if not isinstance(moment, datetime):
        return moment.isoformat()
    shown = moment if is_second_pass(moment) else wall_of(moment)
    return shown.isoformat(timespec="seconds" if moment.second else "minutes")


def _from_text(value: object) -> date:
    if isinstance(value, date):
        return value
    if not isinstance(value, str):
        raise ValueError("expected YYYY-MM-DD or YYYY-MM-DDTHH:MM")
    return parse(value)


def in_known_years(moment: date) -> date:
    if moment.year not in YEARS:
        raise ValueError(f"the year must be from {YEARS[0]} to {YEARS[-1]}")
    return moment


def _for_the_user(moment: date, info: ValidationInfo) -> date:
    if not isinstance(moment, datetime) or info.context is None:
        return moment
    zone = info.context.settings.zone
    # A wall time that daylight saving skips stays as it is: a repeat has it on its other days.
    return moment.replace(microsecond=0, tzinfo=moment.tzinfo or zone).astimezone(zone)


Moment = Annotated[datetime | date, BeforeValidator(_from_text), PlainSerializer(written)]
GivenMoment = Annotated[Moment, AfterValidator(in_known_years), AfterValidator(_for_the_user)]
