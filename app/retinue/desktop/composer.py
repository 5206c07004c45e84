"""An input line with its preview and receipts. The quick input and every window have one."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.replies import TALLEST, Replies
from retinue.desktop.sentence_edit import OPEN_KEYS, SentenceEdit
from retinue.desktop.widgets import label
from retinue.desktop.words import Words


class Composer(QObject):
    """It owns three widgets, `edit`, `replies` and `hints`, which its window lays out."""

    dismissed = Signal()

    def __init__(
        self,
        dialogue: Dialogue,
        words: Words,
        *,
        tallest: int = TALLEST,
        shows_replies: bool = True,
    ) -> None:
        super().__init__()
        self.dialogue = dialogue
        self._words = words
        self.edit = SentenceEdit()
        self.replies = Replies(dialogue, words, tallest=tallest, shows_outcome=shows_replies)
        self.readings, self.choices = self.replies.lines, self.replies.choices
        self.choices.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hints = label("hints")
        words.bind(self.edit.setAccessibleName, "input.name")
        words.follow(self._show)
        self.edit.textEdited.connect(dialogue.draft)
        self.edit.entered.connect(self._enter)
        self.edit.stepped.connect(self._step)
        self.edit.open_asked.connect(self._open)
        self.edit.undo_asked.connect(dialogue.undo)
        self.edit.redo_asked.connect(dialogue.redo)
        self.edit.escaped.connect(self.escape)
        dialogue.sent.connect(self.edit.remember)
        dialogue.sent.connect(self.keep_unsent)
        dialogue.returned.connect(self._put_back)
        dialogue.updated.connect(self._show)
        self.edit.insert(dialogue.bridge.state.unsent.get(dialogue.conversation, ""))
        dialogue.bridge.erased.connect(self.edit.forget)
        dialogue.bridge.closing.connect(self.keep_unsent)

    def escape(self) -> None:
        if not self.dialogue.stop():
            self.dismissed.emit()

    @property
    def _is_choosing(self) -> bool:
        return self.choices.count() > 0 and not self.edit.text()

    def _enter(self) -> None:
        if self._is_choosing:
            self.choices.answer()
        else:
            self.dialogue.send(self.edit.text())

    def _step(self, rows: int) -> None:
        if self._is_choosing:
            self.choices.step(rows)
            self._show()
        else:
            self.edit.recall(-rows)

    def _open(self) -> None:
        if links := self.dialogue.links:
            self.dialogue.bridge.reveal_asked.emit(links[-1])

    def _put_back(self, sentence: str) -> None:
        if not self.edit.text():  # otherwise Up recalls it
            self.edit.setText(sentence)

    def keep_unsent(self) -> None:
        """For the next run of the app."""
        bridge = self.dialogue.bridge
        unsent = bridge.state.unsent | {self.dialogue.conversation: self.edit.text()}
        bridge.remember(unsent={line: text for line, text in unsent.items() if text})

    def _show(self) -> None:
        self.edit.mark(self.dialogue.marked, self.dialogue.marks)
        keys = {"undo": QKeySequence.StandardKey.Undo, "open": OPEN_KEYS}
        native = QKeySequence.SequenceFormat.NativeText
        names = {name: QKeySequence(key).toString(native) for name, key in keys.items()}
        hints = (self._words.say(f"hint.{hint}", **names) for hint in self._useful_keys())
        self.hints.setText("      ".join(hints))

    def _useful_keys(self) -> list[str]:
        dialogue = self.dialogue
        if dialogue.waiting and not dialogue.stopping:
            return ["stop"]
        if self._is_choosing:
            confirms = dialogue.question and dialogue.question.status == "confirm"
            enter = "confirm" if confirms and self.choices.currentRow() == 0 else "answer"
            return [enter, "choose", "close"]
        other_agent = ["agent"] if dialogue.is_open_to_all else []
        if self.edit.text():
            saves = any(step.writes for step in dialogue.preview)
            return ["save" if saves else "send", *other_agent, "close"]
        return [*(["open"] if dialogue.links else other_agent), "earlier", "undo", "close"]
