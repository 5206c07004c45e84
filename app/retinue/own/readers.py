"""The readers of the hub's own tools."""

from retinue.own.memory_readers import TERMS, read_backup, read_gift, read_habit, read_recall
from retinue.own.preference_reader import read_preference
from retinue.own.undoing import last_request, undo
from retinue_agents.kit import Call, Clause, Context, Reading, reads
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import without

__all__ = ["read_backup", "read_gift", "read_habit", "read_preference", "read_recall"]


@reads(undo)
def read_undo(clause: Clause, context: Context) -> list[Reading]:
    said = [
        span for term in ("undo_verb", "last_thing") for span in TERMS.spans(term, clause.folded)
    ]
    if content_words(without(clause.text, said)):
        return []
    request, changed = last_request(context)
    # It leans, so that a sentence never takes back an earlier one while adding to the records.
    return [Call({"request": request.id, "force": changed}, confirm=changed, leans=True)]
