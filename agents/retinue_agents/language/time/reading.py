"""What the time grammar is told, and what it answers."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from retinue_agents.language.text import Span

Direction = Literal["past", "future"]
TimeProblem = Literal["no_such_day", "no_such_time", "contradiction", "unread"]


@dataclass(frozen=True)
class Viewpoint:
    """Where the speaker stands. `now` is aware, in the user's zone."""

    now: datetime
    week_start: int = 0  # Monday
    month_first: bool = True


@dataclass(frozen=True)
class Period:
    """Whole days, both included."""

    first: date
    last: date


@dataclass(frozen=True)
class When:
    """One time that a sentence names. Moments are aware, in the user's zone."""

    spans: tuple[Span, ...]
    days: Period | None = None
    """The day or days named, or those of `start`. For a repeat, its first occurrence to come."""
    start: datetime | None = None
    """Set when an hour, an offset or a part of the day was named."""
    end: datetime | None = None
    clock: time | None = None
    """The hour alone, settled without regard to the day: for moving an event within its day."""
    names_day: bool = False
    rough: bool = False
    """The hour is only the usual one for a part of the day, as in "tomorrow morning"."""
    open_half: bool = False
    """Nothing in the sentence says whether the hour is before or after noon."""
    rrule: str | None = None
    """In the wall time of `zone`, or else of the user's; so is its UNTIL, which has no Z."""
    workdays: bool = False
    """The repeat was 工作日, which holidays and make-up days may bend."""
    zone: str | None = None
    """The IANA name of a zone that the sentence names, as in "3pm PT"."""
    other_day: date | None = None
    """The other reading of "tomorrow" in the small hours."""


@dataclass(frozen=True)
class TimeReading:
    whens: tuple[When, ...] = ()
    """In sentence order. "Move Friday's review to 4pm" names two, and so does "at 8 and 20"."""
    duration: timedelta | None = None
    lead: timedelta | None = None
    spans: tuple[Span, ...] = ()
    """All that was read, with the small words that belong to it ("at", "on", "的时候")."""
    problem: TimeProblem | None = None
    """Ask. `whens` still holds a best guess where there is one, as for a weekday that is off."""
    problem_span: Span | None = None
