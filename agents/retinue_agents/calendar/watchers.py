"""What the calendar may tell unasked: the morning brief, a coming clash, and late days."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import count, islice, takewhile

from sqlmodel import col

from retinue_agents.calendar.busy import overlapping, stretch_of
from retinue_agents.calendar.reading.words import says
from retinue_agents.calendar.schedule import Occurrence, between
from retinue_agents.calendar.settings import CalendarSettings, is_workday
from retinue_agents.calendar.tables import Entry
from retinue_agents.calendar.todos import open_todos
from retinue_agents.calendar.wording import dotted, time_of
from retinue_agents.kit import Context, Finding

_DAY = timedelta(days=1)
_BRIEF_LASTS = timedelta(hours=4)
_BRIEF_LINES = 4
_LATE_DAYS, _LONGEST_RUN = 3, 15
_MOST_LOOKED_AT = 500


def findings(context: Context) -> Iterator[Finding]:
    today = context.today
    coming = list(islice(between(context, today, today + _DAY), _MOST_LOOKED_AT))
    yield from _brief(context, [each for each in coming if each.begins.date() <= today])
    yield from _clashes(context, coming)
    yield from _late_days(context)


def _brief(context: Context, today: list[Occurrence]) -> Iterator[Finding]:
    """Reminders speak for themselves, so a day that has only those gets none."""
    now, hour = context.now, CalendarSettings.of(context.settings).brief_at
    if not timedelta() <= now - datetime.combine(now, hour, now.tzinfo) < _BRIEF_LASTS:
        return
    ahead = [each for each in today if each.kind != "reminder" and _is_ahead(each, now)]
    if not ahead:
        return
    lines = [dotted(_hour_of(each), each.title) for each in ahead[:_BRIEF_LINES]]
    if len(ahead) > _BRIEF_LINES:
        lines.append(context.say("more", count=len(ahead) - _BRIEF_LINES))
    if overdue := sum(each.last_day < context.today for each in open_todos(context)):
        lines.append(context.say("brief.overdue", count=overdue))
    yield Finding("brief", str(context.today), "\n".join(lines), context.say("brief.why"))


def _is_ahead(each: Occurrence, now: datetime) -> bool:
    """A stay of several days is news only on its first."""
    is_over = isinstance(each.start, datetime) and each.kind == "event" and each.start < now
    return each.begins.date() == now.date() and not (each.done or is_over)


def _hour_of(each: Occurrence) -> str:
    return f"{each.start:%H:%M}" if isinstance(each.start, datetime) else ""


def _clashes(context: Context, coming: list[Occurrence]) -> Iterator[Finding]:
    """Two repeats that always clash are one fact."""
    for one, other in overlapping(coming):
        if isinstance(other.start, datetime) and other.start > context.now:
            when = "" if one.rrule and other.rrule else other.begins
            text = context.say(
                "conflict", one=one.title, other=other.title, time=time_of(context, other)
            )
            fact = f"{sorted((one.id, other.id))} {when}"
            yield Finding("conflict", fact, text, context.say("conflict.why"))


def _late_days(context: Context) -> Iterator[Finding]:
    """Told on the next working day. A run is one fact, named for its first day."""
    settings = context.settings
    hour = CalendarSettings.of(settings).late_hour
    if not is_workday(context.today, settings):
        return
    earlier = (context.today - _DAY * back for back in count(1))
    workdays = islice((day for day in earlier if is_workday(day, settings)), _LONGEST_RUN)
    run = list(takewhile(lambda day: _worked_past(context, day, hour), workdays))
    if _LATE_DAYS <= len(run) < _LONGEST_RUN:
        text = context.say("late_days", count=len(run), hour=hour)
        yield Finding("late_days", str(run[-1]), text, context.say("late_days.why"))


def _worked_past(context: Context, day: date, hour: time) -> bool:
    evening = datetime.combine(day, hour, context.settings.zone)
    events = islice(between(context, day, day, col(Entry.kind) == "event"), _MOST_LOOKED_AT)
    return any(
        taken.start.date() == day and taken.end > evening and says(each.title, "work")
        for each in events
        if (taken := stretch_of(each))
    )
