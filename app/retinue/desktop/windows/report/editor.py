"""A report's Markdown, which saves itself."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QTextEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE
from retinue.messages import Reply, Request

_PAUSE_MS = 3000


class Editor(QTextEdit):
    finished = Signal(str)
    """With the report's name, once all is saved."""

    def __init__(self, bridge: Bridge, dialogue: Dialogue) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.document().setDocumentMargin(LARGE)
        self._dialogue = dialogue
        self._lane = bridge.lane()
        self._finishing = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._save)
        self.textChanged.connect(self._pause.start)
        QShortcut(QKeySequence.StandardKey.Save, self, self._save)
        self.start("", "")

    def start(self, name: str, markdown: str) -> None:
        self._name, self._saved = name, markdown
        self.setPlainText(markdown)
        self.document().setModified(False)

    def finish(self) -> None:
        self._finishing = True
        self._save()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._save()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._save()

    def _save(self) -> None:
        self._pause.stop()
        if self.document().isModified():
            self.document().setModified(False)
            before, self._saved = self._saved, self.toPlainText()
            args = {"name": self._name, "markdown": self._saved, "before": before}
            request = Request(tool="report.edit_report", args=args, conversation="desktop.editor")
            failed = partial(self._failed, before)
            self._lane.run(lambda hub: hub.handle(request), partial(self._kept, before), failed)
        elif self._finishing and not self._lane.pending:
            self._finishing = False
            self.finished.emit(self._name)

    def _kept(self, before: str, reply: Reply) -> None:
        result = reply.steps[0].result
        if result is None:
            self._failed(before, reply.reply)
            return
        if result["name"] != self._name:
            self._name = result["name"]
            self._dialogue.complain(reply.reply)
        if self._finishing:
            self._save()

    def _failed(self, before: str, cause: str) -> None:
        """The text stays in the editor."""
        self._saved, self._finishing = before, False
        self.document().setModified(True)
        self._dialogue.complain(cause)
