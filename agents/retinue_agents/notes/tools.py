"""The notes agent's tools."""

from retinue_agents.notes.asking import ask_notes, summarize_note
from retinue_agents.notes.finding import (
    index_state,
    list_bin,
    list_notes,
    read_note,
    related_notes,
    search_notes,
)
from retinue_agents.notes.importing import import_file
from retinue_agents.notes.writing import (
    append_note,
    create_note,
    delete_note,
    edit_note,
    restore_note,
)

__all__ = [
    "append_note",
    "ask_notes",
    "create_note",
    "delete_note",
    "edit_note",
    "import_file",
    "index_state",
    "list_bin",
    "list_notes",
    "read_note",
    "related_notes",
    "restore_note",
    "search_notes",
    "summarize_note",
]
