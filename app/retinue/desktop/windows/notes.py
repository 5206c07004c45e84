"""The latest notes, or those that a search finds."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.windows.documents import Document, DocumentsView
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.storage.files import content_of
from retinue_agents.documents.text_outline import outline_of

_MOST_LISTED = 500
_MOST_FOUND = 30


def _find(query: str, hub: Hub) -> list[Document]:
    if not query:
        notes = hub.look("notes.list_notes", {"limit": _MOST_LISTED})["notes"]
        return [
            Document(Path(note["path"]), note["title"], content_of(Path(note["path"])) or "")
            for note in notes
        ]
    hits = hub.look("notes.search_notes", {"query": query, "limit": _MOST_FOUND})["hits"]
    # A hit holds only the passage that matched.
    texts = {path: content_of(path) or "" for path in (Path(hit["path"]) for hit in hits)}
    return [Document(path, outline_of(text, path.stem).title, text) for path, text in texts.items()]


class NotesView(DocumentsView):
    name = "notes"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.search = QLineEdit(clearButtonEnabled=True)
        words.bind(self.search.setPlaceholderText, "notes.search")
        words.bind(self.search.setAccessibleName, "notes.search")
        self.search.textChanged.connect(lambda: self.refresh())
        self.lay_out_under(self.search)

    def refresh(self) -> None:
        query = self.search.text().strip()
        self.load(partial(_find, query), partial(self._show, query))

    def _show(self, query: str, notes: list[Document]) -> None:
        self.show_documents(notes)
        self.reader.setPlaceholderText("" if notes else self.words.say("notes.no_match"))
        self.set_empty(not notes and not query)
