"""What is left of a clause without the request and the time."""

from retinue_agents.calendar.reading.words import Words, is_only, replaced, terms
from retinue_agents.language.patterns import TIME_MARK
from retinue_agents.language.text import Span, fold, without

_LONGEST_CLOSING = 50
_QUOTES = {'"': '"', "“": "”", "「": "」"}


def title_of(words: Words, kept: list[Span]) -> str:
    """`kept` are the times that belong to the subject."""
    folded = fold(words.text)
    spans = [
        span
        for span in words.time.spans
        if not any(map(span.overlaps, kept)) and not _names_a_feast(folded, span)
    ]
    spans += terms().spans("all_day", folded)
    return title_in(replaced(words.text, spans, TIME_MARK).strip())


def _names_a_feast(folded: str, span: Span) -> bool:
    """The "Easter" of "Easter lunch" gives both the day and the name."""
    return is_only(span.of(folded), "festival") and bool(terms()["feast"].match(folded, span.end))


def title_in(marked: str) -> str:
    """Empty when the clause names no subject. `marked` has a mark in place of each time."""
    marker = terms()["marker"].search(fold(marked))
    before = marked[: marker.start()] if marker else marked
    before = _trim_start(before, "before_subject")
    if adding := terms()["adding"].match(fold(before)):
        before = _trim_start(before[adding.end() :], "after_adding")
    after = _trim_start(marked[marker.end() :] if marker else "", "before_connector")
    if connector := terms()["connector"].match(fold(after)):
        after = _trim_start(after[connector.end() :], "gap")
    parts = [part for part in map(_tidied, (before, after)) if not is_only(part, "no_subject")]
    return _with_quotes_closed(" ".join(parts))


def _trim_start(text: str, term: str) -> str:
    folded, start = fold(text), 0
    while (match := terms()[term].match(folded, start)) and match.end() > start:
        start = match.end()
    return text[start:]


def _tidied(text: str) -> str:
    folded, end = fold(text), len(text)
    closing = terms().compile(r"{closing}\Z")
    while (match := closing.search(folded, max(0, end - _LONGEST_CLOSING), end)) and match[0]:
        end = match.start()
    times = [Span(at, at + 1) for at, character in enumerate(text[:end]) if character == TIME_MARK]
    return without(text[:end], [*times, *terms().spans("time_glue", folded[:end])])


def _with_quotes_closed(title: str) -> str:
    """Trimming takes a quotation mark at either edge, and may leave its partner."""
    for opening, closing in _QUOTES.items():
        marks = [character for character in title if character in (opening, closing)]
        if len(marks) % 2:
            is_open = marks[-1] == opening and (opening != closing or f" {opening}" in title)
            title = title + closing if is_open else opening + title
    return title
