"""The readers of the hub's own tools."""

from retinue.own.memory_readers import TERMS, read_backup, read_gift, read_habit, read_recall
from retinue.own.preference_reader import read_preference
from retinue.own.undoing import last_request, last_undone, redo, undo
from retinue.storage.undo import only_added
from retinue_agents.kit import Call, Clause, Context, Reading, RefusalError, reads
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import without

__all__ = ["read_backup", "read_gift", "read_habit", "read_preference", "read_recall"]


@reads(undo)
def read_undo(clause: Clause, context: Context) -> list[Reading]:
    if not _says_only(clause, "undo_verb") or TERMS["redo_verb"].search(clause.folded):
        return []
    request, changed = last_request(context)
    if TERMS["bring_back"].search(clause.folded) and only_added(context.db, request):
        raise RefusalError(context.say("redo.nothing"))  # undoing it would take something away
    # It leans, so that a sentence never takes back an earlier one while adding to the records.
    return [Call({"request": request.id, "force": changed}, confirm=changed, leans=True)]


@reads(redo)
def read_redo(clause: Clause, context: Context) -> list[Reading]:
    """After an undo, "bring it back" is a redo. After a deletion, it is an undo."""
    is_meant = TERMS["redo_verb"].search(clause.folded) or last_undone(context)
    return (
        [Call({}, leans=True)] if is_meant and _says_only(clause, "redo_verb", "undo_verb") else []
    )


def _says_only(clause: Clause, *verbs: str) -> bool:
    said = [span for term in (*verbs, "last_thing") for span in TERMS.spans(term, clause.folded)]
    return not content_words(without(clause.text, said))
