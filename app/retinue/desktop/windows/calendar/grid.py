"""What the month and the week share: blocks to choose, open and drag, by mouse or by key."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from retinue.desktop.theme import ACCENT, DANGER, MUTED, PLAIN, TINY, Tone
from retinue.desktop.widgets import literal_tip
from retinue.desktop.windows.calendar.lists import hours_of
from retinue.desktop.windows.calendar.sheet import Key, Sheet, key_of
from retinue.desktop.words import Words
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.calendar.wording import dotted

WEEK = 7
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_BAR = 3
_SMALL_TYPE = 0.88


class Block(NamedTuple):
    rect: QRectF
    entry: Occurrence
    text: str


class Grid(QWidget):
    opened = Signal(Occurrence)
    moved = Signal(Occurrence, timedelta)
    blank_clicked = Signal(object)
    """With the day or the time at that place."""
    chose = Signal(QRectF)
    """By key or from outside, so that it may be out of sight."""
    row_step: timedelta
    """How far Alt+Down moves an entry."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words
        self.sheet: Sheet | None = None
        self._key: Key | None = None
        self._press: tuple[QPointF, Block | None] | None = None
        self._dragged_to: QPointF | None = None
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _SMALL_TYPE)
        self.setFont(font)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def lay_out(self, sheet: Sheet) -> Iterator[Block]:
        raise NotImplementedError

    def paint_ground(self, painter: QPainter, sheet: Sheet) -> None:
        raise NotImplementedError

    def moment_at(self, point: QPointF, sheet: Sheet) -> date:
        raise NotImplementedError

    def snapped(self, start: QPointF, end: QPointF, sheet: Sheet) -> tuple[timedelta, QPointF]:
        """How far a drag moves an entry, in time and on the screen."""
        raise NotImplementedError

    @property
    def blocks(self) -> list[Block]:
        return list(self.lay_out(self.sheet)) if self.sheet else []

    @property
    def chosen(self) -> Occurrence | None:
        return next((b.entry for b in self.blocks if key_of(b.entry) == self._key), None)

    def choose(self, key: Key | None) -> None:
        self._key = key
        block = next((block for block in self.blocks if key_of(block.entry) == key), None)
        self.setAccessibleDescription(self._summary(block.entry) if block else "")
        if block and not self._press:
            self.chose.emit(block.rect)
        self.update()

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.update()

    def colour(self, tone: Tone, alpha: float = 1) -> QColor:
        colour = QApplication.palette().color(tone)  # Its own may be a style sheet's.
        colour.setAlphaF(alpha)
        return colour

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not (sheet := self.sheet):
                return
            self.paint_ground(painter, sheet)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for block in self.blocks:
                self._paint_block(painter, block, sheet)
            if self._press and (held := self._press[1]) and self._dragged_to is not None:
                _, offset = self.snapped(self._press[0], self._dragged_to, sheet)
                painter.setOpacity(0.8)
                self._paint_block(painter, held._replace(rect=held.rect.translated(offset)), sheet)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            block = self._block_at(event.position())
            self._press = event.position(), block
            self.choose(key_of(block.entry) if block else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and not (self._press[1] and self._press[1].entry.linked):
            way = (event.position() - self._press[0]).manhattanLength()
            if self._dragged_to is not None or way >= QApplication.startDragDistance():
                self._dragged_to = event.position()
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, target = self._press, self._dragged_to
        self._press = self._dragged_to = None
        self.update()
        if not (press and self.sheet):
            return
        start, block = press
        if block is None and target is None:
            self.click_blank(start, self.sheet)
        elif block and target is not None and (shift := self.snapped(start, target, self.sheet)[0]):
            self.moved.emit(block.entry, shift)

    def click_blank(self, point: QPointF, sheet: Sheet) -> None:
        self.blank_clicked.emit(self.moment_at(point, sheet))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if block := self._block_at(event.position()):
            self.opened.emit(block.entry)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, each = Qt.Key(event.key()), self.chosen
        keys = list(dict.fromkeys(key_of(block.entry) for block in self.blocks))
        if each and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(each)
        elif each and key in _STEPS and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            is_sideways = key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
            self.moved.emit(each, _STEPS[key] * (timedelta(1) if is_sideways else self.row_step))
        elif keys and key in _STEPS:
            place = keys.index(key_of(each)) + _STEPS[key] if each else 0
            self.choose(keys[place % len(keys)])
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        block = self._block_at(QPointF(event.pos()))
        tip = literal_tip(self._summary(block.entry)) if block else ""
        QToolTip.showText(event.globalPos(), tip, self)
        return True

    def _summary(self, each: Occurrence) -> str:
        is_clashing = self.sheet and key_of(each) in self.sheet.clashing
        clash = self.words.say("calendar.clash") if is_clashing else None
        parts = each.title, self.words.day(each.begins), hours_of(each, self.words), each.location
        return dotted(*parts, clash)

    def _block_at(self, point: QPointF) -> Block | None:
        return next((block for block in self.blocks if block.rect.contains(point)), None)

    def _paint_block(self, painter: QPainter, block: Block, sheet: Sheet) -> None:
        rect, each, text = block
        tone = MUTED if each.done or each.kind != "event" else ACCENT
        tone = DANGER if key_of(each) in sheet.clashing else tone
        is_chosen = key_of(each) == self._key
        painter.setPen(QPen(self.colour(tone), 1.5) if is_chosen else Qt.PenStyle.NoPen)
        for fill in self.colour(Tone.Base), self.colour(tone, 0.3 if is_chosen else 0.15):
            painter.setBrush(fill)
            painter.drawRoundedRect(rect, _BAR, _BAR)
        if not each.linked:
            painter.fillRect(QRectF(rect.x(), rect.y(), _BAR, rect.height()), self.colour(tone))
        font, metrics = self.font(), self.fontMetrics()
        font.setStrikeOut(each.done)
        painter.setFont(font)
        painter.setPen(self.colour(MUTED if each.done else PLAIN))
        inside = rect.adjusted(_BAR + TINY / 2, 1, -1, 0)
        lines = max(1, int(inside.height() // metrics.lineSpacing()))
        inside.setHeight(lines * metrics.lineSpacing())
        text = " ".join(text.split())
        if lines == 1 or inside.width() < 2 * metrics.height():
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(inside.width()))
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        painter.drawText(inside, text, wrapping)
