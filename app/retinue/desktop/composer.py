"""An input line with its preview and receipts. The quick input and every window have one."""

from math import ceil

from PySide6.QtCore import QObject, Qt, Signal

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.lines import LinesView, answer_so_far, lines_of
from retinue.desktop.sentence_edit import SentenceEdit
from retinue.desktop.widgets import label
from retinue.desktop.words import Words


class Composer(QObject):
    """It owns three widgets, `edit`, `readings` and `hints`, which its window lays out."""

    dismissed = Signal()

    def __init__(
        self, dialogue: Dialogue, words: Words, *, tallest: int, shows_replies: bool = True
    ) -> None:
        super().__init__()
        self.dialogue = dialogue
        self._words = words
        self._tallest = tallest
        self._shows_replies = shows_replies
        self.edit = SentenceEdit()
        self.readings = LinesView(words, "input.readings")
        self.readings.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hints = label("hints")
        words.bind(self.edit.setAccessibleName, "input.name")
        words.follow(self._show)
        self.edit.textEdited.connect(dialogue.draft)
        self.edit.entered.connect(lambda: dialogue.send(self.edit.text()))
        self.edit.undo_asked.connect(dialogue.undo)
        self.edit.escaped.connect(self.escape)
        dialogue.sent.connect(self.edit.remember)
        dialogue.returned.connect(self._put_back)
        dialogue.updated.connect(self._show)
        self.readings.document().documentLayout().documentSizeChanged.connect(self._fit)

    def escape(self) -> None:
        if not self.dialogue.stop():
            self.dismissed.emit()

    def _put_back(self, sentence: str) -> None:
        if not self.edit.text():  # otherwise Up recalls it
            self.edit.setText(sentence)

    def _show(self) -> None:
        dialogue, words = self.dialogue, self._words
        lines = lines_of((s for s in dialogue.preview if s not in dialogue.outcome), words)
        if self._shows_replies:
            lines = lines_of(dialogue.outcome, words) + answer_so_far(dialogue, words) + lines
        self.readings.show_lines(lines, at_end=dialogue.waiting)
        # With no parent yet, showing it would open a window of its own.
        self.readings.setVisible(bool(lines) and self.readings.parent() is not None)
        can_stop = dialogue.waiting and not dialogue.stopping
        self.hints.setText(words.say("hints.waiting" if can_stop else "hints"))

    def _fit(self) -> None:
        margins = self.readings.contentsMargins()
        needed = ceil(self.readings.document().size().height()) + margins.top() + margins.bottom()
        self.readings.setFixedHeight(min(needed, self._tallest))
