"""Which entries some words refer to: by name, time, kind or what was just said."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import islice
from unicodedata import category

from sqlmodel import and_, col, or_

from retinue_agents.calendar.moments import day_of, written
from retinue_agents.calendar.naming import is_named, likeness
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.words import Words, cut, says
from retinue_agents.calendar.schedule import Occurrence, Series, around, load, reaching
from retinue_agents.calendar.tables import Entry, Kind
from retinue_agents.calendar.wording import entry_in_words
from retinue_agents.kit import Args, Choice, Context, Question
from retinue_agents.language.small_talk import trimmed
from retinue_agents.language.time import Period, When

_RECENT = timedelta(days=31)
_MOST_OCCURRENCES = 1500
_IN_PART = 0.3
_MOST_CHOICES = 9
_KINDS: dict[str, Kind] = {
    "todo_noun": "todo",
    "ringing_noun": "reminder",
    "rings_me": "reminder",
    "meeting_noun": "event",
}
# For each of these nouns, the term that the titles of such entries match.
_TITLES = {"timer_noun": "timer_noun", "alarm_like": "alarm_like", "meeting_noun": "meeting_like"}
_VERBS = "delete_verb", "silence_verb", "called_off", "move_verb", "rename_verb", "correcting"


@dataclass(frozen=True)
class Match:
    series: Series
    occurrence: Occurrence
    single: bool
    """Only this occurrence of a repeat is meant."""
    onward: bool = False
    """It is meant with all that follow."""

    @property
    def args(self) -> Args:
        if self.onward:
            return self.occurrence.target | {"onward": True}
        return self.occurrence.target if self.single else {"id": self.occurrence.id}

    def once(self) -> "Match":
        return replace(self, single=self.series.entry.rrule is not None and not self.onward)

    def whole(self, *, onward: bool) -> "Match":
        """From its first occurrence on, a repeat is meant whole."""
        has_past = self.occurrence.start != self.series.first.start
        return replace(self, single=False, onward=onward and has_past)


@dataclass(frozen=True)
class Found:
    matches: list[Match]
    sure: bool = True
    """False when they fit only loosely, so that the user is asked first."""

    def narrowed(self, fits: Callable[[Match], bool], *, or_loosely: bool = False) -> "Found":
        fitting = list(filter(fits, self.matches))
        if not fitting and or_loosely:
            return replace(self, sure=False)
        return replace(self, matches=fitting)

    @property
    def together(self) -> Args:
        """The arguments that name them all."""
        if len(self.matches) == 1:
            return self.matches[0].args
        args: Args = {"ids": list(dict.fromkeys(m.occurrence.id for m in self.matches))}
        if starts := [m.occurrence.start for m in self.matches if m.single and m.occurrence.start]:
            args |= {"occurrence": written(starts[0]), "through": day_of(starts[-1])}
        elif any(match.onward for match in self.matches):
            args["onward"] = True
        return args


def kind_named(words: Words) -> Kind | None:
    return next((kind for term, kind in _KINDS.items() if words.says(term)), None)


def name_in(words: Words) -> str:
    name = cut(words.marked, "filler", "finishing", "shifting", *times.PARTS_OF_DAY, *_VERBS)
    return trimmed(name) or "".join(each for each in name if category(each) == "So")  # "cancel 🎂"


def is_pronoun(words: Words) -> bool:
    """It says nothing of which entry is meant, as "cancel that" does."""
    described = words.says("noun", "plans_noun", "rings_me", "everything", *times.PARTS_OF_DAY)
    return not (described or words.time.whens or name_in(words))


def is_onward(words: Words) -> bool:
    """ "From now on", or from a day that the words name."""
    return words.says("onward") or any(says(s.of(words.text), "starting") for s in words.time.spans)


def find(words: Words, context: Context) -> Found:
    """In the order in which they occur."""
    recent = _just_mentioned(context)
    if is_pronoun(words):
        found = Found(_coming(load(context, col(Entry.id).in_(recent)), context))
    else:
        found = by_kind(narrow(Found(_candidates(words, context)), words), words)
        found = _by_state(found, words, context)
    found.matches.sort(key=lambda match: match.occurrence.begins)
    is_pointed_at = words.says("just_made") or (words.says("pointing") and not name_in(words))
    if is_pointed_at and not words.says("everything"):
        found = replace(
            found.narrowed(lambda m: m.occurrence.id in recent, or_loosely=True), sure=found.sure
        )
    onward = is_onward(words)
    if words.says("just_once") and not onward:
        found = replace(found, matches=[match.once() for match in found.matches])
    elif onward or words.says("whole_series"):
        whole = {m.occurrence.id: m.whole(onward=onward) for m in reversed(found.matches)}
        found = replace(found, matches=list(reversed(whole.values())))
    return _by_place(found, words)


def narrow(found: Found, words: Words) -> Found:
    """Keep those that have the time and the name that the words give."""
    whens = words.time.whens
    if whens:
        found = found.narrowed(lambda match: _is_at(match.occurrence, whens[0], words))
    if (hours := times.part_of_day(words)) and not (whens and whens[0].start):
        found = found.narrowed(lambda m: _is_within(m.occurrence, hours), or_loosely=True)
    return _by_name(found, words) if name_in(words) else found


def _by_name(found: Found, words: Words) -> Found:
    name, titles = name_in(words), {match.occurrence.title for match in found.matches}
    scores = {title: likeness(title, name) for title in titles if is_named(title, name)}
    best = max(scores.values(), default=0)
    fitting = {title for title, score in scores.items() if score == best}
    # The words may also hold the whole title, and more besides.
    quoted = {title for title in fitting or titles if likeness(words.text, title) == 1}
    fitting = fitting or quoted
    if not fitting and any(when.names_day for when in words.time.whens):
        # Among one day's entries a shared word is enough to ask about: 同学吃饭 for 同学聚餐.
        fitting = {title for title in titles if likeness(title, name) > _IN_PART}
    named = found.narrowed(lambda match: match.occurrence.title in fitting)
    return replace(named, sure=found.sure and (best == 1 or bool(best and quoted)))


def which_one(found: Found, args_of: Callable[[Match], Args], context: Context) -> Question:
    choices = tuple(
        Choice(entry_in_words(context, match.occurrence), args_of(match))
        for match in found.matches[:_MOST_CHOICES]
    )
    return Question({}, text=context.say("ask.which"), expects="text", choices=choices)


def ahead_of_latest(lead: timedelta, context: Context) -> list[When]:
    """The time that "remind me the day before to buy flowers" means, just after an entry."""
    match _coming(load(context, col(Entry.id).in_(_just_mentioned(context))), context):
        case [Match(occurrence=Occurrence(start=date() as start, rrule=None))]:
            due = start - lead
            days = Period(day_of(due), day_of(due))
            return [When((), days, due if isinstance(due, datetime) else None)]
    return []


def _just_mentioned(context: Context) -> list[str]:
    turns = context.memory.session.turns()
    turns = [turn for turn in turns if turn.text or turn.latest]  # Not what a window looked up.
    if turns and turns[-1].tool == "list_events":
        listed = turns[-1].result
        return [each["id"] for each in (*listed["events"], *listed["todos"])]
    return [turn.result["id"] for turn in turns if turn.latest and "id" in turn.result]


def _coming(entries: list[Series], context: Context) -> list[Match]:
    return [Match(series, series.coming(context.now), single=False) for series in entries]


def _candidates(words: Words, context: Context) -> list[Match]:
    when = next(iter(words.time.whens), None)
    if when is None and words.says("done_ones", "bygone"):
        return _coming(load(context), context)
    if when is None or when.days is None or when.rrule or times.is_hour_alone(when):
        open_todo = and_(col(Entry.kind) == "todo", col(Entry.done).is_(False))
        return _coming(load(context, or_(reaching(context.today - _RECENT), open_todo)), context)
    first, last = when.days.first, when.days.last
    return [
        Match(series, each, single=series.entry.rrule is not None)
        for series in around(context, first, last)
        for each in islice(series.within(first, last), _MOST_OCCURRENCES)
    ]


def _is_at(occurrence: Occurrence, when: When, words: Words) -> bool:
    start, days = occurrence.start, when.days if when.names_day and not when.rrule else None
    if when.rrule and not occurrence.rrule:
        return False
    if days and (occurrence.begins.date() > days.last or occurrence.last_day < days.first):
        return False
    if when.start is None:
        return True
    if hours := times.hours_of(words, when):
        return _is_within(occurrence, hours)
    if not isinstance(start, datetime):
        return False
    hours_apart = (start.hour - when.start.hour) % (12 if when.open_half else 24)
    return not hours_apart and start.minute == when.start.minute


def _is_within(occurrence: Occurrence, hours: times.Hours) -> bool:
    start = occurrence.start
    return isinstance(start, datetime) and hours.earliest <= start.time() < hours.latest


def by_kind(found: Found, words: Words) -> Found:
    """A noun such as "alarm" is a hint when a name or an hour is given too, and else binding."""
    is_specific = bool(name_in(words)) or any(w.start and not w.rough for w in words.time.whens)
    if words.says("several_nouns") and not is_specific:
        kinds = {kind for term, kind in _KINDS.items() if words.says(term)}
        kinds |= {"event"} if words.says("event_noun") else set()
        return found.narrowed(lambda match: match.occurrence.kind in kinds)
    if kind := kind_named(words):
        found = found.narrowed(lambda m: m.occurrence.kind == kind, or_loosely=is_specific)
    elif not is_specific:
        found = found.narrowed(lambda match: match.occurrence.start is not None)
        if words.says("event_noun"):
            found = found.narrowed(lambda m: m.occurrence.kind == "event", or_loosely=True)
    noun = next((noun for noun in _TITLES if words.says(noun)), None)
    if noun is None:
        return found
    titled = found.narrowed(lambda m: says(m.occurrence.title, _TITLES[noun]), or_loosely=True)
    if noun == "meeting_noun" and words.says("everything", "plural"):
        return replace(found, sure=titled.sure)  # "All my meetings" takes in any event.
    return replace(titled, sure=found.sure) if is_specific else titled


def _by_state(found: Found, words: Words, context: Context) -> Found:
    """What is over counts only when it is asked for, or named while nothing else fits."""

    def is_ahead(match: Match) -> bool:
        each = match.occurrence
        final = each.end or each.start
        is_due = each.kind == "todo" or final is None or not times.has_passed(final, context)
        return is_due and not each.done

    if words.says("done_ones"):
        return found.narrowed(lambda match: match.series.entry.done)
    if words.says("bygone"):
        return found.narrowed(lambda match: not is_ahead(match))
    ahead = found.narrowed(is_ahead)
    is_named_outright = name_in(words) or any(when.names_day for when in words.time.whens)
    return found if is_named_outright and not ahead.matches else ahead


def _by_place(found: Found, words: Words) -> Found:
    for place, term in enumerate(("first", "second")):
        if words.says(term) and not words.says("everything", "plural"):
            chosen = found.matches[place : place + 1]
            is_next = words.says("next_one")
            return replace(found, matches=[m.once() if is_next else m for m in chosen])
    return found
