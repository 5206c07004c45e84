"""Reading a clause into the arguments of a notes tool."""

import re
from dataclasses import replace

from retinue_agents.documents.text_outline import split_tags
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, RefusalError, reads
from retinue_agents.kit.ports.memory import Among
from retinue_agents.language.text import Span, fold, without
from retinue_agents.notes.asking import ask_notes, summarize_note
from retinue_agents.notes.finding import list_bin, list_notes, read_note, search_notes
from retinue_agents.notes.importing import import_file
from retinue_agents.notes.note import OneNote
from retinue_agents.notes.references import (
    for_deleted,
    for_existing,
    for_list,
    for_note,
    latest_note,
)
from retinue_agents.notes.second_thoughts import correction, withdrawal
from retinue_agents.notes.wording import TERMS, days_in, loose_name, parts_of, unquoted
from retinue_agents.notes.writing import (
    append_note,
    create_note,
    delete_note,
    edit_note,
    occurrences,
    restore_note,
)

_LISTED = 10
_AND = re.compile(r",? and |[,，、]| (?=#)", re.IGNORECASE)


@reads(create_note)
def read_new_note(clause: Clause, context: Context) -> list[Reading]:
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
    return [Call({"query": _tags_meant(query, context) or query, **days})]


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
    return unquoted(text)


def _tags_meant(query: str, context: Context) -> str:
    """Empty unless some note has them: "tag heuer" may be a watch."""
    parts = parts_of("tagged", Clause(query))
    tags = _as_tags(parts[0]) if parts else ""
    return tags if tags and context.memory.knowledge.documents(Among(split_tags(tags)[1])) else ""


def _as_tags(names: str) -> str:
    """ "house and old stuff" is "#house #old-stuff". Empty if one of them can be no tag."""
    tags = ["#" + "-".join(unquoted(name).lstrip("#＃").split()) for name in _AND.split(names)]
    return "" if split_tags(" ".join(tags))[0] else " ".join(tags)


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


@reads(append_note)
def read_append(clause: Clause, context: Context) -> list[Reading]:
    if parts := parts_of("tagging", clause):
        if not (tags := _as_tags(parts[1])):
            raise RefusalError(context.say("no_tag", tag=parts[1]))
        return [for_existing(parts[0], {"text": tags}, context)]
    if parts := _name_and_text("append", clause):
        return [for_note(parts[0], {"text": parts[1]}, context) or _offer_to_start(*parts)]
    if parts := parts_of("afterthought", clause):
        return [Call({"path": latest_note(context), "text": parts[0]})]
    if parts := _name_and_text("list_append", clause):
        return [for_list(parts[0], {"text": parts[1]}, context) or _offer_to_start(*parts)]
    if parts := _name_and_text("loose_append", clause):
        return _readings(for_note(parts[0], {"text": parts[1]}, context), confirm=True)
    return []


def _name_and_text(term: str, clause: Clause) -> list[str]:
    return parts_of(f"{term}_to", clause) or parts_of(f"{term}_what", clause)[::-1]


def _offer_to_start(title: str, text: str) -> Call:
    return Call({"title": title, "text": text}, confirm=True)


def _readings(reading: Reading | None, *, confirm: bool = False) -> list[Reading]:
    if confirm and isinstance(reading, Call):
        return [replace(reading, confirm=True)]
    return [reading] if reading else []


@reads(edit_note)
def read_edit(clause: Clause, context: Context) -> list[Reading]:
    if TERMS["correcting"].match(clause.folded):
        return correction(clause, context)
    if parts := parts_of("list_removal", clause):
        return _readings(for_list(parts[1], {"item": parts[0]}, context))
    if not (parts := parts_of("replace_in", clause) or parts_of("replace_what", clause)[::-1]):
        return []
    name, change = parts
    if not (ways := _ways_to_read(change)):
        return []
    reading = for_existing(name, ways[0], context)
    if isinstance(reading, Question):
        choices = (replace(c, args=_replacement(c.args, ways, context)[0]) for c in reading.choices)
        return [replace(reading, choices=tuple(choices))]
    args, count = _replacement(reading.args, ways, context)
    if count > 1:
        return [Call(args, confirm=True, remark=context.say("replace.many", count=count))]
    if count:
        return [replace(reading, args=args)]
    if not name:  # "in my notes": whichever says so
        return [for_existing(args["old"], ways[0], context)]
    title = OneNote(path=args["path"]).note(context).title
    raise RefusalError(context.say("not_in_note", title=title, old=args["old"]))


def _replacement(args: Args, ways: list[Args], context: Context) -> tuple[Args, int]:
    """Of the most words that the note holds, and how often it holds them."""
    text = OneNote(path=args["path"]).note(context).text
    for way in reversed(ways):
        if count := len(occurrences(way["old"]).findall(text)):
            return args | way, count
    return args, 0


def _ways_to_read(change: str) -> list[Args]:
    """ "go to bed to get up" may be cut at either "to"."""
    cuts = TERMS.spans("becomes", fold(change))
    ways = ({"old": unquoted(change[:start]), "new": unquoted(change[end:])} for start, end in cuts)
    return [way for way in ways if way["old"].strip()]


@reads(read_note)
def read_opening(clause: Clause, context: Context) -> list[Reading]:
    parts = parts_of("list_showing", clause)
    return _readings(for_list(parts[0], {}, context)) if parts else []


@reads(delete_note)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    if TERMS["withdrawing"].match(clause.folded):
        return withdrawal(context)
    if not (parts := parts_of("removal", clause)):
        return _readings(_loosely_named(clause, context), confirm=True)
    if TERMS["all_of_them"].search(clause.folded):
        raise RefusalError(context.say("delete.one_by_one"))
    is_a_guess = not parts[0] and not context.memory.session.turns()
    return _readings(for_existing(parts[0], {}, context), confirm=is_a_guess)


def _loosely_named(clause: Clause, context: Context) -> Reading | None:
    name = loose_name(clause)
    return None if name is None else for_note(name, {}, context)


@reads(restore_note)
def read_restoring(clause: Clause, context: Context) -> list[Reading]:
    parts = parts_of("restoring", clause)
    name = parts[0] if parts else loose_name(clause)
    return [] if name is None else [for_deleted(name, context, is_exact=bool(parts))]


@reads(summarize_note)
def read_summary(clause: Clause, context: Context) -> list[Reading]:
    if parts := parts_of("summary_of_file", clause):
        return [Call({"path": parts[0]})]
    if parts := parts_of("summary_of_note", clause):
        return [for_existing(parts[0], {}, context)]
    reading = _loosely_named(clause, context)  # it writes nothing, so a guess needs no yes
    return [replace(reading, confirm=False)] if isinstance(reading, Call) else _readings(reading)
