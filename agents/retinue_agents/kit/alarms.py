"""What an agent wants rung. It lists these from `alarms(context)` in its `alarms.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Field, SQLModel

from retinue_agents.kit.background import Chore

_CLOCK_CORRECTION = timedelta(hours=26)
"""As far as two zones can differ."""


@dataclass(frozen=True)
class Ring:
    due: datetime
    body: str
    mark: str
    """Names the occurrence. Unlike `due`, it must not depend on any setting."""
    finish: Chore | None = None
    """What Done does. After it, the alarm no longer has this ring."""
    lapses: datetime | None = None
    """From then on it is not worth a place in the overdue list."""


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
    ring_at: Callable[[str], Ring | None]
    """The ring of a mark, unless it has since been done or cancelled."""


class Rung(SQLModel, table=True):
    """The last ring of an alarm. Agents may read it, and only the hub writes it."""

    __tablename__ = "hub_rung"

    key: str = Field(primary_key=True)
    """The agent's name, a dot, and the alarm's key."""
    since: datetime
    mark: str
    at: datetime
    waiting: str | None = None
    """The mark of the last ring shown. An agent goes on listing its alarm until that is done."""
    snoozed_until: datetime | None = None

    def is_of(self, since: datetime) -> bool:
        """False once the alarm's time has been set anew."""
        return self.since >= since

    def is_ahead_of(self, now: datetime) -> bool:
        """The clock has been set far back since, so this ring probably came too early."""
        return self.at > now + _CLOCK_CORRECTION

    def mark_for(self, since: datetime, now: datetime) -> str | None:
        """How far an alarm that was set at `since` has rung."""
        return self.mark if self.is_of(since) and not self.is_ahead_of(now) else None
