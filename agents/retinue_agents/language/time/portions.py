"""Parts of a period: its third Friday, its end, its second half."""

from dataclasses import dataclass
from datetime import date, timedelta

from retinue_agents.language.time.days import ONE_DAY, Frame, Within, single
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.lengths import SATURDAY, Length, Unit
from retinue_agents.language.time.reading import Period

_FRIDAY = 4
_HALF_WEEK = timedelta(days=3)
# Where each share starts and ends: in days of a week or a month, in months of anything longer.
_SHARES: dict[str, dict[Unit | None, tuple[int, int]]] = {
    "early": {"week": (0, 3), "month": (0, 10), "quarter": (0, 1), "year": (0, 4)},
    "mid": {"week": (1, 4), "month": (10, 20), "quarter": (1, 2), "year": (4, 8)},
    "late": {"week": (3, 7), "month": (20, 31), "quarter": (2, 3), "year": (8, 12)},
    "first_half": {"week": (0, 3), "month": (0, 15), "year": (0, 6)},
    "second_half": {"week": (3, 7), "month": (15, 31), "year": (6, 12)},
}


@dataclass(frozen=True)
class Place:
    """The `index`th unit or weekday, from the end if negative, and `count` of them in a row."""

    index: int
    unit: Unit = "day"
    weekday: int | None = None
    count: int = 1


@dataclass(frozen=True)
class Nth(Within):
    place: Place

    @property
    def grain(self) -> Unit | None:
        unit = "day" if self.place.unit == "workday" else self.place.unit
        return unit if self.place.count == 1 else None

    def pick(self, outer: Period, frame: Frame) -> Period:
        place = self.place
        sign = 1 if place.index > 0 else -1
        step = Length.of(sign, place.unit if place.weekday is None else "week")
        origin = self._origin(outer.first if sign > 0 else outer.last, sign)
        near = (step * (abs(place.index) - 1)).after(origin)
        far = (step * (place.count - 1)).after(near)
        slack = _HALF_WEEK if place.unit == "week" else timedelta()
        if not outer.first - slack <= near <= outer.last + slack:
            raise TimeError("no_such_day", near=single(outer.last))
        first, last = sorted((near, far))
        return Period(frame.whole(place.unit, first).first, frame.whole(place.unit, last).last)

    def _origin(self, edge: date, sign: int) -> date:
        if self.place.weekday is not None:
            return edge + sign * timedelta(sign * (self.place.weekday - edge.weekday()) % 7)
        if self.place.unit == "workday":
            return Length.of(sign, "workday").after(edge - sign * ONE_DAY)
        # A week belongs to the month or year that holds most of it.
        return edge + sign * _HALF_WEEK if self.place.unit == "week" else edge


@dataclass(frozen=True)
class Edge(Within):
    """The start, middle or end of a period, as one day. A week's are those of the working week."""

    name: str

    def pick(self, outer: Period, frame: Frame) -> Period:
        first, last = outer.first, outer.last
        if self.outer.grain == "week":
            first += timedelta(-first.weekday() % 7)
            last = first + timedelta(_FRIDAY)
        to_middle = timedelta(14) if self.outer.grain == "month" else (last - first) / 2
        return single({"start": first, "middle": first + to_middle, "end": last}[self.name])


@dataclass(frozen=True)
class Share(Within):
    """Early March, 下半年."""

    name: str
    grain = None

    @property
    def exists(self) -> bool:
        return self.outer.grain in _SHARES[self.name]

    def pick(self, outer: Period, frame: Frame) -> Period:
        unit: Unit = "day" if self.outer.grain in ("week", "month") else "month"
        bounds = _SHARES[self.name][self.outer.grain]
        first, beyond = (Length.of(bound, unit).after(outer.first) for bound in bounds)
        return Period(first, min(beyond - ONE_DAY, outer.last))


@dataclass(frozen=True)
class WeekPart(Within):
    """The weekend, or Monday to Friday."""

    name: str
    grain = None

    @property
    def weekdays(self) -> range:
        return range(SATURDAY, 7) if self.name == "weekend" else range(SATURDAY)

    def pick(self, outer: Period, frame: Frame) -> Period:
        first = outer.first + timedelta((self.weekdays[0] - outer.first.weekday()) % 7)
        return Period(first, first + timedelta(len(self.weekdays) - 1))


@dataclass(frozen=True)
class Around(Within):
    """The week of 5 May."""

    unit: Unit

    @property
    def grain(self) -> Unit:
        return self.unit

    def pick(self, outer: Period, frame: Frame) -> Period:
        return frame.whole(self.unit, outer.first)
