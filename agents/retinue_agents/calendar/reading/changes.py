"""Reading a correction, a move, a new name or a tick."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial

from retinue_agents.calendar.changing import update_event
from retinue_agents.calendar.moments import day_of, parse, written
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.deeds import read_deed, to_tick, to_untick
from retinue_agents.calendar.reading.deletions import means_all, nothing_found, with_answer
from retinue_agents.calendar.reading.references import (
    Found,
    Match,
    find,
    is_onward,
    is_pronoun,
    which_one,
)
from retinue_agents.calendar.reading.wishes import Wish, wish_in
from retinue_agents.calendar.reading.words import Words, says, terms
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.calendar.wording import span_in_words
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.text import fold
from retinue_agents.language.time import When

_MINUTE = timedelta(minutes=1)
_USUAL_LENGTH = timedelta(hours=1)


@reads(update_event)
def read_change(clause: Clause, context: Context) -> list[Reading]:
    text = clause.text[: clause.answer.start] if clause.answer else clause.text
    if clause.answer and terms().compile(r"{becomes}\s*$").search(fold(text)):
        text, clause = clause.text, replace(clause, answer=None)
    words = Words.read(text, context)
    if (told := read_deed(words, context)) is not None:
        return told
    wish = wish_in(words, context)
    is_order = says(text, "move_verb", "rename_verb", "mark_done")
    if words.says("spared") or (clause.previous and is_pronoun(wish.subject)):
        return []
    if wish.is_empty and not (is_order or wish.problem):
        return []
    found = with_answer(find(wish.subject, context), clause, context)
    found = _fit_for(wish, found, words, context)
    if not found.matches or not (found.sure or is_order):
        is_ours = is_order and (words.says("noun") or not says(text, "errand"))
        return nothing_found(clause, wish.subject, context, is_ours=is_ours)
    if wish.is_empty or wish.problem:
        return [_asking_when(wish, wish.problem or context.say("ask.new_time"), context)]
    return [_reading(wish, found, context)]


def _fit_for(wish: Wish, found: Found, words: Words, context: Context) -> Found:
    """Those to which the wish can apply."""
    if wish.is_lasting and not is_onward(wish.subject):
        found = replace(found, matches=[match.whole(onward=True) for match in found.matches])
    if "done" in wish.values:
        return _to_be_ticked(found, wish, context)
    if "lead_minutes" in wish.values:
        return found.narrowed(lambda match: match.occurrence.start is not None)
    if words.says("only_time"):
        is_hour = wish.when is not None and times.is_hour_alone(wish.when)
        return found.narrowed(lambda match: is_hour and _lacks_hour(match.occurrence, context))
    return found


def _lacks_hour(each: Occurrence, context: Context) -> bool:
    """A reminder that was given only a day has the morning hour."""
    if isinstance(each.start, datetime):
        return each.kind == "reminder" and each.start.time() == context.settings.morning
    return each.start is not None


def _to_be_ticked(found: Found, wish: Wish, context: Context) -> Found:
    """Those whose tick would change. With no day named, a repeat gives the occurrence at hand."""
    done = wish.values["done"]
    if not any(when.names_day for when in wish.subject.time.whens):
        at_hand = partial(to_tick, context=context) if done else to_untick
        found = replace(
            found, matches=[replace(m, occurrence=at_hand(m.series)) for m in found.matches]
        )
    found = found.narrowed(lambda match: match.occurrence.kind != "event")
    changing = found.narrowed(lambda match: match.occurrence.done != done)
    return changing if changing.matches or done else found


def _reading(wish: Wish, found: Found, context: Context) -> Reading:
    if len(found.matches) == 1:
        args = _args(wish, found.matches[0], context)
        is_series = "rrule" in args or (
            found.matches[0].occurrence.rrule and "occurrence" not in args
        )
        start = parse(args["start"]) if "start" in args and not is_series else None
        if isinstance(start, datetime) and start.tzinfo is None:
            start = start.replace(tzinfo=context.settings.zone)
        if start and times.has_passed(start, context):
            when = span_in_words(context, start, None, context.today)
            return _asking_when(wish, context.say("ask.passed", time=when), context)
        return Call(args, confirm=not found.sure)
    if means_all(wish.subject) and (values := _for_all(wish, found)):
        return Call(found.together | values, confirm=True)
    return which_one(found, lambda match: _args(wish, match, context), context)


def _for_all(wish: Wish, found: Found) -> Args:
    """One day's entries move to another day by the same shift."""
    days = {match.occurrence.begins.date() for match in found.matches}
    if wish.when and wish.when.days and not wish.when.start and len(days) == 1:
        return {"shift_minutes": (wish.when.days.first - days.pop()) // _MINUTE}
    return wish.values


def _asking_when(wish: Wish, text: str, context: Context) -> Question:
    return Question(
        {}, text=text, expects="time", resume=context.say("move_to", subject=wish.subject.text)
    )


def _args(wish: Wish, match: Match, context: Context) -> Args:
    when = wish.when
    names_day = when is not None and not when.rrule and not times.is_hour_alone(when)
    is_series = is_pronoun(wish.subject) or wish.subject.says("whole_series") or wish.is_lasting
    if "done" in wish.values or (names_day and not is_series):
        match = match.once()
    old = match.occurrence if match.single or match.onward or names_day else match.series.first
    args = match.args | wish.values
    start = old.start
    if when and wish.sets_end:
        coming = match.occurrence
        return args | {"end": written(_moved(coming.end or coming.start, when, context))}
    if when:
        start = _moved(old.start, when, context, repeats=old.rrule is not None)
        args |= {"start": written(start)} | ({"rrule": when.rrule} if when.rrule else {})
        args |= {"workdays": True} if when.workdays else {}
    if end := _new_end(wish, old, start):
        args["end"] = written(end)
    return args


def _new_end(wish: Wish, old: Occurrence, start: date | None) -> date | None:
    when = wish.when
    if start is None:
        return None
    if when and when.start and when.end:
        return start + (when.end - when.start)
    if when and when.days and when.days.first != when.days.last and not isinstance(start, datetime):
        return when.days.last if old.end else None
    if wish.length and wish.adds_length:
        return (old.end or start + _USUAL_LENGTH) + wish.length
    return start + wish.length if wish.length else None


def _moved(old: date | None, when: When, context: Context, *, repeats: bool = False) -> date:
    """A new day keeps the hour, and a new hour keeps the day."""
    day = when.days.first if when.days else context.today
    keeps_day = times.is_hour_alone(when) or (when.rrule and not when.names_day)
    if old and keeps_day and (day_of(old) >= context.today or repeats):
        day = day_of(old)
    if when.start is None:
        if when.days and old and (when.days.last - day).days == 6:  # "next week" keeps the weekday
            day += timedelta(days=(old.weekday() - day.weekday()) % 7)
        return datetime.combine(day, old.timetz()) if isinstance(old, datetime) else day
    if when.clock is None:
        return when.start
    clock = when.start.time() if when.names_day else when.clock
    if isinstance(old, datetime) and when.open_half:
        clock = _nearer_half(clock, old.time())
    return datetime.combine(day, clock, context.settings.zone)


def _nearer_half(clock: time, old: time) -> time:
    """Dinner at 7 that moves "to 8" stays in the evening, but nothing strays into the night."""
    morning = clock.hour % 12
    is_nearer = abs(morning - old.hour) <= abs(morning + 12 - old.hour)
    is_sensible = morning >= 7 or (morning > 0 and abs(morning - old.hour) <= 2)
    return clock.replace(hour=morning if is_nearer and is_sensible else morning + 12)
