"""What became of a period, for reports."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlmodel import col

from retinue_agents.calendar.busy import Stretch, stretch_of
from retinue_agents.calendar.moments import day_of
from retinue_agents.calendar.schedule import Occurrence, between
from retinue_agents.calendar.tables import Entry
from retinue_agents.calendar.todos import Finished, finished_todos, open_todos
from retinue_agents.calendar.viewing import Days
from retinue_agents.calendar.wording import period_in_words
from retinue_agents.kit import Context, ToolResult, tool

_MOST_REVIEWED = 20_000
_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)


class Review(Days):
    without: list[str] = Field([], max_length=_MOST_REVIEWED, description="Entries to leave out")

    def describe(self, context: Context) -> str:
        return period_in_words(context, self.first, self.last)


class Attended(Occurrence):
    minutes: int
    """How much of it lies in the period. A whole day has none."""


class Reviewed(ToolResult):
    events: list[Attended]
    minutes: int
    """Time that several events share counts once."""
    minutes_by_day: dict[date, int]
    done: list[Finished]
    overdue: list[Occurrence]
    open: list[Occurrence]
    truncated: bool

    def describe(self, context: Context) -> str:
        counts = {name: len(getattr(self, name)) for name in ("events", "done", "overdue")}
        return context.say("reviewed", hours=f"{self.minutes / 60:.1f}", **counts)


@tool(writes=False)
def review_period(context: Context, review: Review) -> Reviewed:
    """Sum up some days: the time spent in events, and the todos done, overdue and open."""
    first, last, zone = review.first, review.last, context.settings.zone
    period = Stretch(_midnight(first, zone), _midnight(last + _DAY, zone))
    is_wanted = col(Entry.id).not_in(review.without)
    found = between(context, first, last, col(Entry.kind) == "event", is_wanted)
    events = [(each, _clipped(each, period)) for each in islice(found, _MOST_REVIEWED)]
    by_day = _time_by_day([stretch for _, stretch in events], zone)
    todos = open_todos(context, is_wanted)
    todos = [each for each in todos if not each.start or day_of(each.start) <= last]
    overdue = [each for each in todos if each.last_day < context.today]
    return Reviewed(
        events=[Attended(**vars(each), minutes=part.length // _MINUTE) for each, part in events],
        minutes=sum(by_day.values()) // 60,
        minutes_by_day={day: seconds // 60 for day, seconds in by_day.items()},
        done=finished_todos(context, first, last, is_wanted),
        overdue=overdue,
        open=[each for each in todos if each.last_day >= context.today],
        truncated=next(found, None) is not None,
    )


def _midnight(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def _clipped(event: Occurrence, period: Stretch) -> Stretch:
    taken = stretch_of(event) or Stretch(period.start, period.start)
    start, end = (min(max(at.astimezone(UTC), period.start), period.end) for at in taken)
    return Stretch(start, end)


def _time_by_day(stretches: list[Stretch], zone: ZoneInfo) -> Counter[date]:
    """In seconds."""
    seconds: Counter[date] = Counter()
    counted = datetime.min.replace(tzinfo=UTC)
    for start, end in sorted(stretches):
        while (start := max(start, counted)) < end:
            day = start.astimezone(zone).date()
            counted = min(end, _midnight(day + _DAY, zone))
            seconds[day] += int((counted - start).total_seconds())
    return seconds
