"""Taking back or correcting the note just written: "delete that", "sorry, it's 4471"."""

from pathlib import Path

from retinue_agents.kit import Call, Clause, Context, Reading
from retinue_agents.language.text import fold
from retinue_agents.notes.note import note_at
from retinue_agents.notes.wording import TERMS, parts_of
from retinue_agents.notes.writing import occurrences


def withdrawal(context: Context) -> list[Reading]:
    """Only of a new note: after an addition, "that" would be the line."""
    path = _just_written(context, "create_note")
    return [Call({"path": path})] if path else []


def correction(clause: Clause, context: Context) -> list[Reading]:
    """Of a figure that the sentence names, or else of the only one in the note."""
    path = _just_written(context, "create_note", "edit_note")
    if not (path and (note := note_at(path, context))):
        return []
    named = parts_of("new_not_old", clause) or parts_of("not_old_but_new", clause)[::-1]
    new_alone = parts_of("only_new", clause)
    figures = [span.of(note.text) for span in TERMS.spans("figure", fold(note.text))]
    match named or (new_alone and [*new_alone, *figures]):
        case [new, old] if len(occurrences(old).findall(note.text)) == 1:
            return [Call({"path": path, "old": old, "new": new})]
    return []


def _just_written(context: Context, *tools: str) -> Path | None:
    turns = [turn for turn in context.memory.session.turns() if turn.latest and turn.just_said]
    return Path(turns[0].result["path"]) if len(turns) == 1 and turns[0].tool in tools else None
