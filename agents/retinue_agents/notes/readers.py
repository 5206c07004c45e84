"""Telling a note's body from its marker, and a query from the words that ask for it."""

from retinue_agents.kit import (
    Call,
    Clause,
    Context,
    Question,
    Reading,
    RefusalError,
    reads,
    rules_of,
)
from retinue_agents.language.text import Span, fold, without
from retinue_agents.language.time import read_time
from retinue_agents.notes.tools import create_note, list_notes, search_notes

TERMS = rules_of("retinue_agents.notes").terms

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
    if TERMS["removal"].match(clause.folded):
        raise RefusalError(context.say("cannot_delete", folder=context.files.folder))
    query = clause.answer.of(clause.text) if clause.answer else _query(clause.text)
    if not query:
        return [Question({}, text=context.say("what_query"), expects="text", resume="")]
    return [Call({"query": query})]


def _query(text: str) -> str:
    for term in ("query_tail", "query_head", "query_middle"):
        text = without(text, TERMS.spans(term, fold(text)))
    return text.strip("\"'“”‘’「」《》 ")


@reads(list_notes)
def read_listing(clause: Clause, context: Context) -> list[Reading]:
    args = {"limit": 1 if TERMS["only_the_latest"].search(clause.folded) else _LISTED}
    reading = read_time(clause.text, context.viewpoint, "past")
    if reading.problem:
        return [Question(args, text=context.say("which_days"), expects="time", resume="")]
    periods = [when.days for when in reading.whens if when.days]
    if not periods:
        return [Call(args)]
    first, last = min(days.first for days in periods), max(days.last for days in periods)
    return [Call({"from": first, "to": last, **args})]
