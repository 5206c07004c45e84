"""Days that are named by way of other days: offsets, ranges, and a day named twice."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from retinue_agents.language.time.days import ONE_DAY, TODAY, Days, Frame, Weekday, single
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.lengths import Length, Unit
from retinue_agents.language.time.reading import Period

_CYCLES: list[Unit | None] = ["week", "month", "quarter", "half", "year", None]
_LONGEST_WAIT = 14  # Any day of the month falls on any weekday within this many months.


@dataclass(frozen=True)
class Shifted(Days):
    """Two weeks from Friday, the day before Christmas."""

    base: Days
    length: Length

    @property
    def cycle(self) -> Unit | None:
        return "year" if self.base.cycle == "year" else None

    def at(self, anchor: date, frame: Frame) -> Period:
        base = self.base.at(anchor, frame) if self.cycle else self.base.resolve(frame)
        return single(self.length.after(base.last if self.length.roughly.days > 0 else base.first))


@dataclass(frozen=True)
class Counted(Days):
    """The nth occurrence from a day that does not count: next June, the Friday after Easter."""

    days: Days
    count: int
    base: Days = TODAY

    @property
    def grain(self) -> Unit | None:
        return self.days.grain

    def at(self, anchor: date, frame: Frame) -> Period:
        ahead = self.count > 0
        period = frame.whole(self.grain or "day", self.base.resolve(frame).first)
        for _ in range(abs(self.count)):
            since = period.last + ONE_DAY if ahead else period.first - ONE_DAY
            period = self.days.resolve(frame.looking(ahead=ahead, since=since))
        return period


@dataclass(frozen=True)
class Rolling(Days):
    """The next or last three days. With no sign, the frame says which. The ledger counts today."""

    length: Length
    sign: int | None
    with_today: bool = False
    grain = None

    def at(self, anchor: date, frame: Frame) -> Period:
        sign = self.sign or (1 if frame.ahead else -1)
        if self.length.unit == "quarter":
            this = frame.whole("quarter", frame.today)
            near = this.last + ONE_DAY if sign > 0 else this.first - ONE_DAY
            far = frame.whole("quarter", (self.length * sign).after(frame.today))
            return Period(min(near, far.first), max(near, far.last))
        if self.length.seconds:
            near, far_day = frame.today, frame.today + sign * abs(self.length.roughly)
        elif frame.ahead and not self.with_today:
            near, far_day = frame.today + sign * ONE_DAY, (self.length * sign).after(frame.today)
        else:
            near, far_day = frame.today, (self.length * sign).after(frame.today) - sign * ONE_DAY
        return Period(*sorted((near, far_day)))


@dataclass(frozen=True)
class Stretch(Days):
    """Three days starting on Monday."""

    start: Days
    length: Length
    grain = None

    def at(self, anchor: date, frame: Frame) -> Period:
        first = self.start.resolve(frame).first
        return Period(first, max(first, self.length.after(first) - ONE_DAY))


@dataclass(frozen=True)
class Range(Days):
    """The end that says less is filled in from the other: 13 to 15 July, 下周一到周三."""

    start: Days
    end: Days
    grain = None

    @property
    def cycle(self) -> Unit | None:
        return max(self.start.cycle, self.end.cycle, key=_CYCLES.index)

    def resolve(self, frame: Frame) -> Period:
        if self.cycle == "week" and frame.ahead:  # On Wednesday, "Monday to Friday" is next week's.
            return self.at(self.start.resolve(frame).first, frame)
        return super().resolve(frame)

    def at(self, anchor: date, frame: Frame) -> Period:
        if self.start.cycle == self.cycle:
            first = self.start.at(anchor, frame).first
            last = following(self.end, first, frame).last
        else:
            last = self.end.at(anchor, frame).last
            first = self.start.resolve(frame.looking(ahead=False, since=last)).first
            if self.start.cycle == "week":
                first = min(first, self.start.resolve(frame).first)
        if last < first:
            raise TimeError("contradiction")
        return Period(first, last)


@dataclass(frozen=True)
class Following(Days):
    """A later item of a list: the Wednesday of 下周一和周三."""

    earlier: Days
    days: Days

    def at(self, anchor: date, frame: Frame) -> Period:
        return following(self.days, self.earlier.resolve(frame).first, frame)


def following(days: Days, day: date, frame: Frame) -> Period:
    return days.resolve(frame.looking(ahead=True, since=day) if days.cycle else frame)


@dataclass(frozen=True)
class Remainder(Days):
    """What is left of a period."""

    period: Days
    grain = None

    def at(self, anchor: date, frame: Frame) -> Period:
        period = self.period.resolve(frame.looking(ahead=True))
        return Period(min(max(frame.today, period.first), period.last), period.last)


@dataclass(frozen=True)
class Agreed(Days):
    """A day named twice, as in "Friday the 12th" or "tomorrow, 11 March". The two must agree."""

    day: Days
    check: Days

    def at(self, anchor: date, frame: Frame) -> Period:
        if not isinstance(self.check, Weekday):
            checked = self.check.resolve(frame)
            period = self.day.at(checked.first, frame)
            if period != checked:
                raise TimeError("contradiction", near=period)
            return period
        weekday = self.check.number
        options = list(self._nearest(frame)) if self.day.cycle else [self.day.resolve(frame)]
        for period in options:
            if period.first.weekday() == weekday:
                return period
        guess = self._best_guess(weekday, frame) if self.day.cycle else options[0]
        raise TimeError("contradiction", near=guess)

    def _nearest(self, frame: Frame) -> Iterator[Period]:
        for ahead in (frame.ahead, not frame.ahead):
            with suppress(TimeError):
                yield self.day.resolve(frame.looking(ahead=ahead))

    def _best_guess(self, weekday: int, frame: Frame) -> Period:
        for turn in range(1, _LONGEST_WAIT + 1) if self.day.cycle == "month" else ():
            anchor = Length.of(turn if frame.ahead else -turn, "month").after(frame.today)
            with suppress(TimeError):
                if (period := self.day.at(anchor, frame)).first.weekday() == weekday:
                    return period
        return self.day.resolve(frame)
