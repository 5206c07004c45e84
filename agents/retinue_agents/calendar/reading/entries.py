"""Reading a new event, reminder or todo."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from retinue_agents.calendar.creating import create_event
from retinue_agents.calendar.moments import in_zone, written
from retinue_agents.calendar.reading import starts, times
from retinue_agents.calendar.reading.references import ahead_of_latest
from retinue_agents.calendar.reading.statements import has_deadline, is_duty, is_order, judge
from retinue_agents.calendar.reading.titles import title_in, title_of
from retinue_agents.calendar.reading.words import Words, cut, is_only, says, terms
from retinue_agents.calendar.tables import Kind
from retinue_agents.calendar.wording import span_in_words
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import fold, without
from retinue_agents.language.time import When

_MINUTE = timedelta(minutes=1)
_DAY = timedelta(days=1)
_DEFAULT_TITLES = {"wake": "wake", "timer_noun": "timer", "alarm_noun": "alarm", "call_me": "alarm"}


@dataclass(frozen=True)
class _Draft:
    words: Words
    kind: Kind
    title: str
    lead: timedelta | None

    def args(self, when: When | None, context: Context) -> Args:
        start, end = self._span(when, context) if when else (None, None)
        args = {
            "kind": self.kind,
            "title": self.title or None,
            "start": start and written(start),
            "end": end and written(end),
            "lead_minutes": self.lead // _MINUTE if self.lead else None,
        }
        if when:
            args |= {"rrule": when.rrule, "workdays": when.workdays or None, "zone": when.zone}
        return {name: value for name, value in args.items() if value is not None}

    def _span(self, when: When, context: Context) -> tuple[date | None, date | None]:
        length = self.words.time.duration if self.kind == "event" else None
        if when.start:
            ends = length and in_zone(when.start + length, context.settings.zone)
            return when.start, when.end or ends or None
        if when.days is None:
            return None, None
        first, last = when.days.first, when.days.last
        if self.kind == "todo":
            return last, None
        if self.kind == "reminder":
            return datetime.combine(first, context.settings.morning, context.settings.zone), None
        if length and length.days > 1:
            last = first + timedelta(days=length.days - 1)
        return first, last if last != first and self.kind == "event" else None


@reads(create_event)
def read_entry(clause: Clause, context: Context) -> list[Reading]:
    words, second_try = starts.first_and_second_try(clause, context)
    whens = starts.times_of_entry(words)
    first = starts.on_shared_day(clause, whens[0], context) if whens else None
    verdict = judge(clause, words, first, context)
    if verdict == "not ours":
        return []
    draft, whens = _drafted(clause, words, whens, context)
    if second_try:
        old, tried = whens[0] if whens else None, starts.times_or_timer(second_try, context)
        whens = [times.amended(old, new, context) for new in tried]
    elif whens:
        whens = [starts.on_shared_day(clause, when, context) for when in whens]
    elif draft.kind == "reminder" and draft.lead and draft.title and not clause.previous:
        whens = ahead_of_latest(draft.lead, context)
        draft = replace(draft, lead=None) if whens else draft
    if draft.kind == "reminder":
        whens = [starts.still_to_ring(when, context) for when in whens]
    whens = [starts.on_a_workday(when, context) for when in whens]
    source = second_try or words
    readings = [_reading(draft, when, source, context) for when in whens]
    readings = readings or [_reading(draft, None, source, context)]
    leans = not draft.title or _continues_a_request(clause, words)
    doubtful = verdict == "doubtful" or not (draft.title or is_order(words))
    return [replace(reading, leans=leans, doubtful=doubtful) for reading in readings]


def _drafted(
    clause: Clause, words: Words, whens: list[When], context: Context
) -> tuple[_Draft, list[When]]:
    kind, lead = _kind(words, whens), words.time.lead
    own = set(whens)
    in_subject = [when for when in words.time.whens if when not in own]
    if kind == "reminder" and (event := _event_reminded_of(words, whens, in_subject, context)):
        kind, in_subject, (lead, whens) = "event", [], event
    kept = [span for when in in_subject for span in when.spans]
    if kind == "reminder" and not whens and _is_timer(words):
        whens = starts.times_or_timer(words, context)
    elif kind != "event" and words.time.duration and not lead:
        kept += [
            s for s in words.time.spans if not Words.read(s.of(words.text), context).time.whens
        ]
    title = title_of(words, kept)
    if not (is_order(words) or content_words(title)):
        title = ""
    if not title and kind == "reminder":
        key = next((key for term, key in _DEFAULT_TITLES.items() if words.says(term)), None)
        title = context.say(f"title.{key}") if key else ""
    return _Draft(words, kind, _with_earlier_subject(title, clause), lead), whens


def _kind(words: Words, whens: list[When]) -> Kind:
    has_hour = any(when.start for when in whens)
    if words.says("todo_marker"):
        return "todo"
    if words.says("remind", "wake", "call_me", "ringing_noun"):
        is_event = words.time.lead and has_hour and words.says("occasion", "outing")
        return "event" if is_event else "reminder"
    if words.says("todo_noun") and is_order(words):
        return "todo"
    if is_duty(words) and not words.says("occasion", "outing", "into_calendar"):
        lasts = any(when.end for when in whens) or (words.time.duration or _DAY) < _DAY
        if has_hour and lasts and not has_deadline(words):
            return "event"
        return "reminder" if has_hour else "todo"
    return "event"


def _is_timer(words: Words) -> bool:
    beside = terms().compile("{remind} ?{time}|{time} ?(?:{remind}|{call_me})")
    return words.says(*_DEFAULT_TITLES) or beside.search(fold(words.marked)) is not None


def _event_reminded_of(
    words: Words, whens: list[When], others: list[When], context: Context
) -> tuple[timedelta, list[When]] | None:
    """ "Meeting at 3, remind me at 2:30" is one event with a lead time."""
    if len(whens) != 1 or len(others) != 1 or times.is_description(words, others[0]):
        return None
    event, reminder = others[0], whens[0]
    if min(reminder.spans) < min(event.spans) or not event.start:
        return None
    if times.is_hour_alone(reminder):
        reminder = times.on_day(reminder, event.start.date(), context)
    has_subject = title_in(words.text[max(reminder.spans).end :])
    if has_subject or not reminder.start or reminder.start > event.start:
        return None
    return event.start - reminder.start, [event]


def _with_earlier_subject(title: str, clause: Clause) -> str:
    """ "Bought concert tickets for 95, starts at 8" is about the concert."""
    previous = clause.previous
    if previous is None or not is_only(title, "bare_verb"):
        return title
    if not previous.amounts:
        return ""
    figures = [*previous.times, *(amount.span for amount in previous.amounts)]
    subject = cut(without(previous.text, figures), "buying")
    return f"{subject} {title}".strip()


def _continues_a_request(clause: Clause, words: Words) -> bool:
    """As the second half of "remind me to call Ana and book a table" does."""
    previous = clause.previous
    if previous is None or not says(previous.outline, "remind", "todo_noun"):
        return False
    if not words.time.whens:
        return not words.says("remind", "todo_noun", "ringing_noun")
    return not (previous.times or is_order(words) or words.says("occasion", "outing"))


def _reading(draft: _Draft, when: When | None, source: Words, context: Context) -> Reading:
    args = draft.args(when, context)
    if text := _time_question(draft, when, source, context):
        return Question(args, text=text, expects="time")
    if not draft.title:
        return Question(args, text=context.say(f"ask.title.{draft.kind}"), expects="text")
    return Call(args, remark=_remark(draft, when, context) if when else "")


def _time_question(draft: _Draft, when: When | None, source: Words, context: Context) -> str:
    if question := times.problem_in(source, context):
        return question
    if when is None or when.days is None:
        return "" if draft.kind == "todo" else context.say(f"ask.when.{draft.kind}")
    days = when.days
    start = when.start or (days.last if draft.kind == "todo" else days.first)
    if times.has_passed(start, context):
        return context.say("ask.passed", time=span_in_words(context, start, None, context.today))
    if days.first != days.last and not when.end and draft.kind != "todo":
        is_stretch = says(source.text, "range_word") or says(draft.title, "days_long")
        return "" if is_stretch and draft.kind == "event" else context.say("ask.day")
    if draft.kind == "reminder" and not when.start:
        rings = datetime.combine(start, context.settings.morning, context.settings.zone)
        if rings <= context.now or draft.words.says("wake", "alarm_noun"):
            return context.say("ask.hour")
    is_unread = not when.start and source is draft.words and says(draft.title, "stray_hour")
    return context.say("ask.hour") if is_unread else ""


def _remark(draft: _Draft, when: When, context: Context) -> str:
    if when.other_day:
        other = span_in_words(context, when.other_day, None, context.today)
        return context.say("other_day", day=other)
    is_assumed = when.rough or (draft.kind == "reminder" and not when.start)
    return context.say("hour_assumed") if is_assumed else ""
