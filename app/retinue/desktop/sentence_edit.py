"""The box that sentences are typed in."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from retinue.desktop.marks import Mark
from retinue.desktop.theme import ACCENT, POSITIVE, TINY
from retinue.desktop.widgets import is_pressed

OPEN_KEYS = QKeySequence.StandardKey.Open
RECALLED = 200

_TONES = {"time": ACCENT, "money": POSITIVE}
_TINT = 0.2


class SentenceEdit(QLineEdit):
    entered = Signal()
    escaped = Signal()
    undo_asked = Signal()
    redo_asked = Signal()
    open_asked = Signal()
    stepped = Signal(int)
    """Down is 1, and Up is -1."""

    def __init__(self) -> None:
        super().__init__()
        self.composing = False
        self._marked = ""
        self._marks: list[Mark] = []
        self._history: list[str] = []
        self._steps_back = 0
        self._unsent = ""

    def remember(self, sentence: str) -> None:
        """Clear the box. Up brings the sentence back, and then what it was recalled over."""
        newest = dict.fromkeys(filter(None, [sentence, self._unsent if self._steps_back else ""]))
        self._history = [*dict.fromkeys([*newest, *self._history])][:RECALLED]
        self._steps_back = 0
        self.setText("")  # unlike `clear`, it leaves the box no edit of its own to undo

    def add_earlier(self, sentences: list[str]) -> None:
        """What was sent before this run, newest first."""
        self._history = [*dict.fromkeys([*self._history, *sentences])]

    def forget(self) -> None:
        self._history, self._steps_back = [], 0

    def mark(self, text: str, marks: list[Mark]) -> None:
        self._marked, self._marks = text, marks
        self.update()

    @property
    def marks(self) -> list[Mark]:
        """Those that still stand where they were found, so that none flickers while typing."""
        text = self.text().lstrip()
        indent = len(self.text()) - len(text)
        standing = (mark for mark in self._marks if text.startswith(self._marked[: mark.end]))
        return [Mark(indent + start, indent + end, kind) for start, end, kind in standing]

    def offer(self, sentence: str) -> None:
        """Put a sentence in the box, as if typed."""
        self.setText(sentence)
        self.textEdited.emit(sentence)
        self.setFocus()

    @property
    def _has_no_typing(self) -> bool:
        return not (self.text() or self.isRedoAvailable())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            # While a word is being composed, these keys are the input method's.
            if not (self.composing or event.isAutoRepeat()):
                (self.escaped if key == Qt.Key.Key_Escape else self.entered).emit()
        elif self.composing:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(-1 if key == Qt.Key.Key_Up else 1)
        elif event.matches(OPEN_KEYS):
            self.open_asked.emit()
        elif is_pressed(event, QKeySequence.StandardKey.Undo) and not self.text():
            self.undo_asked.emit()
        elif is_pressed(event, QKeySequence.StandardKey.Redo) and self._has_no_typing:
            self.redo_asked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line edit has one text format, so marks are a tint laid over the words."""
        super().paintEvent(event)
        if self.composing or not self.marks:
            return
        text, caret, width = self.text(), self.cursorRect(), self.fontMetrics().horizontalAdvance
        origin = caret.center().x() + 1 - width(text, self.cursorPosition())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(self.contentsRect())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setOpacity(_TINT)
            for start, end, kind in self.marks:
                left, right = (origin + width(text[:place]) for place in (start, end))
                painter.setBrush(QApplication.palette().color(_TONES[kind]))
                box = QRectF(left - 1, caret.top(), right - left + 2, caret.height())
                painter.drawRoundedRect(box, TINY, TINY)

    def recall(self, further_back: int) -> None:
        steps_back = self._steps_back + further_back
        if not 0 <= steps_back <= len(self._history):
            return
        if not self._steps_back:
            self._unsent = self.text()
        self._steps_back = steps_back
        self.offer([self._unsent, *self._history][steps_back])
