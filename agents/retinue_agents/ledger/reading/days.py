"""The day on which a transaction took place."""

import datetime
import re
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from retinue_agents.kit import Args, Clause, Context, Question
from retinue_agents.language.text import Span, without
from retinue_agents.language.time import read_time
from retinue_agents.language.time.reading import Direction, Period, When
from retinue_agents.ledger.reading.part import Part

_DECIMAL = re.compile(r"\d\d?\.\d\d?")
_LATELY = datetime.timedelta(days=45)
_NEARLY_A_YEAR = datetime.timedelta(days=320)


@dataclass(frozen=True)
class Day:
    date: datetime.date | None = None
    """None when no day is named, or there is a problem."""
    problem: Literal["no_such_day", "future_day", "one_day", "repeats"] | None = None
    words: str = ""
    """Those that could not be read."""
    label: Span | None = None
    """A time that says what the money was for, as in "rent for March", and not when it moved."""


def _whens(part: Part, context: Context, direction: Direction) -> list[When]:
    if not part.times:
        return []
    whens = read_time(part.clause.text, context.viewpoint, direction).whens
    return [when for when in whens if any(span.overlaps(part.span) for span in when.spans)]


def periods_in(part: Part, context: Context, direction: Direction = "past") -> list[Period]:
    whens = _whens(part, context, direction)
    return [when.days for when in whens if when.days and when.names_day and not when.rrule]


def unread_time(part: Part, context: Context) -> str | None:
    """Words that look like a time and name none, such as 30 February."""
    span = read_time(part.clause.text, context.viewpoint, "past").problem_span
    return span.of(part.clause.text) if span and span.overlaps(part.span) else None


def is_surely_past(part: Part, context: Context) -> bool:
    """Unlike "Friday", "yesterday" is the same day to the calendar as to the ledger."""
    periods = periods_in(part, context, "future")
    return bool(periods) and all(period.last <= context.today for period in periods)


def day_in(part: Part, context: Context) -> Day:
    timed = _timed_stretch(part, context)
    if timed is None:
        return Day()
    if words := unread_time(timed, context):
        return Day(problem="no_such_day", words=words)
    if any(when.rrule for when in _whens(timed, context, "past")) and not part.has("settled"):
        return Day(problem="repeats")
    if words := _price_like_day(timed, context):
        return Day(problem="no_such_day", words=words)
    if label := _labelled_day(timed, part, context):
        return label
    return (
        Day(problem="future_day")
        if _is_ahead(timed, part, context)
        else _single_day(timed, context)
    )


def _price_like_day(timed: Part, context: Context) -> str | None:
    """6.5 is a day if that was lately, and may otherwise as well be a price."""
    is_lately = any(abs(context.today - p.first) <= _LATELY for p in periods_in(timed, context))
    written = (span.of(timed.clause.text) for span in timed.times)
    return None if is_lately else next(filter(_DECIMAL.fullmatch, written), None)


def _timed_stretch(part: Part, context: Context) -> Part | None:
    """The time in "taxi 22; review on Thursday" is not the taxi's."""
    stretches = [
        stretch
        for stretch in part.stretches()
        if _whens(stretch, context, "past") or unread_time(stretch, context)
    ]
    paying = [stretch for stretch in stretches if stretch.amounts or stretch.has("settled")]
    others = (
        stretch
        for stretch in stretches
        if not stretch.subject
        or is_surely_past(stretch, context)
        or not (part.before(stretch.span.start).amounts or stretch.has("time_as_topic"))
    )
    return next(chain(paying, others), None)


def _single_day(part: Part, context: Context) -> Day:
    periods = set(periods_in(part, context))
    if not periods:
        return Day()
    first, last = min(p.first for p in periods), max(p.last for p in periods)
    if first > context.today:
        return Day(problem="future_day")
    if first == last:
        return Day(first)
    is_running = len(periods) == 1 and last >= context.today
    return Day() if is_running else Day(problem="one_day")


def _labelled_day(timed: Part, part: Part, context: Context) -> Day | None:
    """Leaves out the time that a ticket or a bill is for."""
    label = timed.cut(*timed.times[-1]) if timed.times else timed
    periods = periods_in(label, context)
    is_long = any(period.first < period.last for period in periods)
    is_marked = any(span.overlaps(label.span) for span in timed.find("time_as_label"))
    is_marked = is_marked or label.text.lower().startswith("for ")
    if timed.has("earlier_purchase") and part.has("refund"):
        fits = True
    elif any(period.first > context.today for period in periods):
        is_booked = part.has("booking") and timed.before(label.span.start).has("{bought}|{booking}")
        fits = part.has("settled") and (is_marked or is_booked or (is_long and part.has("bill")))
    elif is_long:
        is_paid_for = is_marked and timed.before(label.span.start).has("{settled}|{booking}")
        fits = part.has("bill") or is_paid_for
    else:
        fits = is_marked and part.has("booking") and not is_surely_past(label, context)
    if not (periods and fits):
        return None
    return replace(_single_day(timed.before(label.span.start), context), label=label.span)


def _is_ahead(timed: Part, part: Part, context: Context) -> bool:
    """A date a few days off is not last year's. With no tense, 周五交房租 is the nearer Friday."""
    today, is_tenseless = context.today, part.has("tenseless_payment") and not part.has("settled")
    both = zip(periods_in(timed, context), periods_in(timed, context, "future"), strict=False)
    return any(
        today < ahead.first < today + (today - past.first)
        and (is_tenseless or today - past.first > _NEARLY_A_YEAR)
        for past, ahead in both
    )


def day_question(args: Args, day: Day, said: Part, timed: Part, context: Context) -> Question:
    """The answer takes the place of the times in `timed`, so that the two are not read as one."""
    start = said.span.start
    times = [Span(span.start - start, span.end - start) for span in timed.times]
    resume = without(said.text, times).replace(day.words, "")
    text = context.say(f"ask.{day.problem}", words=day.words)
    return Question(args, text=text, expects="time", resume=resume)


def shared_day(clause: Clause, context: Context) -> Day:
    """The day of the nearest earlier clause that tells of something past."""
    earlier = clause.previous
    while earlier:
        part = Part.of(earlier)
        if earlier.mood == "statement" and not part.has("command") and part.times:
            last = part.after(part.times[-1].start) if len(part.amounts) > 1 else part
            day = day_in(last, context)
            if earlier.amounts and day.problem in ("no_such_day", "one_day"):
                return day
            if day.date and (earlier.amounts or is_surely_past(part, context)):
                return Day(day.date)
        earlier = earlier.previous
    return Day()
