"""Reading "took my vitamins" as a tick for what was due, and "snooze" for what has rung."""

from datetime import UTC, timedelta

from sqlmodel import col, or_

from retinue_agents.calendar.alarms import just_rung
from retinue_agents.calendar.moments import parse, wall_of, written
from retinue_agents.calendar.naming import likeness
from retinue_agents.calendar.reading.words import Words, cut
from retinue_agents.calendar.schedule import Occurrence, Series, in_order, load
from retinue_agents.calendar.tables import Entry
from retinue_agents.kit import Call, Context, Reading
from retinue_agents.language.text import fold

_LATER = timedelta(minutes=10)
_CHANGES = "move_verb", "rename_verb", "mark_done", "is_done", "correcting", "shift_word"
_PRESENT = {
    "took": "take",
    "taken": "take",
    "fed": "feed",
    "did": "do",
    "sent": "send",
    "made": "make",
    "wrote": "write",
    "ate": "eat",
    "drank": "drink",
    "paid": "pay",
    "bought": "buy",
}


def read_deed(words: Words, context: Context) -> list[Reading] | None:
    """None if the words may be an ordinary change."""
    if (reply := _reply_to_ring(words, context)) or words.says("snoozing"):
        return reply
    is_deed = words.says("did_it") and not words.says(*_CHANGES)
    return _ticks_for(words, context) if is_deed else None


def _reply_to_ring(words: Words, context: Context) -> list[Reading]:
    """Empty unless a reminder has just rung."""
    rung = just_rung(context) if words.says("snoozing", "bare_done") else None
    if rung is None:
        return []
    if words.says("bare_done"):
        return [Call(rung.target | {"done": True})]
    later = context.now.astimezone(UTC) + (words.time.duration or _LATER)
    when = words.time.whens[0] if words.time.whens else None
    start = when.start if when else later.astimezone(context.settings.zone)
    return [Call(rung.target | {"start": written(start)})] if start else []


def _ticks_for(words: Words, context: Context) -> list[Reading]:
    """Nobody gave an order, so one title alone must fit, in its verb as well as its object."""
    days = (when.days for when in words.time.whens if when.days and when.names_day)
    if any(not each.first == each.last == context.today for each in days):
        return []
    said = fold(cut(words.marked, "around_deed")).split()
    deed = " ".join(_PRESENT.get(word, word) for word in said)
    is_open = col(Entry.kind) != "event", col(Entry.done).is_(False), col(Entry.link_id).is_(None)
    is_current = or_(col(Entry.kind) == "todo", col(Entry.last_day) >= context.today.isoformat())
    entries = load(context, *is_open, is_current)
    named = [series for series in entries if _tells_of(series.entry.title, deed)]
    if len({series.entry.title for series in named}) != 1:
        return []
    todos = (s.first for s in named if s.entry.kind == "todo" and not s.entry.rrule)
    due = _due_today(named, context) or next(todos, None)
    return [Call(due.target | {"done": True})] if due else []


def to_tick(series: Series, context: Context) -> Occurrence:
    """Of a repeat, today's occurrence, or else the nearer of the one before and the one after."""
    around = filter(None, (series.pending(context.today), series.coming(context.now)))
    nearest = min(around, key=lambda each: abs(each.begins - wall_of(context.now)))
    return _due_today([series], context) or nearest


def to_untick(series: Series) -> Occurrence:
    """Of a repeat, the last occurrence that is ticked off."""
    ticks = [key for key, state in series.exceptions.items() if state == "done"]
    return series.occurrence_at(parse(max(ticks))) if ticks else series.first


def _due_today(entries: list[Series], context: Context) -> Occurrence | None:
    """Of the open ones, the last that has come, or else the first."""
    today = in_order(series.within(context.today, context.today) for series in entries)
    still_open = [each for each in today if not each.done]
    come = [each for each in still_open if each.begins <= wall_of(context.now)]
    return come[-1] if come else next(iter(still_open), None)


def _tells_of(title: str, deed: str) -> bool:
    """Chinese may put the object first, so its characters count one by one."""
    parts = [part for word in deed.split() for part in ([word] if word.isascii() else word)]
    is_its_object = cut(deed, "light_verb") == fold(title)
    return len(parts) > 1 and (is_its_object or all(likeness(title, part) == 1 for part in parts))
