"""Reading the times of a sentence."""

from typing import Literal

from retinue_agents.language.text import Span
from retinue_agents.language.time.errors import TimeError
from retinue_agents.language.time.grouping import Group, joined, parse
from retinue_agents.language.time.reading import (
    Direction,
    TimeProblem,
    TimeReading,
    Viewpoint,
    When,
)
from retinue_agents.language.time.resolve import Resolver
from retinue_agents.language.time.vocabulary import day_part, hinted_part

_HALVES = {"am": "waking", "pm": "pm"}


def time_spans(text: str) -> tuple[Span, ...]:
    """All that is time in `text`, leaving out the bare numbers that could be amounts."""
    return parse(text).spans


def read_time(
    text: str,
    viewpoint: Viewpoint,
    direction: Direction,
    *,
    half_hint: Literal["am", "pm"] | None = None,
) -> TimeReading:
    """`half_hint` settles an open hour, though "am" does not put one before 04:00."""
    parsed = parse(text)
    groups = parsed.looking_ahead if direction == "future" else parsed.looking_back
    if not groups:
        return TimeReading()
    hint = day_part(_HALVES[half_hint]) if half_hint else hinted_part(parsed.folded)
    whens: list[When] = []
    problems: list[tuple[TimeProblem, Span]] = []
    for group in groups:
        found, problem = _resolve(group, Resolver(group, viewpoint, direction, hint))
        whens += found
        if problem:
            problems.append((problem, group.spans[0]))
    all_slots = [group.slots for group in groups]
    lengths = (s.duration or (None if s.repeat else s.stretch) for s in all_slots)
    return TimeReading(
        whens=tuple(whens),
        duration=next((length.roughly for length in lengths if length), None),
        lead=next((slots.lead.roughly for slots in all_slots if slots.lead), None),
        spans=joined(tuple(span for group in groups for span in group.spans)),
        problem=problems[0][0] if problems else None,
        problem_span=problems[0][1] if problems else None,
    )


def _resolve(group: Group, resolver: Resolver) -> tuple[list[When], TimeProblem | None]:
    if group.slots.unread:
        return [], "unread"
    try:
        return list(resolver.whens()), resolver.problem
    except TimeError as error:
        return [], error.problem
    except (ValueError, OverflowError):  # Beyond the years that a date or the lunar table holds.
        return [], "no_such_day"
