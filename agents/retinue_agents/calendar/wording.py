"""Entries in words, for previews, receipts and notifications."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import islice

from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.kit import Context
from retinue_agents.language.time import (
    Period,
    format_day,
    format_moment,
    format_period,
    format_repeat,
)

_LINES_SHOWN = 20
_CLASHES_SHOWN = 3
_MINUTES_IN = {"days": 24 * 60, "hours": 60, "minutes": 1}


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def period_in_words(context: Context, first: date, last: date) -> str:
    return format_period(Period(first, last), context.today, context.language)


def span_in_words(context: Context, start: date, end: date | None, today: date) -> str:
    language = context.language
    if not isinstance(start, datetime):
        if end and end != start:
            return format_period(Period(start, end), today, language)
        return format_day(start, today, language)
    text = format_moment(start, today, language)
    if not isinstance(end, datetime):
        return text
    same_day = end.date() == start.date()
    return f"{text}–{end:%H:%M}" if same_day else f"{text} – {format_moment(end, today, language)}"


def time_of(context: Context, occurrence: Occurrence, today: date | None = None) -> str:
    """A reminder that has only a day is shown with the hour at which it rings."""
    start = occurrence.start
    if start is None:
        return ""
    if occurrence.kind == "reminder" and not isinstance(start, datetime):
        start = datetime.combine(start, context.settings.morning, context.settings.zone)
    return span_in_words(context, start, occurrence.end, today or context.today)


def in_largest_unit(minutes: int) -> tuple[int, str]:
    unit = next(unit for unit, size in _MINUTES_IN.items() if minutes % size == 0)
    return minutes // _MINUTES_IN[unit], unit


def length_in_words(context: Context, minutes: int) -> str:
    count, unit = in_largest_unit(minutes)
    return context.say(unit, count=count)


def entry_in_words(context: Context, occurrence: Occurrence, lead: int | None = None) -> str:
    return dotted(
        occurrence.title,
        time_of(context, occurrence),
        occurrence.location,
        occurrence.rrule and format_repeat(occurrence.rrule, context.language),
        context.say("workdays") if occurrence.workdays and occurrence.rrule else None,
        context.say("lead", length=length_in_words(context, lead)) if lead else None,
        context.say("is_done") if occurrence.done else None,
    )


def clashes_in_words(context: Context, clashes: Sequence[Occurrence]) -> str:
    names = [context.say("quoted", title=each.title) for each in clashes[:_CLASHES_SHOWN]]
    return context.say("clashes", names=context.say("comma").join(names)) if names else ""


def listing(context: Context, heading: str, lines: Iterable[str], count: int) -> str:
    """The heading and the first few of `count` lines."""
    shown = [f"  {line}" for line in islice(lines, _LINES_SHOWN)]
    if count > len(shown):
        shown.append("  " + context.say("more", count=count - len(shown)))
    return "\n".join([heading, *shown])
