"""What an agent wants rung. It lists these from `alarms(context)` in its `alarms.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Field, SQLModel

_CLOCK_CORRECTION = timedelta(hours=1)


@dataclass(frozen=True)
class Ring:
    due: datetime
    body: str
    mark: str
    """Names the occurrence. Unlike `due`, it must not depend on any setting."""


@dataclass(frozen=True)
class Alarm:
    key: str
    """Stays the same for one record, so that the hub knows what it has rung."""
    title: str
    since: datetime
    """When the time was set. Setting it anew starts the rings afresh."""
    rings_after: Callable[[str | None], Iterator[Ring]]
    """Every ring after a mark, or from the first, in order. It may never end."""
    mark_at: Callable[[datetime], str]
    """A mark that skips all that is due by a moment, however much that is."""


class Rung(SQLModel, table=True):
    """The last ring of an alarm. Agents may read it, and only the hub writes it."""

    __tablename__ = "hub_rung"

    key: str = Field(primary_key=True)
    """The agent's name, a dot, and the alarm's key."""
    since: datetime
    mark: str
    at: datetime

    def is_ahead_of(self, now: datetime) -> bool:
        """The clock has been set far back since, so this ring probably came too early."""
        return self.at > now + _CLOCK_CORRECTION

    def mark_for(self, since: datetime, now: datetime) -> str | None:
        """How far an alarm that was set at `since` has rung."""
        return None if self.since < since or self.is_ahead_of(now) else self.mark
