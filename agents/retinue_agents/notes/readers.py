"""Telling a note's body from its marker, and a query from the words that ask for it."""

from retinue_agents.kit import Call, Clause, Context, Question, Reading, reads
from retinue_agents.language.text import Span, fold, without
from retinue_agents.notes.asking import ask_notes
from retinue_agents.notes.finding import list_bin, list_notes, search_notes
from retinue_agents.notes.importing import import_file
from retinue_agents.notes.references import (
    TERMS,
    days_in,
    parts_of,
    read_append,
    read_deletion,
    read_edit,
    read_opening,
    read_restoring,
    read_summary,
)
from retinue_agents.notes.writing import create_note

__all__ = [
    "read_append",
    "read_deletion",
    "read_edit",
    "read_opening",
    "read_restoring",
    "read_summary",
]

_LISTED = 10


@reads(create_note)
def read_note(clause: Clause, context: Context) -> list[Reading]:
    body = _body(clause.folded) if clause.answer is None else clause.answer
    if body is None:
        # Nothing says that this is a note, unless it was said to this agent.
        return [Call({"text": clause.text}, confirm=not clause.addressed)]
    if TERMS["nothing"].fullmatch(body.of(clause.folded)):
        return [Question({}, text=context.say("what_text"), expects="text", resume="", leans=True)]
    return [Call({"text": body.of(clause.text).strip()}, doubtful=_may_be_an_errand(clause))]


def _may_be_an_errand(clause: Clause) -> bool:
    """The ledger or the calendar could be meant: "记一下" asks any of the three."""
    return bool(TERMS["errand"].search(clause.outline)) and not TERMS["certain"].search(
        clause.folded
    )


def _body(folded: str) -> Span | None:
    """None when there is no marker."""
    opening = TERMS["opening"].match(folded)
    if opening and not TERMS["wrapped"].match(folded):
        return Span(opening.end(), len(folded))
    if closing := TERMS["closing"].search(folded):
        verb = TERMS["carry"].match(folded, endpos=closing.start())
        return Span(verb.end() if verb and TERMS["wrapped"].match(folded) else 0, closing.start())
    return Span(0, len(folded)) if TERMS["titled"].match(folded) else None


@reads(search_notes)
def read_search(clause: Clause, context: Context) -> list[Reading]:
    text, days = clause.text, {}
    if (when := _when_written(clause)) and (days := days_in(clause, context) or {}):
        text = without(text, when)
    query = clause.answer.of(clause.text) if clause.answer else _query(text)
    if not query:
        return [Question({}, text=context.say("what_query"), expects="text", resume="")]
    return [Call({"query": query, **days})]


def _when_written(clause: Clause) -> list[Span]:
    """A time, and the word beside it that makes it the note's date rather than its subject."""
    for word in TERMS.spans("written", clause.folded):
        for time in clause.times:
            if time.overlaps(Span(word.start - 1, word.end + 2)):
                return [time, word]
    return []


def _query(text: str) -> str:
    for term in ("closing_request", "query_tail", "query_head", "query_middle"):
        text = without(text, TERMS.spans(term, fold(text)))
    return text.strip("\"'“”‘’「」《》 ")


@reads(list_notes)
def read_listing(clause: Clause, context: Context) -> list[Reading]:
    args = {"limit": 1 if TERMS["only_the_latest"].search(clause.folded) else _LISTED}
    if (days := days_in(clause, context)) is None:
        return [Question(args, text=context.say("which_days"), expects="time", resume="")]
    return [Call({**days, **args})]


@reads(list_bin)
def read_bin(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]


@reads(ask_notes)
def read_question(clause: Clause, context: Context) -> list[Reading]:
    (question,) = parts_of("question", clause) or [clause.text]
    return [Call({"question": question})]


@reads(import_file)
def read_import(clause: Clause, context: Context) -> list[Reading]:
    paths = parts_of("importing", clause) or parts_of("any_import", clause)
    return [Call({"path": path}) for path in paths]
