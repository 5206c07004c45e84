"""Reading the sentences that name one note."""

import re
from dataclasses import replace
from pathlib import Path

from retinue_agents.documents.text_shelf import in_bin
from retinue_agents.documents.text_terms import words_of
from retinue_agents.kit import (
    Args,
    Call,
    Choice,
    Clause,
    Context,
    Question,
    Reading,
    RefusalError,
    reads,
    rules_of,
)
from retinue_agents.language.text import fold, without
from retinue_agents.language.time import read_time
from retinue_agents.notes.asking import summarize_note
from retinue_agents.notes.finding import Filters, read_note
from retinue_agents.notes.note import note_at
from retinue_agents.notes.writing import (
    append_note,
    delete_note,
    edit_note,
    occurrences,
    restore_note,
)

TERMS = rules_of("retinue_agents.notes").terms

_CHOICES = 5
_CONSIDERED = 20
_ALL_WORDS = 0.999
_QUOTES = "\"'“”‘’「」《》 "

_Candidates = dict[Path, str]


def parts_of(term: str, clause: Clause) -> list[str]:
    """What the term's groups hold, as the user wrote it. Empty if it does not match."""
    if (found := TERMS[term].match(clause.folded)) is None:
        return []
    return [clause.text[start:end].strip() for start, end in found.regs[1:] if start >= 0]


def days_in(clause: Clause, context: Context) -> Args | None:
    """None for days that do not exist."""
    reading = read_time(clause.text, context.viewpoint, "past")
    if reading.problem:
        return None
    if not (periods := [when.days for when in reading.whens if when.days]):
        return {}
    return {"from": min(days.first for days in periods), "to": max(days.last for days in periods)}


def _for_note(name: str, args: Args, context: Context) -> Reading | None:
    """A call if the name clearly means one note, a question if it may mean some."""
    name = name.strip(_QUOTES)
    if TERMS["the_latest"].fullmatch(fold(name)):
        return Call({"path": _latest(context), **args})
    said = Clause(name)
    if without(name, said.times) in ("", "'s") and (days := days_in(said, context)):
        written = context.memory.knowledge.documents(Filters(**days).among(context))
        titles = {context.files.folder / each.key: each.title for each in written}
        return _one_of(titles, args, context, is_clear=True)
    hits = context.memory.knowledge.search(name, _CONSIDERED, by_meaning=False)
    called = [hit for hit in hits if fold(name) in (fold(hit.title), fold(Path(hit.key).stem))]
    clear = called or [hit for hit in hits if hit.coverage >= _ALL_WORDS]
    candidates = {context.files.folder / hit.key: hit.title for hit in clear or hits}
    return _one_of(candidates, args, context, is_clear=bool(clear))


def _one_of(notes: _Candidates, args: Args, context: Context, *, is_clear: bool) -> Reading | None:
    if not notes:
        return None
    if len(notes) == 1:
        return Call({"path": next(iter(notes)), **args}, confirm=not is_clear)
    choices = [Choice(title, {"path": str(path)}) for path, title in notes.items()]
    text = context.say("which_note")
    return Question(args, text=text, expects="choice", choices=tuple(choices[:_CHOICES]))


def _latest(context: Context) -> Path:
    """The note that the conversation is about, or else the last to be changed."""
    for turn in reversed(context.memory.session.turns()):
        found = turn.result.get("hits") or turn.result.get("sources") or [turn.result]
        path = found[0].get("path") if len(found) == 1 else None
        if path and turn.tool != "delete_note" and note_at(Path(path), context):
            return Path(path)
    if documents := context.memory.knowledge.documents():
        return context.files.folder / documents[0].key
    raise RefusalError(context.say("no_notes"))


def _for_list(name: str, args: Args, context: Context) -> Reading | None:
    """Only a title names a list: another note may merely mention it."""
    kind = re.sub(" list$|清单$", "", fold(name))
    heading = re.compile(rf"(?:my )?{re.escape(kind)}(?: list\b|清单|$)")
    hits = context.memory.knowledge.search(kind, _CONSIDERED, by_meaning=False)
    lists = {context.files.folder / h.key: h.title for h in hits if heading.match(fold(h.title))}
    return _one_of(lists, args, context, is_clear=True)


def _loose_name(clause: Clause) -> str | None:
    """In a wording that no rule knows, any word may name the note. None if none is spoken of."""
    if TERMS["that_note"].search(clause.folded):
        return ""
    spans = list(TERMS.spans("any_note", clause.folded))
    return without(clause.text, spans) if spans else None


def _loosely(clause: Clause, context: Context, *, confirm: bool) -> list[Reading]:
    name = _loose_name(clause)
    return _marked(None if name is None else _for_note(name, {}, context), confirm=confirm)


def _marked(reading: Reading | None, *, confirm: bool) -> list[Reading]:
    if isinstance(reading, Call):
        return [replace(reading, confirm=confirm)]
    return [reading] if reading else []


def _for_existing(name: str, args: Args, context: Context) -> Reading:
    if reading := _for_note(name, args, context):
        return reading
    raise RefusalError(context.say("found.none", query=name))


@reads(append_note)
def read_append(clause: Clause, context: Context) -> list[Reading]:
    if tagging := parts_of("tagging", clause):
        return [_for_existing(tagging[0], {"text": f"#{tagging[1]}"}, context)]
    if parts := parts_of("append_to", clause) or parts_of("append_what", clause)[::-1]:
        name, text = parts
        reading = _for_note(name, {"text": text}, context)
        return [reading or Call({"title": name, "text": text}, confirm=True)]
    if parts := parts_of("afterthought", clause):
        return [Call({"path": _latest(context), "text": parts[0]})]
    if parts := parts_of("list_append_to", clause) or parts_of("list_append_what", clause)[::-1]:
        name, text = parts
        reading = _for_list(name, {"text": text}, context)
        return [reading or Call({"title": name, "text": text}, confirm=True)]
    if parts := parts_of("loose_append_to", clause) or parts_of("loose_append_what", clause)[::-1]:
        return _marked(_for_note(parts[0], {"text": parts[1]}, context), confirm=True)
    return []


@reads(edit_note)
def read_edit(clause: Clause, context: Context) -> list[Reading]:
    if parts := parts_of("list_removal", clause):
        reading = _for_list(parts[1], {"item": parts[0]}, context)
        return [reading] if reading else []
    if parts := parts_of("replace_in", clause):
        name, old, new = parts
    elif parts := parts_of("replace_what", clause):
        old, new, name = parts
    else:
        return []
    if not (old := old.strip(_QUOTES)):
        return []
    args = {"old": old, "new": new.strip(_QUOTES)}
    reading = _for_existing(name, args, context)
    if isinstance(reading, Call) and (note := note_at(reading.args["path"], context)):
        count = len(occurrences(old).findall(note.text))
        if not count and not name:  # "in my notes": whichever says so
            return [_for_existing(old, args, context)]
        if not count:
            raise RefusalError(context.say("not_in_note", title=note.title, old=old))
        if count > 1:
            return [replace(reading, confirm=True, remark=context.say("replace.many", count=count))]
    return [reading]


@reads(read_note)
def read_opening(clause: Clause, context: Context) -> list[Reading]:
    readings = (_for_list(name, {}, context) for name in parts_of("list_showing", clause))
    return list(filter(None, readings))


@reads(delete_note)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    if not (parts := parts_of("removal", clause)):
        return _loosely(clause, context, confirm=True)
    if TERMS["all_of_them"].search(clause.folded):
        raise RefusalError(context.say("delete.one_by_one"))
    reading = _for_existing(parts[0], {}, context)
    is_a_guess = not parts[0] and not context.memory.session.turns()
    return [replace(reading, confirm=True) if is_a_guess and isinstance(reading, Call) else reading]


@reads(restore_note)
def read_restoring(clause: Clause, context: Context) -> list[Reading]:
    parts = parts_of("restoring", clause)
    if (name := parts[0] if parts else _loose_name(clause)) is None:
        return []
    notes = {path: note for path in in_bin(context.files) if (note := note_at(path, context))}
    if TERMS["the_latest"].fullmatch(fold(name)):
        fitting = list(notes)[:1]
    else:
        words = set(words_of(name))
        held = {p: len(words & {*words_of(f"{p.stem} {note.text}")}) for p, note in notes.items()}
        needed = len(words) if parts else max([1, *held.values()])
        fitting = [path for path, count in held.items() if count == needed]
    candidates = {path: notes[path].title for path in fitting}
    if reading := _one_of(candidates, {}, context, is_clear=bool(parts)):
        return [reading]
    raise RefusalError(context.say("not_in_bin", query=name))


@reads(summarize_note)
def read_summary(clause: Clause, context: Context) -> list[Reading]:
    files: list[Reading] = [Call({"path": path}) for path in parts_of("summary_of_file", clause)]
    notes = (_for_existing(name, {}, context) for name in parts_of("summary_of_note", clause))
    return files or list(notes) or _loosely(clause, context, confirm=False)
