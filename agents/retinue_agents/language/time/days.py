"""Days as they were said, in no language and with no clock, and how each finds its dates."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import date, timedelta

from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.lengths import MONTHS, Length, Unit
from retinue_agents.language.time.reading import Period

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Frame:
    today: date
    ahead: bool
    week_start: int
    month_first: bool

    def looking(self, *, ahead: bool, since: date | None = None) -> "Frame":
        return replace(self, ahead=ahead, today=since or self.today)

    def whole(self, unit: Unit, day: date) -> Period:
        """The week, month or longer unit that holds `day`."""
        if unit in MONTHS:
            first = day.replace(month=day.month - (day.month - 1) % MONTHS[unit], day=1)
        elif unit == "week":
            first = day - timedelta((day.weekday() - self.week_start) % 7)
        else:
            return single(day)
        return Period(first, Length.of(1, unit).after(first) - ONE_DAY)


def single(day: date) -> Period:
    return Period(day, day)


class Days(ABC):
    @property
    def grain(self) -> Unit | None:
        """The unit that it fills. None for a stretch that is no one unit."""
        return "day"

    @property
    def cycle(self) -> Unit | None:
        """How often it comes round: Friday each week, 5 May each year, tomorrow never."""
        return None

    @abstractmethod
    def at(self, anchor: date, frame: Frame) -> Period:
        """Its dates in the turn of its cycle that holds `anchor`."""

    def resolve(self, frame: Frame) -> Period:
        """The nearest occurrence in the frame's direction, today included."""
        if self.cycle is None:
            return self.at(frame.today, frame)
        step = Length.of(1 if frame.ahead else -1, self.cycle)
        # A weekend or a lunar month can spill over from the turn before.
        for turn in (-1, 0, 1):
            try:
                period = self.at((step * turn).after(frame.today), frame)
            except TimeError as error:
                if error.near is None or _lies_in_view(error.near, frame):
                    raise
            else:
                if _lies_in_view(period, frame):
                    return period
        return self.at((step * 2).after(frame.today), frame)


def _lies_in_view(period: Period, frame: Frame) -> bool:
    return period.last >= frame.today if frame.ahead else period.first <= frame.today


@dataclass(frozen=True)
class Relative(Days):
    """Today, next week, the year before last."""

    unit: Unit
    shift: int

    @property
    def grain(self) -> Unit:
        return "day" if self.unit == "workday" else self.unit

    def at(self, anchor: date, frame: Frame) -> Period:
        return frame.whole(self.unit, Length.of(self.shift, self.unit).after(frame.today))


TODAY, TOMORROW = Relative("day", 0), Relative("day", 1)


@dataclass(frozen=True)
class Each(Days):
    """Whichever week or month is at hand: the month of "the first Friday"."""

    unit: Unit

    @property
    def grain(self) -> Unit:
        return self.unit

    @property
    def cycle(self) -> Unit:
        return self.unit

    def at(self, anchor: date, frame: Frame) -> Period:
        return frame.whole(self.unit, anchor)


@dataclass(frozen=True)
class Year(Days):
    number: int
    grain = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        return frame.whole("year", date(self.number, 1, 1))


@dataclass(frozen=True)
class Month(Days):
    number: int
    grain = "month"
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        if not 1 <= self.number <= 12:
            raise TimeError("no_such_day")
        return frame.whole("month", date(anchor.year, self.number, 1))


@dataclass(frozen=True)
class DayOfMonth(Days):
    number: int
    cycle = "month"

    def at(self, anchor: date, frame: Frame) -> Period:
        month = frame.whole("month", anchor)
        if not 1 <= self.number <= month.last.day:
            raise TimeError("no_such_day", near=single(month.last))
        return single(anchor.replace(day=self.number))


@dataclass(frozen=True)
class Weekday(Days):
    number: int
    cycle = "week"

    def at(self, anchor: date, frame: Frame) -> Period:
        first = frame.whole("week", anchor).first
        return single(first + timedelta((self.number - first.weekday()) % 7))


@dataclass(frozen=True)
class Figures(Days):
    """3/4, in the user's order unless only the other order is a date."""

    left: int
    right: int
    cycle = "year"

    def at(self, anchor: date, frame: Frame) -> Period:
        month_first = self.right > 12 or (frame.month_first and self.left <= 12)
        month, day = (self.left, self.right) if month_first else (self.right, self.left)
        return month_day(month, day).at(anchor, frame)


@dataclass(frozen=True)
class Within(Days):
    """Something that takes its place, and so its cycle, from a larger period."""

    outer: Days

    @property
    def cycle(self) -> Unit | None:
        return self.outer.cycle

    def at(self, anchor: date, frame: Frame) -> Period:
        return self.pick(self.outer.at(anchor, frame), frame)

    @abstractmethod
    def pick(self, outer: Period, frame: Frame) -> Period: ...


@dataclass(frozen=True)
class Inside(Within):
    """Friday of next week, the 5th of May, May of 2027."""

    inner: Days

    @property
    def grain(self) -> Unit | None:
        return self.inner.grain

    def pick(self, outer: Period, frame: Frame) -> Period:
        return self.inner.at(outer.first, frame)


def month_day(month: int, day: int) -> Days:
    return Inside(Month(month), DayOfMonth(day))
