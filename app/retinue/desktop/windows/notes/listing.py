"""The list of notes: a title over a line of detail, with a search's words marked."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from retinue.desktop.theme import ACCENT, MUTED, PLAIN, SMALL, TINY, Tone
from retinue.desktop.windows.notes.marks import matches_in

_Index = QModelIndex | QPersistentModelIndex


class Row(NamedTuple):
    path: Path
    title: str
    detail: str


class NoteList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.rows: list[Row] = []
        self.query = ""
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))

    @property
    def chosen(self) -> Path | None:
        return self.rows[self.currentRow()].path if self.currentRow() >= 0 else None

    def show_rows(self, rows: list[Row], query: str, chosen: Path | None) -> None:
        """It sends no signal: the user has chosen nothing."""
        with QSignalBlocker(self):
            self.query = query
            if rows != self.rows:
                scrolled = self.verticalScrollBar().value()
                self.clear()
                self.rows = rows
                self.addItems([row.title for row in rows])
                self.verticalScrollBar().setValue(scrolled)
            paths = [row.path for row in rows]
            self.setCurrentRow(paths.index(chosen) if chosen in paths else -1)
        self.viewport().update()


class _Painter(QStyledItemDelegate):
    def __init__(self, notes: NoteList) -> None:
        super().__init__(notes)
        self._notes = notes

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 2 * self._notes.fontMetrics().height() + 2 * SMALL + TINY)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        notes, row = self._notes, self._notes.rows[index.row()]
        notes.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, notes
        )
        box = option.rect.adjusted(SMALL, SMALL, -SMALL, -SMALL)
        smaller = QFont(notes.font())
        smaller.setPointSizeF(smaller.pointSizeF() * 0.92)
        below = QPointF(0, notes.fontMetrics().height() + TINY)
        painter.save()
        self._line(painter, row.title, notes.font(), PLAIN, QPointF(box.topLeft()), box.width())
        self._line(painter, row.detail, smaller, MUTED, QPointF(box.topLeft()) + below, box.width())
        painter.restore()

    def _line(
        self, painter: QPainter, text: str, font: QFont, tone: Tone, at: QPointF, width: int
    ) -> None:
        palette = self._notes.palette()
        text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width)
        marked = QTextCharFormat()
        marked.setForeground(palette.color(ACCENT))
        marked.setFontUnderline(True)
        ranges = []
        for start, end in matches_in(text, self._notes.query):
            ranges.append(each := QTextLayout.FormatRange())
            each.start, each.length, each.format = start, end - start, marked
        layout = QTextLayout(text, font)
        layout.setFormats(ranges)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        painter.setPen(palette.color(tone))
        layout.draw(painter, at)
