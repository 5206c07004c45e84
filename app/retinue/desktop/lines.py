"""Previews, receipts and answers, each beside the name of whoever says it."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor, QTextLength, QTextTableFormat
from PySide6.QtWidgets import QTextEdit

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import ACCENT, DANGER, LARGE, MUTED, PLAIN, SMALL, TINY, Tone
from retinue.desktop.words import Words
from retinue.messages import Step

_TONES = {"planned": MUTED, "refused": DANGER, "failed": DANGER}
_SPEAKER_WIDTH_IN_LETTERS = 13


class Line(NamedTuple):
    speaker: str
    text: str
    tone: Tone


def lines_of(steps: Iterable[Step], words: Words) -> list[Line]:
    return [
        Line(
            words.title_of(step.agent) + (" ✓" if step.status == "done" and step.writes else ""),
            step.reply,
            _TONES.get(step.status, ACCENT),
        )
        for step in steps
    ]


def answer_so_far(dialogue: Dialogue, words: Words) -> list[Line]:
    share = "" if dialogue.share_done is None else f"{dialogue.share_done:.0%}"
    line = Line(words.say("input.working"), f"{dialogue.streamed or share}…", MUTED)
    return [line] if dialogue.waiting else []


class LinesView(QTextEdit):
    """Text goes in through a cursor, so none of it is ever read as markup."""

    def __init__(self, words: Words, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.lines: list[Line] = []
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
        cursor.endEditBlock()

    def _table_format(self) -> QTextTableFormat:
        width = self.fontMetrics().averageCharWidth() * _SPEAKER_WIDTH_IN_LETTERS + LARGE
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
