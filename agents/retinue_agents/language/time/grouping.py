"""Gathering a sentence's phrases into the times that it names."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from retinue_agents.language.text import Span, fold
from retinue_agents.language.time.company import Company
from retinue_agents.language.time.days import Relative
from retinue_agents.language.time.grammar import grammar
from retinue_agents.language.time.grammar.periods import inside
from retinue_agents.language.time.lengths import MONTHS
from retinue_agents.language.time.selection import (
    Phrase,
    Sentence,
    is_unit_price,
    sure_phrases,
    with_strays,
)
from retinue_agents.language.time.slots import Slots
from retinue_agents.language.time.tokens import tokenize


@dataclass(frozen=True)
class Group:
    """All that is said about one time."""

    spans: tuple[Span, ...]
    slots: Slots


class Parse:
    """All that can be known about a text's times with no clock."""

    def __init__(self, text: str) -> None:
        self.folded = fold(text)
        tokens = tokenize(self.folded)
        chart = grammar().parse([token.tags for token in tokens])
        self._sentence = Sentence(self.folded, tokens, chart)
        company = Company(self._sentence, sure_phrases(self._sentence))
        company.admit_companions()
        self._phrases = with_strays(self._sentence, company.phrases)
        self._unpriced = [p for p in self._phrases if not is_unit_price(self._sentence, p)]

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        runs = _runs(self._sentence, self._unpriced)
        return joined(tuple(map(self._sentence.span_of, runs)))

    @cached_property
    def looking_back(self) -> list[Group]:
        return _groups(self._sentence, [_possessive(self._sentence, p) for p in self._unpriced])

    @cached_property
    def looking_ahead(self) -> list[Group]:
        company = Company(self._sentence, self._phrases)
        company.admit_numbers()
        company.admit_companions()
        return _groups(self._sentence, company.phrases)


@lru_cache(maxsize=256)
def parse(text: str) -> Parse:
    return Parse(text)


def joined(spans: tuple[Span, ...]) -> tuple[Span, ...]:
    """In order, with those that overlap made one: the words of a shorthand share its span."""
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and merged[-1].overlaps(span):
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return tuple(merged)


def _possessive(sentence: Sentence, phrase: Phrase) -> Phrase:
    """Looking back, "fridays dinner" is one Friday's."""
    repeat = phrase.slots.repeat
    if repeat and phrase.end == phrase.start + 1 and sentence.has(phrase.start, "Weekdays"):
        return phrase._replace(slots=Slots(days=repeat.on))
    return phrase


def _runs(sentence: Sentence, phrases: list[Phrase]) -> list[Phrase]:
    """Phrases that stand side by side and add up are one."""
    runs: list[Phrase] = []
    for phrase in phrases:
        if runs and (run := _continued(sentence, runs[-1], phrase)):
            runs[-1] = run
        else:
            runs.append(phrase)
    return runs


def _continued(sentence: Sentence, run: Phrase, phrase: Phrase) -> Phrase | None:
    touches = all(sentence.has(at, "filler") for at in range(run.end, phrase.start))
    both = run.slots.plus(phrase.slots) if touches and not _is_long(phrase.slots) else None
    return Phrase(run.start, phrase.end, both) if both else None


def _groups(sentence: Sentence, phrases: list[Phrase]) -> list[Group]:
    """A day and an hour that stand apart are one time too, unless one belongs to the subject."""
    groups: list[Group] = []
    host, previous_end = None, 0
    for run in _runs(sentence, phrases):
        gap, previous_end = range(previous_end, run.start), run.end
        group = Group((sentence.span_of(run),), run.slots)
        if any(sentence.has(at, "onto") for at in gap):
            host = None
        if host is not None and _is_subject(sentence, run, gap, groups[host].slots):
            groups.append(group)
        elif host is not None and (merged := _merged(groups[host], group)):
            groups[host] = merged
        else:
            is_listed = host is not None and all(sentence.has(at, "and", "comma") for at in gap)
            groups.append(_repeating_like(groups[-1], group) if is_listed else group)
            host = len(groups) - 1
    return groups


def _repeating_like(earlier: Group, group: Group) -> Group:
    """In "every Monday at 8 and Wednesday at 9", Wednesday repeats too."""
    if earlier.slots.repeat is None or group.slots.repeat or not group.slots.days:
        return group
    repeat = replace(earlier.slots.repeat, on=()).falling_on(group.slots.days)
    return Group(group.spans, replace(group.slots, repeat=repeat, days=())) if repeat else group


def _merged(host: Group, guest: Group) -> Group | None:
    spans = (*host.spans, *guest.spans)
    if both := host.slots.plus(guest.slots):
        return Group(spans, both)
    if not _is_wide(host.slots) or not guest.slots.days or _is_wide(guest.slots):
        return None
    # "Next week, dentist on Friday" narrows the week; in "Q3 planning on Friday" it is the subject.
    outer = host.slots.days[0]
    narrowed = tuple(filter(None, (inside(outer, day) for day in guest.slots.days)))
    if narrowed and isinstance(outer, Relative):
        return Group(spans, replace(guest.slots, days=narrowed))
    return guest


def _is_subject(sentence: Sentence, run: Phrase, gap: range, host: Slots) -> bool:
    """As in "about the 3pm meeting", "for tomorrow's talk" and 讨论明年预算."""
    slots, before = run.slots, run.start - 1
    if not host.names_time or not slots.names_time or slots.repeat:
        return False
    if _is_wide(slots):
        return not host.repeat
    if sentence.has(run.end - 1, "apostrophe_s") or sentence.has(run.end, "de"):
        return True
    if slots.hours and not slots.days:
        return sentence.has(before, "determiner")
    is_purpose = sentence.has(run.start, "for") and any(sentence.has(at, "to") for at in gap)
    return is_purpose or (bool(slots.days) and sentence.has(before, "topic", "determiner"))


def _is_wide(slots: Slots) -> bool:
    """Only a week or more is named."""
    is_period = len(slots.days) == 1 and slots.days[0].grain not in ("day", None)
    return is_period and slots == Slots(days=slots.days)


def _is_long(slots: Slots) -> bool:
    """Too long to be the day of an hour before it: "3pm Q3 planning"."""
    return _is_wide(slots) and slots.days[0].grain in MONTHS
