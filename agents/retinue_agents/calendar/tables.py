"""The calendar's rows. Times are ISO text: a day, or a wall time.

Only a single entry's time in the second pass of a repeated hour has an offset.
"""

from datetime import date
from typing import Literal

from sqlmodel import Field, String

from retinue_agents.kit import Row

Kind = Literal["event", "reminder", "todo"]
State = Literal["skipped", "done"]

ENDLESS = date.max.isoformat()


class Entry(Row, table=True):
    __tablename__ = "calendar_entry"

    kind: Kind = Field(sa_type=String)
    title: str
    starts: str | None = None
    """Only a todo may have none."""
    ends: str | None = None
    zone: str | None = None
    """Whose clock the times are on. With none they float: the user's, wherever that is."""
    rrule: str | None = None
    workdays: bool = False
    """The repeat was given as 工作日."""
    lead_minutes: int | None = None
    done: bool = False
    set_at: str
    """The instant at which the time was set."""
    rings_from: str | None = None
    """The first start that was then still to ring. Stored, so that no setting can change it."""
    latest_start: str | None = None
    """Where COUNT or UNTIL ends the repeat, so that it can be entered in the middle."""
    last_day: str = ENDLESS
    """No occurrence reaches past it. Queries filter on this."""


class Exemption(Row, table=True):
    """One occurrence of a repeat that is cancelled, moved away or ticked off."""

    __tablename__ = "calendar_exception"

    entry_id: str
    occurrence: str
    """Its start, written as the entry's."""
    state: State = Field(sa_type=String)
