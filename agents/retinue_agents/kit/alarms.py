"""What an agent wants rung. It lists these from `alarms(context)` in its `alarms.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Ring:
    due: datetime
    body: str


@dataclass(frozen=True)
class Alarm:
    key: str
    """Stays the same for one record, so that the hub knows what it has rung."""
    title: str
    since: datetime
    """When the time was set. Nothing due up to then rings."""
    rings_after: Callable[[datetime], Iterator[Ring]]
    """Every ring later than a moment, in order. It may never end."""
