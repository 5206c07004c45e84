"""Turning what was said into dates and moments, from where the speaker stands."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from retinue_agents.language.time.clocks import DAY, DayPart, Hours, Settled, length_until, settle
from retinue_agents.language.time.days import TODAY, TOMORROW, Days, Frame, Weekday, single
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.grouping import Group
from retinue_agents.language.time.lengths import SECONDS, Length
from retinue_agents.language.time.reading import Direction, Period, TimeProblem, Viewpoint, When
from retinue_agents.language.time.relations import Agreed, Range, following
from retinue_agents.language.time.repeats import Repeat

_SMALL_HOURS_END = time(4)
_PART_LINGERS = timedelta(hours=3)


class Resolver:
    """Resolves one group. A problem that leaves a best guess is noted; any other is raised."""

    def __init__(
        self, group: Group, viewpoint: Viewpoint, direction: Direction, hint: DayPart | None
    ) -> None:
        self.problem: TimeProblem | None = None
        self._slots, self._hint = group.slots, hint
        self._blank = When(group.spans, zone=group.slots.zone)
        self._home = viewpoint.now.tzinfo
        zone = group.slots.zone
        self._now, self._zone = viewpoint.now, ZoneInfo(zone) if zone else self._home
        ahead = direction == "future" or group.slots.repeat is not None
        self._frame = Frame(self._now.date(), ahead, viewpoint.week_start, viewpoint.month_first)

    def whens(self) -> Iterator[When]:
        slots = self._slots
        all_hours = slots.hours or (None,)
        if slots.repeat:
            for repeat, hours in product(self._repeats(slots.repeat), all_hours):
                yield self._at_home(self._repeating(repeat, hours))
        elif slots.offset:
            yield self._at_home(self._timed(self._blank, self._from_now(slots.offset), None))
        elif slots.names_time:
            for days, hours in product(self._named_days(), all_hours):
                yield self._at_home(self._once(days, hours))

    def _named_days(self) -> tuple[Days | None, ...]:
        slots = self._slots
        days = slots.days or (slots.first,)
        if slots.last and (days[0] or not slots.hours):
            return (Range(days[0] or TODAY, slots.last),)
        return (slots.last,) if slots.last else days

    def _once(self, days: Days | None, hours: Hours | None) -> When:
        today = self._frame.today
        when = replace(self._blank, names_day=days is not None)
        if days == TOMORROW and time() < self._now.time() < _SMALL_HOURS_END:
            period, when = single(today), replace(when, other_day=today + DAY)
        else:
            period = self._period(days) if days else single(today)
        when, settled = self._settled(replace(when, days=period), hours)
        if settled is None:
            return when
        if isinstance(days, Agreed) and hours and hours.start.padded:
            settled = Settled(settled.starts[:1])  # A date in full goes with a 24-hour clock.
        start = self._pick(days, period, settled, rough=when.rough)
        timed = self._timed(when, start, hours)
        return timed if period.first == period.last else replace(timed, days=period)

    def _period(self, days: Days) -> Period:
        try:
            return days.resolve(self._frame)
        except TimeError as error:
            if error.problem != "contradiction" or error.near is None:
                raise
            self.problem = error.problem
            return error.near

    def _settled(self, when: When, hours: Hours | None) -> tuple[When, Settled | None]:
        part = self._slots.part
        if hours:
            settled = settle(hours, part, self._hint)
        elif part:
            settled = Settled([timedelta(hours=part.usual)])
        else:
            return when, None
        clock = self._moment(self._frame.today, settled.starts[0]).astimezone(self._home).time()
        return replace(when, clock=clock, rough=not hours, open_half=settled.is_open), settled

    def _pick(
        self, days: Days | None, period: Period, settled: Settled, *, rough: bool
    ) -> datetime:
        """The first reading still to come; looking back, the last one gone by today."""
        day, today = period.first, self._frame.today
        starts = [self._moment(day, start) for start in settled.starts]
        if not self._frame.ahead:
            gone = [start for start in starts if start <= self._now and day == today]
            return gone[-1] if gone else starts[0]
        tried = [day]
        is_night = days in (None, TODAY) and self._now.time() < _SMALL_HOURS_END
        if is_night or (days is None and self._slots.zone):
            tried.insert(0, day - DAY)  # Yesterday goes on, as this night or in another zone.
        if days is None or day < period.last:
            tried.append(min(max(day, today), period.last))
            tried.append(tried[-1] + DAY)
        elif isinstance(days, Weekday):
            tried.append(day + 7 * DAY)
        since = self._now - _PART_LINGERS if rough and day == today == tried[0] else self._now
        options = (self._moment(day, start) for day, start in product(tried, settled.starts))
        return next((start for start in options if start > since), starts[0])

    def _timed(self, when: When, start: datetime, hours: Hours | None) -> When:
        end = self._end(start, hours) if hours else None
        last = end.date() if end and self._slots.end_day else start.date()
        return replace(when, start=start, end=end, days=Period(start.date(), last))

    def _end(self, start: datetime, hours: Hours) -> datetime | None:
        if hours.end is None:
            return None
        if self._slots.end_day is None:
            return start + length_until(hours.end, start - self._moment(start.date()))
        day = following(self._slots.end_day, start.date(), self._frame).first
        ends = (self._moment(day, at) for at in settle(Hours(hours.end), None, None).starts)
        if (end := next((end for end in ends if end > start), None)) is None:
            raise TimeError("contradiction")
        return end

    def _repeats(self, repeat: Repeat) -> list[Repeat]:
        """One rule holds several weekdays or days of the month, but only one day of the year."""
        repeat = (self._slots.days and repeat.falling_on(self._slots.days)) or repeat
        if self._slots.skipped:
            repeat = repeat.without(self._slots.skipped)
        self._check_spelled_out(repeat)
        if repeat.unit == "year" and repeat.on:
            return [replace(repeat, on=(day,)) for day in repeat.on]
        return [repeat]

    def _check_spelled_out(self, repeat: Repeat) -> None:
        """Twice a day needs two hours, and no one rule rings hourly between two of them."""
        hours, per_turn = self._slots.hours, self._slots.per_turn
        lacks_times = per_turn and per_turn != (len(hours) or 1) * (len(repeat.on) or 1)
        if lacks_times or (repeat.unit in SECONDS and hours and hours[0].end):
            raise TimeError("unread")

    def _repeating(self, repeat: Repeat, hours: Hours | None) -> When:
        slots, today = self._slots, self._frame.today
        # Days that the repeat cannot fall on say when it runs: "every day next week".
        is_bound = slots.days and not (slots.repeat and slots.repeat.falling_on(slots.days))
        opening = slots.first or (slots.days[0] if is_bound else None)
        period = self._period(opening) if opening else single(today)
        when = replace(self._blank, names_day=bool(opening or repeat.on), workdays=repeat.workdays)
        when, settled = self._settled(when, hours)
        day = self._first_day(repeat, max(period.first, today))
        if settled:
            if self._moment(day, settled.starts[0]) <= self._now:
                day = self._first_day(repeat, day + DAY)
            when = self._timed(when, self._moment(day, settled.starts[0]), hours)
        elif repeat.unit in SECONDS and day == today:
            when = self._timed(when, self._from_now(Length.of(repeat.interval, repeat.unit)), None)
        else:
            when = replace(when, days=single(day))
        until = period.last if is_bound and period.first < period.last else None
        try:
            return replace(when, rrule=repeat.rule() + self._ending(repeat, day, until))
        except TimeError as error:
            self.problem = error.problem
            return when

    def _first_day(self, repeat: Repeat, since: date) -> date:
        firsts = (following(days, since, self._frame).first for days in repeat.on)
        return max(since, min(firsts, default=since))

    def _ending(self, repeat: Repeat, first: date, until: date | None) -> str:
        slots = self._slots
        if slots.count and slots.count > 1:  # 每年保养一次 says how often, not how many.
            return f";COUNT={slots.count}"
        if slots.last:
            until = following(slots.last, first, self._frame).last
        elif slots.stretch and (count := repeat.count_in(slots.stretch)):
            return f";COUNT={count}"
        elif slots.stretch:
            until = slots.stretch.after(first) - DAY
        if until and until < first:
            raise TimeError("contradiction")
        return f";UNTIL={until:%Y%m%d}T235959" if until else ""

    def _moment(self, day: date, since_midnight: timedelta = timedelta()) -> datetime:
        return datetime.combine(day, time(), self._zone) + since_midnight

    def _from_now(self, length: Length) -> datetime:
        """Days keep the hour across a change of daylight saving; hours are hours that pass."""
        moved = datetime.combine(length.after(self._now.date()), self._now.timetz())
        exact = moved.astimezone(UTC) + timedelta(seconds=length.seconds)
        return exact.astimezone(self._now.tzinfo).replace(microsecond=0)

    def _at_home(self, when: When) -> When:
        if when.zone is None or when.start is None:
            return when
        start = when.start.astimezone(self._home)
        end = when.end and when.end.astimezone(self._home)
        return replace(when, start=start, end=end, days=single(start.date()))
