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
OWN_UID = "@retinue"
"""Follows an entry's id in an exported file."""


class Entry(Row, table=True):
    __tablename__ = "calendar_entry"

    kind: Kind = Field(sa_type=String)
    title: str
    location: str | None = None
    notes: str | None = None
    starts: str | None = None
    """Only a todo may have none."""
    ends: str | None = None
    zone: str | None = None
    """Whose clock the times are on. Days and floating times have none."""
    floats: bool = False
    """Its times are on the user's clock, wherever that is."""
    rrule: str | None = None
    """It may have the parts that `repeats.py` adds, for lunar dates and 工作日."""
    free: bool = False
    """It takes up no time, so nothing clashes with it."""
    lead_minutes: int | None = None
    done: bool = False
    done_at: str | None = None
    """On the user's clock."""
    set_at: str
    """The instant at which the time was set."""
    rings_from: str | None = None
    """The first start that was then still to ring. Stored, so that no setting can change it."""
    latest_start: str | None = None
    """The last that COUNT or UNTIL allows, so that it can be entered in the middle."""
    last_day: str = ENDLESS
    """No occurrence reaches past it. Queries filter on this."""
    uid: str | None = None
    """Its name in the file that it came from. A repeat shares it with its changed occurrences."""
    digest: str | None = None
    """Of what that file said, to tell a change in the file from one that the user made."""
    link_id: str | None = None


class Exemption(Row, table=True):
    """One occurrence of a repeat that is cancelled, moved away or ticked off."""

    __tablename__ = "calendar_exception"

    entry_id: str
    occurrence: str
    """Its start, written as the entry's."""
    state: State = Field(sa_type=String)
    done_at: str | None = None


class Link(Row, table=True):
    """A calendar file, or a folder of them, whose entries are shown and cannot be changed."""

    __tablename__ = "calendar_link"

    path: str
    stamp: str
    """Changes whenever the files do."""
