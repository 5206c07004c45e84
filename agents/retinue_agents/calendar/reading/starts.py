"""When a new entry starts: second tries, a day shared with the clause before, first rings."""

from datetime import UTC, datetime, timedelta

from retinue_agents.calendar.creating import stored_rule
from retinue_agents.calendar.moments import wall_of
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.statements import judge
from retinue_agents.calendar.reading.words import Words, cut, is_only, terms
from retinue_agents.calendar.repeats import starts_from
from retinue_agents.kit import Clause, Context
from retinue_agents.language.text import Span, fold, without
from retinue_agents.language.time import Period, When

_WEEKEND = timedelta(days=3)
_WAKING_HOURS = range(4, 10)


def first_and_second_try(clause: Clause, context: Context) -> tuple[Words, Words | None]:
    """An answer to "when?", or "3pm, no, 4pm", is read apart from the time that it amends."""
    words = _read(clause.text, context)
    cut_at = clause.answer
    if cut_at is None and (slip := _self_correction(words)):
        cut_at = Span(slip.start, len(clause.text))
    if cut_at is None:
        return words, None
    first = Words.read(clause.text[: cut_at.start], context)
    is_waking = first.says("getting_up")
    second = Words.read(cut_at.of(clause.text), context, half_hint="am" if is_waking else None)
    if clause.answer and not is_only(cut(second.marked, "gap", "closing"), "no_subject"):
        return words, None
    if problem := first.time.problem_span:
        # "February 30 at 2pm" still has its hour.
        hour = terms()["closing_hour"].search(fold(first.text), *problem)
        unusable = Span(problem.start, hour.start() if hour else problem.end)
        first = Words.read(without(first.text, [unusable]), context)
    return first, second


def _self_correction(words: Words) -> Span | None:
    spans = sorted(words.time.spans)
    if len(spans) < 2 or not is_only(words.text[spans[-1].end :], "no_subject"):
        return None
    since = spans[-2].end
    slip = terms()["self_correction"].search(words.folded[since : spans[-1].start])
    return Span(since + slip.start(), since + slip.end()) if slip else None


def times_of_entry(words: Words) -> list[When]:
    whens = times.own_times(words)
    if words.says("todo_marker"):
        return [when for when in whens if not times.is_description(words, when)]
    return whens


def times_or_timer(words: Words, context: Context) -> list[When]:
    if words.time.whens or not words.time.duration:
        return times.own_times(words)
    due = (context.now.astimezone(UTC) + words.time.duration).astimezone(context.settings.zone)
    return [When(words.time.spans, Period(due.date(), due.date()), due)]


def _read(text: str, context: Context) -> Words:
    """A bare alarm "at 6" is for getting up."""
    words = Words.read(text, context)
    hours = [when.start.hour % 12 for when in words.time.whens if when.start and when.open_half]
    if hours and hours[0] in _WAKING_HOURS and words.says("getting_up"):
        return Words.read(text, context, half_hint="am")
    return words


def still_to_ring(when: When, context: Context) -> When:
    """A repeat with no hour starts after today, if this morning's ring is over."""
    is_over = context.now.time() >= context.settings.morning
    if not (when.rrule and when.days and is_over) or when.start or when.days.first > context.today:
        return when
    today = wall_of(context.today)
    following = next(starts_from(when.rrule, today, None, today + timedelta(days=1)), today)
    return times.on_day(when, following.date(), context)


def on_a_workday(when: When, context: Context) -> When:
    """The grammar knows only weekdays, and a make-up day may come before the next of those."""
    rule = stored_rule(context, when.rrule, when.workdays)
    if not (rule and when.days) or rule == when.rrule or when.days.first > context.today + _WEEKEND:
        return when
    hour = when.start.time() if when.start else context.settings.morning
    today = datetime.combine(context.today, hour)
    first = next(starts_from(rule, today, None, wall_of(context.now)), None)
    return times.on_day(when, first.date(), context) if first and first.weekday() > 4 else when


def _earlier_times(clause: Clause, context: Context) -> list[When]:
    """Those of the nearest clause before that plans something."""
    previous = clause.previous
    while previous and previous.mood == "statement":
        words = Words.read(previous.text, context)
        whens = [on_shared_day(previous, when, context) for when in times.own_times(words)]
        if judge(previous, words, whens[0] if whens else None, context) == "not ours":
            break
        if whens:
            return whens
        previous = previous.previous
    return []


def on_shared_day(clause: Clause, when: When, context: Context) -> When:
    earlier = _earlier_times(clause, context) if times.is_hour_alone(when) else []
    if not earlier or not earlier[-1].names_day or earlier[-1].rrule or not earlier[-1].days:
        return when
    day = earlier[-1].days.first
    return times.on_day(when, day, context) if day > context.today else when
