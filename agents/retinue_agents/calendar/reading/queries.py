"""Reading questions about what is on, and about free time."""

from datetime import date, datetime, time, timedelta

from sqlmodel import col, func, select

from retinue_agents.calendar.moments import day_of, parse, written
from retinue_agents.calendar.naming import is_named
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.references import kind_named
from retinue_agents.calendar.reading.words import Words, cut, says
from retinue_agents.calendar.schedule import reaching
from retinue_agents.calendar.tables import Entry
from retinue_agents.calendar.viewing import find_free_time, list_events
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.time import Period, When

_WEEK = timedelta(days=6)
_YEAR = timedelta(days=365)
_USUAL_LENGTH = timedelta(hours=1)
_DAWN, _BEDTIME = time(8), time(22)
_PLAIN = "noun", "plans_noun", "whats_on", "recall", "wake", "call_me"
_CARRIED_OVER = {
    "list_events": ("kind", "text"),
    "find_free_time": ("minutes", "earliest", "latest"),
}


@reads(list_events)
def read_query(clause: Clause, context: Context) -> list[Reading]:
    if says(clause.outline, "same_question"):
        return _asked_again(clause, context, "list_events")
    asks_if_done = says(clause.outline, "asks_if_done") and not says(clause.outline, *_PLAIN)
    looks_back = asks_if_done or says(clause.outline, "asks_of_past")
    words = Words.read(clause.text, context, "past" if looks_back else "future")
    if question := times.problem_in(words, context):
        return [_asking_again(words, question)]
    name = cut(words.marked, "filler", "asking")
    period = _period(words)
    earliest = period.first if period else context.today - _YEAR * looks_back
    is_known = bool(name) and _is_a_title(name, earliest, context)
    is_plain = words.says(*_PLAIN)
    if asks_if_done and not (is_known or clause.addressed):
        return []
    if asks_if_done and is_known:
        period = _so_far(period, words, context.today)
    is_personal = words.says("occasion", "outing", "mine") and not words.says("not_a_name")
    if words.says("asks_when", "asks_the_date") and not (
        is_plain or is_known or is_personal or clause.addressed
    ):
        return []
    # Leftover words that match nothing are more often filler than a name.
    is_search = bool(name) and (is_known or (words.says("asks_when") and not period))
    kind = kind_named(words) or ("todo" if words.says("overdue") else None)
    args: Args = {"kind": kind, "text": name if is_search else None}
    args |= _days(period) if period else _default_days(words, args, looks_back, context)
    if words.says("next_one") and not looks_back:
        args["kind"] = args["kind"] or ("event" if words.says("event_noun") else None)
        args |= {"after": written(context.now.replace(second=0)), "limit": 1}
    elif words.says("remaining") and kind != "todo" and args["from"] <= context.today:
        args["after"] = written(context.now.replace(second=0))
    known = {key: value for key, value in args.items() if value is not None}
    return [Call(known, doubtful=not (is_plain or is_known or words.says("occasion")))]


@reads(find_free_time)
def read_search(clause: Clause, context: Context) -> list[Reading]:
    if says(clause.outline, "same_question"):
        return _asked_again(clause, context, "find_free_time")
    words = Words.read(clause.text, context)
    if question := times.problem_in(words, context):
        return [_asking_again(words, question)]
    last = context.today + _WEEK * words.says("which_day")
    args = _days(_period(words) or Period(context.today, last))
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
    period = _period(words)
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


def _period(words: Words) -> Period | None:
    named = [when.days for when in words.time.whens if when.days and not when.rrule]
    if not named:
        return None
    return Period(min(days.first for days in named), max(days.last for days in named))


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
    if args["kind"] == "todo":
        return _days(Period(_oldest_open_todo(context), today + _YEAR)) | {"still_open": True}
    if args["text"] or args["kind"] == "reminder" or words.says("next_one"):
        return _days(Period(today, today + _YEAR)) | {"still_open": True}
    return _days(Period(today, today + _WEEK * words.says("vague_span", "my_week")))


def _oldest_open_todo(context: Context) -> date:
    is_open = col(Entry.kind) == "todo", col(Entry.done).is_(False), col(Entry.rrule).is_(None)
    oldest = context.db.exec(select(func.min(Entry.starts)).where(*is_open)).one()
    return min(day_of(parse(oldest)), context.today) if oldest else context.today


def _is_a_title(name: str, since: date, context: Context) -> bool:
    titles = context.db.exec(select(Entry.title).where(reaching(since)).distinct())
    return any(is_named(title, name) for title in titles)
