"""One note's text, saved as the user types, and its preview."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from PySide6.QtCore import QCoreApplication, QSignalBlocker, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QHideEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QTextBrowser, QTextEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.theme import MEDIUM, Tone
from retinue.desktop.typed_text import text_in
from retinue.desktop.windows.notes.marks import matches_in
from retinue.desktop.words import Words
from retinue.errors import RetinueError
from retinue.hub import Hub
from retinue.messages import Request, Step
from retinue_agents.documents.text_outline import split_front_matter

_AUTOSAVE_MS = 1500
# With neither HTML nor images, the preview has nothing to load.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_STYLE = """
table { margin: 8px 0 } td, th { padding: 4px 8px }
h1 { font-size: x-large } h2 { font-size: large }
"""


@dataclass(eq=False)
class Draft:
    """`path` and `version` change on the editor's lane, so each save builds on the one before."""

    path: Path | None = None
    version: str | None = None
    text: str = ""
    sent: str | None = ""
    """The text that was last read or sent to be saved. None after a failure."""

    def save(self, text: str, hub: Hub) -> Step:
        tool, args = "notes.create_note", {"text": text}
        if self.path:
            tool = "notes.edit_note"
            args |= {"path": str(self.path), "version": str(self.version)}
        (step,) = hub.handle(Request(tool=tool, args=args, conversation="desktop.editor")).steps
        if step.result is None:
            raise RetinueError(step.reply)
        self.path, self.version = Path(step.result["path"]), step.result["version"]
        return step


class Editor(QStackedWidget):
    changed = Signal()
    """Another note is shown, or this one has been changed or saved."""
    troubled = Signal(str)

    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__()
        self._lane = bridge.lane()
        self._failed: set[Draft] = set()
        self._query = ""
        self.draft: Draft | None = None
        self.wanted: Path | None = None
        """The note that is on its way to be shown."""
        self.text = QPlainTextEdit(tabChangesFocus=True, readOnly=True)
        self.page = QTextBrowser(openLinks=False)
        self.page.document().setDefaultStyleSheet(_STYLE)
        self.page.anchorClicked.connect(_follow)
        for widget, name in ((self.text, "notes.editor"), (self.page, "notes.preview")):
            widget.setObjectName("note")
            widget.document().setDocumentMargin(MEDIUM)
            words.bind(widget.setAccessibleName, name)
            self.addWidget(widget)
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave.timeout.connect(self.save)
        self.text.textChanged.connect(self._typed)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.save)

    @property
    def path(self) -> Path | None:
        return self.wanted or (self.draft.path if self.draft else None)

    @property
    def is_new(self) -> bool:
        return self.draft is not None and self.path is None

    @property
    def is_saved(self) -> bool:
        return self.draft is None or self.draft.text == self.draft.sent

    def start_new(self) -> None:
        self.save()
        self._show(Draft())
        self.text.setFocus()

    def open(self, path: Path | None, *, read_only: bool = False) -> None:
        """For the note that is open already, this picks up what another program has changed."""
        if path is None or path != self.path:
            self.save()
            self.wanted = path
        if unsaved := next((draft for draft in self._failed if draft.path == path), None):
            self._show(unsaved)
        elif path is None:
            self._show(None)
        else:
            draft = self.draft
            self._lane.run_latest(
                lambda hub: hub.look("notes.read_note", {"path": str(path)}),
                partial(self._read, path, draft.sent if draft else None, read_only),
                partial(self._unreadable, path),
            )

    def save(self) -> None:
        self._autosave.stop()
        for draft in {*self._failed, *filter(None, [self.draft])}:
            if draft.text != draft.sent and (draft.path or draft.text.strip()):
                draft.sent = draft.text
                self._lane.run(
                    partial(draft.save, draft.text),
                    partial(self._saved, draft),
                    partial(self._not_saved, draft),
                )

    def once_saved(self, act: Callable[[Path], None]) -> None:
        self.save()
        draft, wanted = self.draft, self.wanted

        def go(_: None) -> None:
            if path := wanted or (draft and draft not in self._failed and draft.path):
                act(path)

        self._lane.run(lambda _: None, go, self.troubled.emit)

    def preview(self, wanted: bool) -> None:
        self.setCurrentWidget(self.page if wanted else self.text)
        self._render()

    def mark(self, query: str) -> None:
        self._query = query
        marks = []
        for start, end in matches_in(self.text.toPlainText(), query) if query else ():
            marks.append(mark := QTextEdit.ExtraSelection())
            cursor = QTextCursor(self.text.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setBackground(self.palette().color(Tone.Highlight))
            mark.format.setForeground(self.palette().color(Tone.Accent))
        self.text.setExtraSelections(marks)
        if marks and not self.text.hasFocus():
            first = QTextCursor(self.text.document())
            first.setPosition(marks[0].cursor.selectionStart())
            self.text.setTextCursor(first)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()
        super().hideEvent(event)

    def _read(
        self, path: Path, sent_then: str | None, read_only: bool, note: dict[str, Any]
    ) -> None:
        if path != self.path:
            return
        shown = self.draft if self.draft and self.draft.path == path else None
        # What has been typed since stays. Saving it will notice any clash.
        if shown and (note["version"] == shown.version or shown.text != sent_then):
            self.wanted = None
            return
        self.save()
        draft = Draft(path, note["version"], note["text"], note["text"])
        self._show(draft, read_only=read_only or not note["editable"])

    def _unreadable(self, path: Path, cause: str) -> None:
        if path == self.wanted:
            self.open(None)
            self.troubled.emit(cause)
        elif path == self.path and self.is_saved:  # it has been deleted
            self.open(None)

    def _show(self, draft: Draft | None, *, read_only: bool = False) -> None:
        if draft is not self.draft:
            with QSignalBlocker(self.text):
                self.text.setPlainText(draft.text if draft else "")
        self.draft, self.wanted = draft, None
        self.text.setReadOnly(draft is None or read_only)
        self.mark(self._query)
        self._render()
        self.changed.emit()

    def _render(self) -> None:
        if self.currentWidget() is self.page:
            body = split_front_matter(self.draft.text)[1] if self.draft else ""
            html = _MARKDOWN.render(body)
            self.page.setHtml(html.replace("<li>[ ] ", "<li>☐ ").replace("<li>[x] ", "<li>☑ "))

    def _typed(self) -> None:
        if self.draft:
            self.draft.text = text_in(self.text.document())
            self._autosave.start()
            self.changed.emit()

    def _saved(self, draft: Draft, step: Step) -> None:
        self._failed.discard(draft)
        if step.args.get("path") not in (None, str(draft.path)):  # saved beside another's version
            self.troubled.emit(step.reply)
        self.changed.emit()

    def _not_saved(self, draft: Draft, cause: str) -> None:
        draft.sent = None
        self._failed.add(draft)
        self.troubled.emit(cause)
        self.changed.emit()


def _follow(link: QUrl) -> None:
    if link.scheme() in ("http", "https", "mailto"):
        QDesktopServices.openUrl(link)
