"""Finding the note that a sentence names. Each function gives a call on it, or a question."""

import re
from pathlib import Path

from retinue_agents.documents.text_shelf import in_bin
from retinue_agents.documents.text_terms import words_of
from retinue_agents.kit import Args, Call, Choice, Clause, Context, Question, Reading, RefusalError
from retinue_agents.language.text import fold, without
from retinue_agents.notes.finding import Filters
from retinue_agents.notes.note import note_at
from retinue_agents.notes.wording import TERMS, days_in, unquoted

_CHOICES = 5
_CONSIDERED = 20
_ALL_WORDS = 0.999


def for_note(name: str, args: Args, context: Context) -> Reading | None:
    """A call if the name clearly means one note, a question if it may mean some."""
    name = unquoted(name)
    if TERMS["the_latest"].fullmatch(fold(name)):
        return Call({"path": latest_note(context), **args})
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


def _one_of(
    titles: dict[Path, str], args: Args, context: Context, *, is_clear: bool
) -> Reading | None:
    if not titles:
        return None
    if len(titles) == 1:
        return Call({"path": next(iter(titles)), **args}, confirm=not is_clear)
    choices = [Choice(title, {"path": str(path)}) for path, title in titles.items()]
    text = context.say("which_note")
    return Question(args, text=text, expects="choice", choices=tuple(choices[:_CHOICES]))


def latest_note(context: Context) -> Path:
    """The note that the conversation is about, or else the last to be changed."""
    for turn in reversed(context.memory.session.turns()):
        found = turn.result.get("hits") or turn.result.get("sources") or [turn.result]
        path = found[0].get("path") if len(found) == 1 else None
        if path and turn.tool != "delete_note" and note_at(Path(path), context):
            return Path(path)
    if documents := context.memory.knowledge.documents():
        return context.files.folder / documents[0].key
    raise RefusalError(context.say("no_notes"))


def for_list(name: str, args: Args, context: Context) -> Reading | None:
    """Only a title names a list: another note may merely mention it."""
    kind = re.sub(" list$|清单$", "", fold(name))
    heading = re.compile(rf"(?:my )?{re.escape(kind)}(?: list\b|清单|$)")
    hits = context.memory.knowledge.search(kind, _CONSIDERED, by_meaning=False)
    lists = {context.files.folder / h.key: h.title for h in hits if heading.match(fold(h.title))}
    return _one_of(lists, args, context, is_clear=True)


def for_existing(name: str, args: Args, context: Context) -> Reading:
    if reading := for_note(name, args, context):
        return reading
    raise RefusalError(context.say("found.none", query=name))


def for_deleted(name: str, context: Context, *, is_exact: bool) -> Reading:
    """The bin has no index. Unless the name is exact, the notes with most of its words fit."""
    notes = {path: note for path in in_bin(context.files) if (note := note_at(path, context))}
    if TERMS["the_latest"].fullmatch(fold(name)):
        fitting = list(notes)[:1]
    else:
        words = set(words_of(name))
        held = {p: len(words & {*words_of(f"{p.stem} {note.text}")}) for p, note in notes.items()}
        needed = len(words) if is_exact else max([1, *held.values()])
        fitting = [path for path, count in held.items() if count == needed]
    titles = {path: notes[path].title for path in fitting}
    if reading := _one_of(titles, {}, context, is_clear=is_exact):
        return reading
    raise RefusalError(context.say("not_in_bin", query=name))
