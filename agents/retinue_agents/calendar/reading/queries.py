"""Reading questions about what is on, and about free time."""

from datetime import date, datetime, time, timedelta

from sqlmodel import col, func, select

from retinue_agents.calendar.moments import day_of, parse, written
from retinue_agents.calendar.naming import is_named, likeness
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.references import kind_named
from retinue_agents.calendar.reading.statements import has_deadline
from retinue_agents.calendar.reading.words import Words, cut, says
from retinue_agents.calendar.schedule import reaching
from retinue_agents.calendar.tables import Entry
from retinue_agents.calendar.viewing import find_free_time, list_events
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.time import Period, When

_WEEK = timedelta(days=6)
_MONTH = timedelta(days=30)
_YEAR = timedelta(days=365)
_USUAL_LENGTH = timedelta(hours=1)
_DAWN, _BEDTIME = time(8), time(22)
_PLAIN = "noun", "plans_noun", "whats_on", "recall", "wake", "call_me"
_CARRIED_OVER = {
    "list_events": ("kind", "text", "done"),
    "find_free_time": ("minutes", "earliest", "latest"),
}


@reads(list_events)
def read_query(clause: Clause, context: Context) -> list[Reading]:
    if says(clause.outline, "same_question"):
        return _asked_again(clause, context, "list_events")
    asks_if_done = says(clause.outline, "asks_if_done") and not says(clause.outline, *_PLAIN)
    looks_back = asks_if_done or says(clause.outline, "asks_of_past", "done_ones")
    words = Words.read(clause.text, context, "past" if looks_back else "future")
    if question := times.problem_in(words, context):
        return [_asking_again(words, question)]
    period = _period(words, context.today)
    name = cut(words.marked, "filler", "asking")
    earliest = period.first if period else context.today - _YEAR * looks_back
    known = _known_name(name, words, earliest, context)
    is_sure = bool(known) or words.says(*_PLAIN)
    if not (is_sure or clause.addressed) and (asks_if_done or _is_about_something_else(words)):
        return []
    if asks_if_done and known:
        period = _so_far(period, words, context.today)
    # Leftover words that match nothing are more often filler than a name.
    text = known or (name if words.says("asks_when", "asks_where") and not period else "")
    args = _filters(words, text)
    args |= _days(period) if period else _default_days(words, args, looks_back, context)
    args |= _from_now(words, args, looks_back, context)
    given = {key: value for key, value in args.items() if value is not None}
    return [Call(given, doubtful=not (is_sure or words.says("occasion")))]


def _is_about_something_else(words: Words) -> bool:
    if words.says("asks_where"):
        return not words.says("occasion", "outing")
    is_personal = words.says("occasion", "outing", "mine") and not words.says("not_a_name")
    return words.says("asks_when", "asks_the_date") and not is_personal


def _filters(words: Words, text: str) -> Args:
    kind = kind_named(words) or ("todo" if words.says("overdue") else None)
    is_done = kind == "todo" and words.says("done_ones") and not words.says("not_done")
    return {"kind": kind, "text": text or None, "done": is_done or None}


def _from_now(words: Words, args: Args, looks_back: bool, context: Context) -> Args:
    """For "my next meeting" and "what is left today"."""
    after = {"after": written(context.now.replace(second=0))}
    if words.says("next_one") and not looks_back:
        kind = args["kind"] or ("event" if words.says("event_noun") else None)
        return after | {"kind": kind, "limit": 1}
    is_rest = words.says("remaining") and args["kind"] != "todo" and args["from"] <= context.today
    return after if is_rest else {}


@reads(find_free_time)
def read_search(clause: Clause, context: Context) -> list[Reading]:
    if says(clause.outline, "same_question"):
        return _asked_again(clause, context, "find_free_time")
    words = Words.read(clause.text, context)
    if question := times.problem_in(words, context):
        return [_asking_again(words, question)]
    last = context.today + _WEEK * words.says("which_day")
    args = _days(_period(words, context.today) or Period(context.today, last))
    length = words.time.duration
    if length and length <= timedelta(days=1):
        args["minutes"] = max(1, length // timedelta(minutes=1))
    for when in words.time.whens:
        args |= _hours(words, when, when.start) if when.start else {}
    return [Call(args)]


def _asked_again(clause: Clause, context: Context, tool: str) -> list[Reading]:
    """ "And Friday?" puts the last question for other days."""
    turns = [turn for turn in context.memory.session.turns() if turn.text]
    words = Words.read(clause.text, context)
    period = _period(words, context.today)
    if not (period and turns and turns[-1].just_said and turns[-1].tool == tool):
        return []
    args = {name: turns[-1].args.get(name) for name in _CARRIED_OVER[tool]}
    if tool == "find_free_time":
        if not any(when.names_day for when in words.time.whens):
            period = Period(*(parse(turns[-1].args[end]) for end in ("from", "to")))
        for when in words.time.whens:
            args |= _hours(words, when, when.start) if when.start else {}
    return [Call(args | _days(period))]


def _hours(words: Words, when: When, start: datetime) -> Args:
    hours = times.hours_of(words, when)
    if hours is None:
        end = start + (words.time.duration or _USUAL_LENGTH)
        return {"earliest": start.time(), "latest": end.time()}
    earliest, latest = hours
    if when.end is None:  # "Morning" and "after 3" stop short of the night.
        earliest = _DAWN if earliest == time(0) and latest > _DAWN else earliest
        latest = min(latest, _BEDTIME) if earliest < _BEDTIME else time(0)
    return {"earliest": earliest, "latest": latest}


def _asking_again(words: Words, question: str) -> Question:
    span = words.time.problem_span
    resume = words.text[: span.start] + words.text[span.end :] if span else ""
    return Question({}, text=question, expects="time", resume=resume)


def _period(words: Words, today: date) -> Period | None:
    """From the first day named to the last. "By Friday" begins today."""
    named = [when.days for when in words.time.whens if when.days and not when.rrule]
    if not named:
        return None
    first, last = min(days.first for days in named), max(days.last for days in named)
    is_limit = first == last and has_deadline(words) and not any(w.start for w in words.time.whens)
    return Period(min(first, today) if is_limit else first, last)


def _so_far(period: Period | None, words: Words, today: date) -> Period:
    """With no period, "did I?" is about today, and "how often?" about the year that has passed."""
    if period is None:
        return Period(today - _YEAR * words.says("how_often"), today)
    return Period(period.first, today) if period.first <= today <= period.last else period


def _days(period: Period) -> Args:
    return {"from": period.first, "to": period.last}


def _default_days(words: Words, args: Args, looks_back: bool, context: Context) -> Args:
    today = context.today
    if args["text"] and looks_back:
        return _days(Period(today - _YEAR, today))
    if args["done"] or (looks_back and words.says("last_one")):
        return _days(Period(today - _MONTH, today))
    if words.says("overdue"):
        yesterday = today - timedelta(days=1)
        first = min(_oldest_open_todo(context), yesterday)
        return _days(Period(first, yesterday)) | {"still_open": True}
    if args["kind"] == "todo":
        return _days(Period(_oldest_open_todo(context), today + _YEAR)) | {"still_open": True}
    if args["text"] or args["kind"] == "reminder" or words.says("next_one"):
        return _days(Period(today, today + _YEAR)) | {"still_open": True}
    return _days(Period(today, today + _WEEK * words.says("vague_span", "my_week")))


def _oldest_open_todo(context: Context) -> date:
    is_open = col(Entry.kind) == "todo", col(Entry.done).is_(False), col(Entry.rrule).is_(None)
    oldest = context.db.exec(select(func.min(Entry.starts)).where(*is_open)).one()
    return min(day_of(parse(oldest)), context.today) if oldest else context.today


def _known_name(name: str, words: Words, since: date, context: Context) -> str:
    """The name if it fits a title, or else the longest title that the words hold in full."""
    if not name:
        return ""
    titles = context.db.exec(select(Entry.title).where(reaching(since)).distinct()).all()
    if any(is_named(title, name) for title in titles):
        return name
    held = (t for t in titles if likeness(words.text, t) == 1 and likeness(name, t) > 0)
    return max(held, key=len, default="")
