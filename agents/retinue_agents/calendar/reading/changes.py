"""Reading a correction, a move, a new name or a tick."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from retinue_agents.calendar.changing import update_event
from retinue_agents.calendar.moments import day_of, parse, written
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.deeds import read_deed, to_tick
from retinue_agents.calendar.reading.deletions import means_all, nothing_found, with_answer
from retinue_agents.calendar.reading.references import (
    Found,
    Match,
    find,
    is_onward,
    is_pronoun,
    which_one,
)
from retinue_agents.calendar.reading.words import Words, cut, replaced, says, terms
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.calendar.wording import span_in_words
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.small_talk import trimmed
from retinue_agents.language.text import Span, fold, without
from retinue_agents.language.time import When

_MINUTE = timedelta(minutes=1)
_USUAL_LENGTH = timedelta(hours=1)
_LONGEST_TIME = 80
_NUMBER = re.compile(r"\d{1,2}\b")
_BARE_HOURS = re.compile(r"^\d{1,2}(?::\d\d)? ?(?:-|to) ?\d{1,2}(?::\d\d)?$")
_BARE_HOUR = re.compile(r"(^|\b(?:from|it|that|actually) )\s*(\d{1,2}(?::\d\d)?)(?=[ .!]*$)")

_Parts = tuple[Words, Words]
"""The words that name the entry, and those that give its new time."""


@dataclass(frozen=True)
class _Wish:
    """Which entry, and what is to become of it."""

    subject: Words
    values: Args
    when: When | None = None
    length: timedelta | None = None
    sets_end: bool = False
    adds_length: bool = False
    problem: str = ""
    is_lasting: bool = False
    """The words "from now on" stand somewhere in the clause."""

    @property
    def is_empty(self) -> bool:
        return not (self.values or self.when or self.length)


@reads(update_event)
def read_change(clause: Clause, context: Context) -> list[Reading]:
    text = clause.text[: clause.answer.start] if clause.answer else clause.text
    if clause.answer and terms().compile(r"{becomes}\s*$").search(fold(text)):
        text, clause = clause.text, replace(clause, answer=None)
    words = Words.read(text, context)
    if (told := read_deed(words, context)) is not None:
        return told
    wish = _finishing(words) or _renaming(words, context) or _retiming(words, context)
    wish = replace(wish, is_lasting=words.says("onward"))
    is_order = says(text, "move_verb", "rename_verb", "mark_done")
    if words.says("spared") or (clause.previous and is_pronoun(wish.subject)):
        return []
    if wish.is_empty and not (is_order or wish.problem):
        return []
    found = with_answer(find(wish.subject, context), clause, context)
    if wish.is_lasting and not is_onward(wish.subject):
        found = replace(found, matches=[match.whole(onward=True) for match in found.matches])
    if "done" in wish.values:
        if not any(when.names_day for when in wish.subject.time.whens):
            due = [replace(m, occurrence=to_tick(m.series, context)) for m in found.matches]
            found = replace(found, matches=due)
        found = found.narrowed(lambda m: m.occurrence.kind != "event" and not m.occurrence.done)
    if not found.matches or not (found.sure or is_order):
        is_ours = is_order and (words.says("noun") or not says(text, "errand"))
        return nothing_found(clause, wish.subject, context, is_ours=is_ours)
    if wish.is_empty or wish.problem:
        return [_asking_when(wish, wish.problem or context.say("ask.new_time"), context)]
    return [_reading(wish, found, context)]


def _finishing(words: Words) -> _Wish | None:
    is_done = words.says("mark_done") or (words.says("is_done") and not words.says("move_verb"))
    return _Wish(words, {"done": True}) if is_done else None


def _renaming(words: Words, context: Context) -> _Wish | None:
    folded = fold(words.text)
    if not (verb := terms()["rename_verb"].search(folded)):
        return None
    link = terms()["renamed_to"].search(folded, verb.end())
    at = Span(*link.span()) if link else Span(verb.end(), verb.end())
    title = without(words.text[at.end :], []).strip("\"'“”「」")
    if link is None and not says(verb[0], "pointing") and verb[0].isascii():
        return _Wish(words, {})
    return _Wish(Words.read(words.text[: at.start], context), {"title": title} if title else {})


def _retiming(words: Words, context: Context) -> _Wish:
    text = _without_rejected(words)
    parts = _at_link(text, context) or _at_length(text, context) or _at_last_time(text, context)
    return _wish(*parts, words, context) if parts else _Wish(words, {})


def _at_link(text: str, context: Context) -> _Parts | None:
    """ "Move the review to Friday", 看牙改到周五."""
    links = terms().spans("becomes", fold(text))
    for link in (link for link in links if len(text) - link.end <= _LONGEST_TIME):
        new = _with_bare_hour(text[link.end :], context)
        if (new.time.spans or new.time.problem) and not _other_words(new):
            return _with_bare_hour(text[: link.start], context), new
    return None


def _at_length(text: str, context: Context) -> _Parts | None:
    """ "Push my 3pm back an hour", where the grammar would see one time."""
    lengths = terms().spans("length_of_time", fold(text))
    if not lengths or not says(text, "earlier", "later", "lengthen") or says(text, "reminding"):
        return None
    amount = lengths[-1].of(text)
    shifts = [span for term in ("earlier", "later") for span in terms().spans(term, fold(text))]
    subject = without(text, [*shifts, lengths[-1]])
    new = Words.read(f"for {amount}" if amount.isascii() else amount, context)
    return Words.read(subject, context), new


def _at_last_time(text: str, context: Context) -> _Parts | None:
    """ "Actually 4pm", but not "move my 3pm meeting", where the time names the entry."""
    words = _with_bare_hour(text, context)
    if not words.time.spans or says(text, "errand"):
        return None
    last = max(words.time.spans)
    if trimmed(cut(words.text[last.end :], "gap", "closing", "same_time", "particle")):
        return None
    if words.says("move_verb") and not words.says("correcting", "same_time"):
        return None
    return Words.read(without(words.text, [last]), context), Words.read(
        last.of(words.text), context
    )


def _without_rejected(words: Words) -> str:
    """Less the "not 3" of "4pm, not 3"."""
    folded, rejected = fold(words.text), []
    for start, end in terms().spans("rejecting", folded):
        ends = [span.end for span in words.time.spans if span.start == end]
        if number := _NUMBER.match(folded, end):
            ends.append(number.end())
        rejected += [Span(start, max(ends))] if ends else []
    return replaced(words.text, rejected, " ")


def _with_bare_hour(text: str, context: Context) -> Words:
    """Here a bare number can only be an hour."""
    text = _BARE_HOURS.sub(r"from \g<0>", text.strip())
    return Words.read(_BARE_HOUR.sub(r"\1at \2", text), context)


def _other_words(words: Words) -> str:
    text = words.marked
    if words.time.problem_span:
        text = without(words.text, [words.time.problem_span, *words.time.spans])
    return trimmed(cut(text, "filler", "same_time", "lengthen", "all_day", "correcting"))


def _wish(subject: Words, new: Words, whole: Words, context: Context) -> _Wish:
    if whole.says("reminding") and not whole.says("noun_first"):
        subject = Words.read(cut(subject.text, "reminding"), context)
    wish = _Wish(subject, {}, problem=times.problem_in(new, context))
    length = new.time.duration or new.time.lead
    if new.time.lead and whole.says("reminding") and not whole.says("move_verb", "noun_first"):
        return _Wish(subject, {"lead_minutes": new.time.lead // _MINUTE})
    if new.time.whens:
        if whole.says("reminding") and not whole.says("correcting", "move_verb"):
            return wish
        return replace(
            wish, when=new.time.whens[0], length=new.time.duration, sets_end=whole.says("lengthen")
        )
    if length and whole.says("lengthen") and says(whole.text, "by_amount"):
        return replace(wish, length=-length if whole.says("shorten") else length, adds_length=True)
    if length and says(whole.text, "earlier", "later"):
        sign = -1 if says(whole.text, "earlier") else 1
        return replace(wish, values={"shift_minutes": sign * (length // _MINUTE)})
    return replace(wish, length=length)


def _reading(wish: _Wish, found: Found, context: Context) -> Reading:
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


def _for_all(wish: _Wish, found: Found) -> Args:
    """One day's entries move to another day by the same shift."""
    days = {match.occurrence.begins.date() for match in found.matches}
    if wish.when and wish.when.days and not wish.when.start and len(days) == 1:
        return {"shift_minutes": (wish.when.days.first - days.pop()) // _MINUTE}
    return wish.values


def _asking_when(wish: _Wish, text: str, context: Context) -> Question:
    return Question(
        {}, text=text, expects="time", resume=context.say("move_to", subject=wish.subject.text)
    )


def _args(wish: _Wish, match: Match, context: Context) -> Args:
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


def _new_end(wish: _Wish, old: Occurrence, start: date | None) -> date | None:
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
