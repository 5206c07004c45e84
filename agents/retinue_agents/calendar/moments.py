"""A moment is a whole day or an aware time. In tables it is a wall time beside a zone name."""

from datetime import UTC, date, datetime, time, tzinfo
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, PlainSerializer, ValidationInfo

YEARS = range(1900, 2300)
_DAY_LENGTH = len("YYYY-MM-DD")


def parse(text: str) -> date:
    is_day = len(text) <= _DAY_LENGTH
    return date.fromisoformat(text) if is_day else datetime.fromisoformat(text)


def day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def wall_of(moment: date) -> datetime:
    """Without its zone. A day counts as its midnight."""
    if isinstance(moment, datetime):
        return moment.replace(tzinfo=None)
    return datetime.combine(moment, time())


def in_zone(moment: datetime, zone: tzinfo) -> datetime:
    """By way of UTC, so that a wall time that daylight saving skips becomes a real one."""
    return moment.astimezone(UTC).astimezone(zone)


def is_second_pass(moment: datetime) -> bool:
    """Whether this is the repeat of the hour at which daylight saving ends."""
    return moment.utcoffset() != moment.replace(fold=0).utcoffset()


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
    return in_zone(moment.replace(microsecond=0, tzinfo=moment.tzinfo or zone), zone)


Moment = Annotated[datetime | date, BeforeValidator(_from_text), PlainSerializer(written)]
GivenMoment = Annotated[Moment, AfterValidator(in_known_years), AfterValidator(_for_the_user)]
