"""The right side of the notes window: the open note, what can be done with it, and its like."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListView, QListWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.eraser import Eraser
from retinue.desktop.theme import LARGE, SMALL
from retinue.desktop.widgets import ElidedLabel, button, column, label, open_file, row
from retinue.desktop.windows.notes.editor import Editor
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.keeping.searching import Unwanted
from retinue_agents.documents.text_outline import shortened
from retinue_agents.documents.text_shelf import BIN

_RELATED_SHOWN = 3
_RELATED_LENGTH = 22


class Sheet(Panel):
    related_chosen = Signal(Path)
    reported = Signal(str)

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._related_to: Path | None = None
        self._related: list[Path] = []
        self._eraser = Eraser(self, self.reported.emit)
        self.editor = Editor(bridge, words)
        self.state = ElidedLabel("muted")
        self.preview_button = button(words, "notes.preview", lambda: None)
        self.preview_button.setCheckable(True)
        self.preview_button.toggled.connect(self.editor.preview)
        self.summary_button = button(
            words, "notes.summarize", partial(self._call, "summarize_note")
        )
        self.open_button = button(words, "open_file", self._open_file)
        self.delete_button = button(words, "delete", self.delete)
        self.restore_button = button(words, "notes.restore", partial(self._call, "restore_note"))
        self.erase_button = button(words, "erase.button", self._erase)
        self._for_notes = [self.summary_button, self.open_button, self.delete_button]
        self._for_bin = [self.restore_button, self.erase_button]
        for each in (self.preview_button, *self._for_notes, *self._for_bin):
            each.setObjectName("note_action")
        self.related_title = label("muted")
        words.bind(self.related_title.setText, "notes.related")
        self.related = QListWidget()
        self.related.setFlow(QListView.Flow.LeftToRight)
        self.related.setObjectName("related")
        self.related.setFixedHeight(self.fontMetrics().height() + LARGE)
        self.related.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        words.bind(self.related.setAccessibleName, "notes.related")
        for signal in (self.related.itemClicked, self.related.itemActivated):
            signal.connect(
                lambda: self.related_chosen.emit(self._related[self.related.currentRow()])
            )
        top = row(self.preview_button, *self._for_notes, *self._for_bin, spacing=0)
        top.insertWidget(0, self.state, 1)
        self.setLayout(
            column(top, self.editor, row(self.related_title, self.related), spacing=SMALL)
        )
        self.editor.changed.connect(self._follow_editor)
        self.editor.troubled.connect(dialogue.complain)
        self._follow_editor()
        self._show_related({"hits": []})

    def open(self, path: Path | None) -> None:
        self.editor.open(path, read_only=_is_in_bin(path))

    def start_new(self) -> None:
        self.preview_button.setChecked(False)
        self.editor.start_new()

    def delete(self) -> None:
        if not _is_in_bin(self.editor.path):
            self._call("delete_note")

    def _call(self, tool: str) -> None:
        """After what is still to be saved."""

        def call(path: Path) -> None:
            self.dialogue.call(f"notes.{tool}", {"path": str(path)})

        self.editor.once_saved(call)

    def _follow_editor(self) -> None:
        path, editor = self.editor.path, self.editor
        parts = [
            path.name if path else "",
            "" if editor.is_saved else self.words.say("notes.unsaved"),
        ]
        self.state.setText(" · ".join(filter(None, parts)))
        for each in (*self._for_notes, *self._for_bin):
            each.setEnabled(path is not None)
            each.setHidden((each in self._for_bin) != _is_in_bin(path))
        if path != self._related_to:
            self._related_to = path
            self._show_related({"hits": []})
            self._lane.cancel()
            if path:
                self._lane.run_latest(
                    lambda hub: hub.look("notes.related_notes", {"path": str(path)}),
                    self._show_related,
                    lambda _: None,
                )

    def _show_related(self, found: dict[str, Any]) -> None:
        hits = found["hits"][:_RELATED_SHOWN]
        self._related = [Path(hit["path"]) for hit in hits]
        self.related.clear()
        self.related.addItems([shortened(hit["title"], _RELATED_LENGTH) for hit in hits])
        self.related.setHidden(not hits)
        self.related_title.setHidden(not hits)

    def _open_file(self) -> None:
        def show(path: Path) -> None:
            if not open_file(path):
                self.dialogue.complain(self.words.say("open_file.failed", path=path))

        self.editor.once_saved(show)

    def _erase(self) -> None:
        if path := self.editor.path:
            self._eraser.offer(partial(Unwanted, files=[path]))


def _is_in_bin(path: Path | None) -> bool:
    return path is not None and BIN in path.parts
