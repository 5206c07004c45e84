"""Small parts that every window is made of."""

import html
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from retinue.desktop.theme import SMALL
from retinue.desktop.words import Words

STRETCH = None
Part = QWidget | QLayout | None


def label(style: str = "", text: str = "", *, wraps: bool = False) -> QLabel:
    """Plain text: left to itself, a label takes text for HTML and loads its images."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    made.setObjectName(style)
    return made


def phrase_label(words: Words, key: str, style: str = "", *, wraps: bool = False) -> QLabel:
    made = label(style, wraps=wraps)
    words.bind(made.setText, key)
    return made


class ElidedLabel(QLabel):
    """One line of plain text in the room that is left over, cut short with "…" if need be."""

    def __init__(self, style: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def literal(text: str) -> str:
    """For a button or a menu, which would take & for the mark of a key."""
    return " ".join(text.split()).replace("&", "&&")


def literal_tip(text: str) -> str:
    """For a tooltip, which has no plain mode. Escaping alone would show the escapes."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def button(words: Words, key: str, pressed: Callable[[], object]) -> QPushButton:
    made = QPushButton()
    words.bind(made.setText, key)
    made.clicked.connect(lambda: pressed())
    return made


def row(*parts: Part, margin: int = 0, spacing: int = SMALL) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = SMALL) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margin, spacing)


def bring_up(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def is_pressed(event: QKeyEvent, keys: QKeySequence.StandardKey) -> bool:
    """Not while it is held, which would take back record after record."""
    return event.matches(keys) and not event.isAutoRepeat()


def open_file(path: Path) -> bool:
    """In the program that the system has for it. False if there is none."""
    return QDesktopServices.openUrl(QUrl.fromLocalFile(path))


def _box(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], margin: int, spacing: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
