"""Previews, receipts and answers, each beside the name of whoever says it."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QMouseEvent,
    QTextCharFormat,
    QTextCursor,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import ACCENT, DANGER, LARGE, MUTED, PLAIN, SMALL, TINY, Tone
from retinue.desktop.words import Words
from retinue.messages import Step

_TONES = {"planned": MUTED, "refused": DANGER, "failed": DANGER}
_USUAL_SPEAKER = "Calendar ✓"


class Line(NamedTuple):
    speaker: str
    text: str
    tone: Tone
    link: Step | None = None


def lines_of(
    steps: Iterable[Step], words: Words, links: Container[Step] = (), asked: Step | None = None
) -> list[Line]:
    """The answers to `asked` are left out, since a list beneath offers them."""
    return [
        Line(
            words.title_of(step.agent) + (" ✓" if step.status == "done" and step.writes else ""),
            _without_answers(step) if step is asked else step.reply,
            _TONES.get(step.status, ACCENT),
            step if step in links else None,
        )
        for step in steps
    ]


def _without_answers(question: Step) -> str:
    if not question.choices:
        return question.reply
    return question.reply.partition(f"\n1. {question.choices[0]}")[0]


def answer_so_far(dialogue: Dialogue, words: Words) -> list[Line]:
    share = "" if dialogue.share_done is None else f"{dialogue.share_done:.0%}"
    line = Line(words.say("input.working"), f"{dialogue.streamed or share}…", MUTED)
    return [line] if dialogue.waiting else []


class LinesView(QTextEdit):
    """Text goes in through a cursor, so none of it is ever read as markup."""

    opened = Signal(Step)

    def __init__(self, words: Words, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.lines: list[Line] = []
        self._words = words
        self.viewport().setMouseTracking(True)
        self.setObjectName("lines")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(SMALL)
        words.bind(self.setAccessibleName, name)

    def show_lines(self, lines: list[Line], *, at_end: bool) -> None:
        if lines != self.lines:
            self.lines = lines
            self._write()
            self.moveCursor(
                QTextCursor.MoveOperation.End if at_end else QTextCursor.MoveOperation.Start
            )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.lines:
            self._write()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_link = self.anchorAt(event.position().toPoint())
        shape = Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if index := self.anchorAt(event.position().toPoint()):
            self.opened.emit(self.lines[int(index)].link)

    def _write(self) -> None:
        self.clear()
        if not self.lines:
            return
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        table = cursor.insertTable(len(self.lines), 2, self._table_format())
        for index, line in enumerate(self.lines):
            speaker, text = (table.cellAt(index, n).firstCursorPosition() for n in (0, 1))
            speaker.insertText(line.speaker, self._format(line.tone, QFont.Weight.Bold))
            text.insertText(line.text, self._format(PLAIN, QFont.Weight.Normal))
            if line.link:
                link = self._format(ACCENT, QFont.Weight.Normal)
                link.setAnchor(True)
                link.setAnchorHref(str(index))
                text.insertText("\n" if "\n" in line.text else "   ")
                text.insertText(self._words.say("input.open"), link)
        cursor.endEditBlock()

    def _table_format(self) -> QTextTableFormat:
        bold = QFont(self.font())
        bold.setBold(True)
        speakers = {_USUAL_SPEAKER, *(line.speaker for line in self.lines)}
        width = max(map(QFontMetrics(bold).horizontalAdvance, speakers)) + LARGE + SMALL
        shape = QTextTableFormat()
        shape.setBorder(0)
        shape.setCellSpacing(0)
        shape.setCellPadding(TINY)
        shape.setColumnWidthConstraints(
            [QTextLength(QTextLength.Type.FixedLength, width), QTextLength()]
        )
        return shape

    def _format(self, tone: Tone, weight: QFont.Weight) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setForeground(self.palette().color(tone))
        style.setFontWeight(weight)
        return style
