"""Which entry a clause wants changed, and how, before any entry is looked up."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.words import Words, cut, replaced, says, terms
from retinue_agents.kit import Args, Context
from retinue_agents.language.patterns import TIME_MARK
from retinue_agents.language.small_talk import trimmed
from retinue_agents.language.text import Span, fold, without
from retinue_agents.language.time import When

_MINUTE = timedelta(minutes=1)
_LONGEST_TIME = 80
_NUMBER = re.compile(r"\d{1,2}\b")
_BARE_HOURS = re.compile(r"^\d{1,2}(?::\d\d)? ?(?:-|to) ?\d{1,2}(?::\d\d)?$")
_BARE_HOUR = re.compile(r"(^|\b(?:from|it|that|actually) )\s*(\d{1,2}(?::\d\d)?)(?=[ .!]*$)")

_Parts = tuple[Words, Words]
"""The words that name the entry, and those that give its new time."""


@dataclass(frozen=True)
class Wish:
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


def wish_in(words: Words, context: Context) -> Wish:
    wish = _ticking(words) or _renaming(words, context) or _relocating(words, context)
    wish = wish or _reminding_ahead(words, context) or _retiming(words, context)
    return replace(wish, is_lasting=words.says("onward"))


def _ticking(words: Words) -> Wish | None:
    if words.says("unticking"):
        return Wish(words, {"done": False})
    if words.says("not_done"):
        return Wish(words, {})
    is_done = words.says("mark_done") or (words.says("is_done") and not words.says("move_verb"))
    return Wish(words, {"done": True}) if is_done else None


def _renaming(words: Words, context: Context) -> Wish | None:
    folded = fold(words.text)
    if not (verb := terms()["rename_verb"].search(folded)):
        return None
    link = terms()["renamed_to"].search(folded, verb.end())
    at = Span(*link.span()) if link else Span(verb.end(), verb.end())
    title = without(words.text[at.end :], []).strip("\"'“”「」")
    if link is None and not says(verb[0], "pointing") and verb[0].isascii():
        return Wish(words, {})
    return Wish(Words.read(words.text[: at.start], context), {"title": title} if title else {})


def _relocating(words: Words, context: Context) -> Wish | None:
    noun = terms()["relocating"].search(words.folded)
    link = noun and terms()["relocated_to"].search(words.folded, noun.end())
    if not (noun and link and words.says("move_verb")):
        return None
    place = Words.read(without(words.text[link.end() :], []), context)
    if not _other_words(place):  # "Move the room booking to Friday"
        return None
    subject = without(words.text[: link.start()], [Span(*noun.span())])
    return Wish(Words.read(subject, context), {"location": place.text})


def _reminding_ahead(words: Words, context: Context) -> Wish | None:
    """ "Remind me a day before the recital". After a name, 前一天 is no day of its own."""
    if not words.says("reminding", "reminder_noun") or words.says("move_verb", "noun_first"):
        return None
    spelled_out = replaced(words.text, terms().spans("ahead_of", words.folded), "提前")
    words = Words.read(spelled_out, context)
    if not words.time.lead or words.time.whens:
        return None
    subject = cut(words.marked.replace(TIME_MARK, " "), "reminding", "reminder_noun", "add_verb")
    return Wish(Words.read(subject, context), {"lead_minutes": words.time.lead // _MINUTE})


def _retiming(words: Words, context: Context) -> Wish:
    text = _without_rejected(words)
    parts = _at_link(text, context) or _at_length(text, context) or _at_last_time(text, context)
    return _wish(*parts, words, context) if parts else Wish(words, {})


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
    subject, new = without(words.text, [last]), last.of(words.text)
    return Words.read(subject, context), Words.read(new, context)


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


def _wish(subject: Words, new: Words, whole: Words, context: Context) -> Wish:
    if whole.says("reminding") and not whole.says("noun_first"):
        subject = Words.read(cut(subject.text, "reminding"), context)
    wish = Wish(subject, {}, problem=times.problem_in(new, context))
    length = new.time.duration or new.time.lead
    if new.time.lead and whole.says("reminding") and not whole.says("move_verb", "noun_first"):
        return Wish(subject, {"lead_minutes": new.time.lead // _MINUTE})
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
