"""Moving a whole repeat: its rule, its end and its exceptions go with it, or it is refused."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from retinue_agents.calendar import repeats, rule_moves
from retinue_agents.calendar.moments import like, on_clock, parse, wall_of
from retinue_agents.calendar.schedule import Series
from retinue_agents.calendar.tables import State

_DAY = timedelta(days=1)


class CannotMoveError(Exception):
    """Its argument is the key of the phrase that says why."""


@dataclass(frozen=True)
class Repeat:
    """A repeat's times, as wall times in `zone`."""

    rule: str
    start: date
    length: timedelta | None
    zone: ZoneInfo
    exceptions: Mapping[datetime, State]

    @classmethod
    def of(cls, series: Series, rule: str) -> Self:
        exceptions = {wall_of(parse(key)): state for key, state in series.exceptions.items()}
        start = parse(series.entry.starts or "")
        return cls(rule, start, series.length, series.own_zone, exceptions)

    @property
    def times(self) -> tuple[date, date | None]:
        """The first start and end, as moments."""
        start = self.start
        start = start.replace(tzinfo=self.zone) if isinstance(start, datetime) else start
        return start, None if self.length is None else start + self.length

    @property
    def keyed_exceptions(self) -> dict[str, State]:
        return {like(self.start, at).isoformat(): state for at, state in self.exceptions.items()}

    def shifted(self, by: timedelta) -> Self:
        """Every occurrence moves by the same stretch of the wall clock."""
        rule = rule_moves.shifted(self.rule, self._first, self._latest, by)
        if rule is None:
            raise CannotMoveError("cannot_shift")
        return replace(self._carried(by), rule=self._ending_later(rule, by))

    def begun_at(self, start: date, zone: ZoneInfo) -> Self:
        """It begins then, and from there on keeps to the clock that `start` was given on."""
        old = self.shifted(self._gap_to(zone)) if self._gap_to(zone) else self
        rule = rule_moves.begun_at(old.rule, wall_of(start))
        if rule is None:
            raise CannotMoveError("cannot_begin")
        new = replace(old._restarted(start, zone), rule=rule)
        by = rule_moves.drift(old.rule, old._first, new._first) + new._hour - old._hour
        if rule == old.rule and repeats.occurs_at(rule, *sorted((old._first, new._first))):
            by = timedelta()  # It only begins sooner or later.
        new = replace(new, rule=old._ending_later(rule, by))
        return new._with_exceptions(old, by, rule_moves.leeway(rule))

    def ruled(self, rule: str, start: date | None, zone: ZoneInfo, by: timedelta) -> Self:
        """Under a new rule, an exception lasts only if its day still has an occurrence."""
        old = self._carried(self._gap_to(zone) if start else by)
        new = replace(old._restarted(start, zone) if start else old, rule=rule)
        if not repeats.ever_occurs(rule, new._first):
            raise CannotMoveError("never_occurs")
        return new._with_exceptions(old, new._hour - old._hour, timedelta())

    def ended_at(self, end: date) -> Self:
        """Every occurrence gets the length of the one that this ends."""
        if isinstance(end, datetime) != isinstance(self.start, datetime):
            raise CannotMoveError("mixed_times")
        wall = on_clock(end, self.zone)
        length = wall - repeats.start_before(self.rule, self._first, wall)
        # More likely a slip for another day or hour than a wish to make each one last days.
        if isinstance(end, datetime) and length >= _DAY > (self.length or timedelta()):
            raise CannotMoveError("ends_nothing")
        return replace(self, length=length)

    @property
    def _first(self) -> datetime:
        return wall_of(self.start)

    @property
    def _hour(self) -> timedelta:
        return self._first - wall_of(self._first.date())

    @property
    def _latest(self) -> datetime | None:
        found = repeats.bounds(self.rule, self._first, self.zone)
        return found[1] if found else None

    def _gap_to(self, zone: ZoneInfo) -> timedelta:
        return on_clock(self.times[0], zone) - self._first

    def _ending_later(self, rule: str, by: timedelta) -> str:
        return rule_moves.ending_later(rule, self._first, self._latest, by)

    def _carried(self, by: timedelta) -> Self:
        exceptions = {wall + by: state for wall, state in self.exceptions.items()}
        return replace(self, start=self.start + by, exceptions=exceptions)

    def _restarted(self, start: date, zone: ZoneInfo) -> Self:
        is_alike = isinstance(start, datetime) == isinstance(self.start, datetime)
        length = self.length if is_alike else None
        return replace(self, start=like(start, wall_of(start)), length=length, zone=zone)

    def _with_exceptions(self, old: Self, by: timedelta, leeway: timedelta) -> Self:
        """Each stays if its start still occurs, and otherwise goes where that has moved."""

        def counterpart(wall: datetime) -> datetime | None:
            if wall in starts(wall, wall):
                return wall
            near = starts(wall + by - leeway, wall + by + leeway)
            return min(near, key=lambda start: abs(start - wall - by), default=None)

        def starts(since: datetime, until: datetime) -> Iterator[datetime]:
            return repeats.starts_from(self.rule, self._first, until, since)

        moved = ((counterpart(wall), state) for wall, state in old.exceptions.items())
        return replace(self, exceptions={wall: state for wall, state in moved if wall})
