"""What a phrase of time says. Phrases that say different things add up to one time."""

from dataclasses import dataclass, replace
from typing import Any

from retinue_agents.language.time.clocks import DayPart, Hours
from retinue_agents.language.time.days import Days
from retinue_agents.language.time.lengths import Length
from retinue_agents.language.time.repeats import Repeat


@dataclass(frozen=True)
class Slots:
    days: tuple[Days, ...] = ()
    hours: tuple[Hours, ...] = ()
    part: DayPart | None = None
    end_day: Days | None = None
    """The day on which the hours end, as in "Friday 3pm to Sunday noon"."""
    offset: Length | None = None
    """Hours and minutes from now."""
    zone: str | None = None
    repeat: Repeat | None = None
    skipped: tuple[Days, ...] = ()
    per_turn: int | None = None
    """The 2 of "twice a day"."""
    first: Days | None = None
    last: Days | None = None
    count: int | None = None
    duration: Length | None = None
    """Hours and minutes."""
    stretch: Length | None = None
    """Days or more: how long a repeat goes on, or else a duration."""
    lead: Length | None = None
    unread: bool = False

    @property
    def names_day(self) -> bool:
        return bool(self.days or self.first or self.last)

    @property
    def names_time(self) -> bool:
        return bool(self.names_day or self.hours or self.part or self.offset or self.repeat)

    def plus(self, other: "Slots") -> "Slots | None":
        """Both together, unless they speak of the same thing and so of two times."""
        mine = vars(self)
        added: dict[str, Any] = {name: value for name, value in vars(other).items() if value}
        if self.repeat and other.repeat:
            added["repeat"] = self.repeat.joined(other.repeat)
            if added["repeat"] is None:
                return None
        if any(mine[name] for name in added if name != "repeat"):
            return None
        both = replace(self, **added)
        offset_clashes = both.offset and (both.names_day or both.hours or both.part)
        starts_twice = both.days and both.first and not both.repeat
        return None if offset_clashes or starts_twice else both
