"""The box that sentences are typed in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

_RECALLED = 200
_LONGEST_PASTE = 1_000_000


class SentenceEdit(QLineEdit):
    entered = Signal()
    escaped = Signal()
    undo_asked = Signal()

    def __init__(self) -> None:
        # By default a long paste is cut off without a word.
        super().__init__(maxLength=_LONGEST_PASTE)
        self._composing = False
        self._history: list[str] = []
        self._steps_back = 0
        self._unsent = ""

    def remember(self, sentence: str) -> None:
        """Clear the box. Up brings the sentence back, and then what it was recalled over."""
        newest = dict.fromkeys(filter(None, [sentence, self._unsent if self._steps_back else ""]))
        self._history = [*dict.fromkeys([*newest, *self._history])][:_RECALLED]
        self._steps_back = 0
        self.setText("")  # unlike `clear`, it leaves the box no edit of its own to undo

    def offer(self, sentence: str) -> None:
        """Put a sentence in the box, as if typed."""
        self.setText(sentence)
        self.textEdited.emit(sentence)
        self.setFocus()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            # While a word is being composed, these keys are the input method's.
            if not self._composing:
                (self.escaped if key == Qt.Key.Key_Escape else self.entered).emit()
        elif self._composing:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._recall(self._steps_back + (1 if key == Qt.Key.Key_Up else -1))
        elif event.matches(QKeySequence.StandardKey.Undo) and not self.text():
            if not event.isAutoRepeat():  # a held key must not take back record after record
                self.undo_asked.emit()
        else:
            super().keyPressEvent(event)

    def _recall(self, steps_back: int) -> None:
        if not 0 <= steps_back <= len(self._history):
            return
        if not self._steps_back:
            self._unsent = self.text()
        self._steps_back = steps_back
        self.offer([self._unsent, *self._history][steps_back])
