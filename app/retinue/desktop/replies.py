"""What the hub says to one dialogue: its lines, and the answers that a question offers."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.lines import LinesView, answer_so_far, lines_of
from retinue.desktop.widgets import column
from retinue.desktop.words import Words

TALLEST = 160

_CHOICES_IN_VIEW = 6


class Choices(QListWidget):
    """A click answers, and so does Enter on the chosen row."""

    def __init__(self, dialogue: Dialogue, words: Words) -> None:
        super().__init__()
        self.setObjectName("choices")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._dialogue = dialogue
        self._words = words
        self._answers: dict[str, str] = {}
        words.bind(self.setAccessibleName, "input.choices")
        self.itemClicked.connect(self.answer)
        self.itemActivated.connect(self.answer)

    def offer(self) -> None:
        question = self._dialogue.question
        confirms = question is not None and question.status == "confirm"
        if confirms:
            answers = {self._words.say(key): self._words.say(key) for key in ("yes", "no")}
        else:
            labels = enumerate(question.choices if question else (), 1)
            answers = {f"{number}   {label}": str(number) for number, label in labels}
        if answers != self._answers:
            self._answers = answers
            self.clear()
            self.addItems(list(answers))
            # Among records none is chosen beforehand, so that a second Enter cannot delete one.
            self.setCurrentRow(0 if confirms else -1)
        if answers:
            self.ensurePolished()
            rows = self.sizeHintForRow(0) * min(len(answers), _CHOICES_IN_VIEW)
            self.setFixedHeight(rows + self.contentsMargins().top() * 2)
        self.setVisible(bool(answers))

    def step(self, rows: int) -> None:
        start = self.currentRow() if self.currentRow() >= 0 else min(-rows, 0)
        self.setCurrentRow((start + rows) % self.count())

    def answer(self) -> None:
        if self.currentRow() >= 0:
            self._dialogue.answer(self._answers[self.currentItem().text()])


class Replies(QWidget):
    """It takes no room while there is nothing to show."""

    def __init__(
        self,
        dialogue: Dialogue,
        words: Words,
        *,
        tallest: int = TALLEST,
        shows_outcome: bool = True,
    ) -> None:
        super().__init__()
        self._dialogue = dialogue
        self._words = words
        self._tallest = tallest
        self._shows_outcome = shows_outcome
        self.lines = LinesView(words, "input.readings")
        self.lines.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.choices = Choices(dialogue, words)
        self.setLayout(column(self.lines, self.choices, spacing=0))
        self.lines.opened.connect(dialogue.bridge.reveal_asked)
        self.lines.document().documentLayout().documentSizeChanged.connect(self._fit)
        dialogue.updated.connect(self._show)
        words.follow(self._show)

    def _show(self) -> None:
        dialogue, words = self._dialogue, self._words
        lines = lines_of((step for step in dialogue.preview if step not in dialogue.outcome), words)
        if self._shows_outcome:
            outcome = lines_of(dialogue.outcome, words, dialogue.links, dialogue.question)
            lines = outcome + answer_so_far(dialogue, words) + lines
        self.lines.show_lines(lines, at_end=dialogue.waiting)
        self.lines.setVisible(bool(lines))
        self.choices.offer()
        # With no parent yet, showing it would open a window of its own.
        self.setVisible(bool(lines or self.choices.count()) and self.parent() is not None)

    def _fit(self) -> None:
        margins = self.lines.contentsMargins()
        needed = ceil(self.lines.document().size().height()) + margins.top() + margins.bottom()
        self.lines.setFixedHeight(min(needed, self._tallest))
