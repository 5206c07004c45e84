"""Times of day as they were said, and the rules that settle their half of the day."""

from dataclasses import dataclass
from datetime import timedelta

from retinue_agents.language.time.errors import TimeError

DAY = timedelta(days=1)


@dataclass(frozen=True)
class DayPart:
    """Hours from 24 on are those after midnight: "tonight at 1" is 25."""

    usual: int
    earliest: int
    latest: int

    def allows(self, hours: list[int]) -> list[int]:
        fitting = [
            h for hour in hours for h in (hour, hour + 24) if self.earliest <= h <= self.latest
        ]
        return fitting[-1:]


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    """Negative in "ten to four"."""
    second: int = 0
    meridiem: int | None = None
    """0 for am, 12 for pm."""
    part: DayPart | None = None
    padded: bool = False
    """Written as on a 24-hour display: 07:30."""

    @property
    def is_open(self) -> bool:
        return self.meridiem is None and self.part is None and 1 <= self.hour <= 12

    def hours(self, part: DayPart | None = None) -> list[int]:
        """The one or two hours that it can be, within `part` of the day."""
        if self.hour > 24 or self.minute > 59 or self.second > 59:
            raise TimeError("no_such_time")
        if self.meridiem is not None:
            hours = [self.hour % 12 + self.meridiem] if self.hour <= 12 or self.meridiem else []
        elif 1 <= self.hour <= 12:
            hours = [self.hour % 12, self.hour % 12 + 12]
        else:
            hours = [self.hour]
        for limit in (self.part, part):
            hours = limit.allows(hours) if limit else hours
        if not hours:
            raise TimeError("contradiction")
        return hours

    def since_midnight(self, hour: int) -> timedelta:
        return timedelta(hours=hour, minutes=self.minute, seconds=self.second)


@dataclass(frozen=True)
class Hours:
    start: Clock
    end: Clock | None = None


@dataclass(frozen=True)
class Settled:
    starts: list[timedelta]
    """Since midnight. Two for an open hour from 7 to 11, which is the first still to come."""
    is_open: bool = False


def settle(hours: Hours, part: DayPart | None, hint: DayPart | None) -> Settled:
    start, end = hours.start, hours.end
    options = start.hours(part)
    if len(options) == 1:
        return Settled([start.since_midnight(options[0])])
    if start.padded and start.hour < 10:
        return Settled([start.since_midnight(start.hour)])
    if end and not end.is_open:
        finish = end.since_midnight(end.hours()[0])
        both = map(start.since_midnight, options)
        return Settled([min(both, key=lambda at: (finish - at) % DAY or DAY)])
    if hint and (hinted := hint.allows(options)):
        return Settled([start.since_midnight(hinted[0])])
    morning, afternoon = map(start.since_midnight, options)
    is_afternoon = morning < timedelta(hours=7)
    starts = [afternoon] if is_afternoon else [morning, afternoon]
    if end and afternoon + length_until(end, afternoon) >= DAY:
        starts = starts[:1]  # 11 to 2 is not meant to run through midnight.
    return Settled(starts, is_open=True)


def length_until(end: Clock, start: timedelta) -> timedelta:
    """An end is the first time after the start that the clock shows it."""
    return min((end.since_midnight(hour) - start) % DAY or DAY for hour in end.hours())
