"""Choosing among the times that a clause names, and completing one from another."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from retinue_agents.calendar.reading.words import Words, is_only, says, terms
from retinue_agents.kit import Context
from retinue_agents.language.time import Period, When

_NEAR = 12


class Hours(NamedTuple):
    """Part of a day, up to but not including `latest`."""

    earliest: time
    latest: time


PARTS_OF_DAY = {
    "morning": Hours(time(0), time(12)),
    "afternoon": Hours(time(12), time(18)),
    "evening": Hours(time(17), time.max),
}


def part_of_day(words: Words) -> Hours | None:
    """One that only describes an entry, as in "the morning alarm"."""
    return next((hours for term, hours in PARTS_OF_DAY.items() if words.says(term)), None)


def hours_of(words: Words, when: When) -> Hours | None:
    """The stretch of the day that is meant: "afternoon", "2 to 4", "after 3"."""
    if when.start is None:
        return None
    clock = when.start.time()
    if when.end:
        return Hours(clock, when.end.time())
    if when.rough:
        return next(hours for hours in PARTS_OF_DAY.values() if clock < hours.latest)
    if says(words.text, "after_hour"):
        return Hours(clock, time.max)
    return Hours(time(0), clock) if says(words.text, "before_hour") else None


def is_description(words: Words, when: When) -> bool:
    """It says which thing is meant, as in "Monday's meeting" or "the 3pm train"."""
    folded, start, end = words.folded, min(when.spans).start, max(when.spans).end
    follows = terms()["describes_after"].match(folded, end) or folded[:end].endswith(("'s", "的"))
    return bool(follows) or says(folded[max(0, start - _NEAR) : start], "describes_before")


def is_beside_request(words: Words, when: When) -> bool:
    return any(
        abs(request.start - span.end) <= 1 or abs(span.start - request.end) <= 1
        for request in words.requests
        for span in when.spans
    )


def own_times(words: Words) -> list[When]:
    """The entry's time, or a list of them. The clause's other times belong to the subject."""
    whens = words.time.whens
    if not whens:
        return []
    main = max(
        whens,
        key=lambda when: (
            not is_description(words, when),
            is_beside_request(words, when),
            bool(when.start or when.rrule),
        ),
    )
    runs = [[whens[0]]]
    for when in whens[1:]:
        between = words.text[max(runs[-1][-1].spans).end : min(when.spans).start]
        if is_only(between, "conjunction") and not _differ(words, runs[-1][-1], when):
            runs[-1].append(when)
        else:
            runs.append([when])
    return next(run for run in runs if main in run)


def _differ(words: Words, one: When, other: When) -> bool:
    """Only the later one describes the subject, and only the earlier has an hour."""
    return is_description(words, other) and bool(one.start) != bool(other.start)


def on_day(when: When, day: date, context: Context) -> When:
    """The same hour and length on another day."""
    moved = replace(when, days=Period(day, day), names_day=True)
    if when.start is None:
        return moved
    start = datetime.combine(day, when.clock or when.start.time(), context.settings.zone)
    if when.open_half and start < context.now < start + timedelta(hours=12) and start.hour < 12:
        start += timedelta(hours=12)
    return replace(moved, start=start, end=when.end and start + (when.end - when.start))


def is_hour_alone(when: When) -> bool:
    return when.clock is not None and not when.names_day and not when.rrule


def amended(old: When | None, new: When, context: Context) -> When:
    """A second try at a time keeps whichever of the day and the hour it leaves out."""
    if old is None or old.days is None or new.days is None or new.rrule:
        return new
    if is_hour_alone(new) and (old.rrule or old.names_day) and old.days.first >= context.today:
        return replace(on_day(new, old.days.first, context), rrule=old.rrule)
    if new.start is None and old.start and new.days.first == new.days.last:
        return on_day(old, new.days.first, context)
    return new


def start_of(when: When) -> date | None:
    return when.start or (when.days.first if when.days else None)


def has_passed(start: date, context: Context) -> bool:
    if isinstance(start, datetime):
        return start.timestamp() < context.now.replace(second=0, microsecond=0).timestamp()
    return start < context.today


def problem_in(words: Words, context: Context) -> str:
    """The question to ask about a time that could not be read, if there is one."""
    problem, span = words.time.problem, words.time.problem_span
    quoted = span.of(words.text) if span else words.text
    return context.say(f"ask.{problem}", words=quoted.strip()) if problem else ""
