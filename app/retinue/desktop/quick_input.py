"""The box that the hotkey brings up."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QToolButton

from retinue.desktop.bridge import Bridge
from retinue.desktop.composer import Composer
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.widgets import STRETCH, bring_up, column, row
from retinue.desktop.words import Words

_WIDTH = 680
_TALLEST_READINGS = 340
_SHARE_ABOVE = 0.28


class QuickInput(QFrame):
    def __init__(self, bridge: Bridge, words: Words, menu: QMenu) -> None:
        super().__init__()
        self.setWindowFlags(
            Qt.WindowType.Dialog
            | Qt.WindowType.FramelessWindowHint
            | Qt.WindowType.WindowStaysOnTopHint
        )
        self.setObjectName("floating")
        self.composer = Composer(Dialogue(bridge, words), words, tallest=_TALLEST_READINGS)
        self.composer.dismissed.connect(self.hide)
        edit = self.composer.edit
        edit.setObjectName("quick")
        edit.setFixedWidth(_WIDTH)
        words.bind(self.setWindowTitle, "quick_input")
        words.bind(edit.setPlaceholderText, "input.placeholder")
        layout = column(edit, self.composer.readings, self._footer(words, menu), spacing=0)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def summon(self) -> None:
        if not self.isVisible():
            self.composer.dialogue.drop_lapsed()
            screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
            area = screen.availableGeometry()
            top = area.top() + round(area.height() * _SHARE_ABOVE)
            self.move(area.center().x() - _WIDTH // 2, top)
        bring_up(self)
        self.composer.edit.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.hide()
        super().changeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.composer.dialogue.tidy()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.composer.escape()
        else:
            super().keyPressEvent(event)

    def _footer(self, words: Words, menu: QMenu) -> QFrame:
        # Where there is no tray, this is the way to the windows and to Quit.
        opener = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        opener.setMenu(menu)
        words.bind(opener.setText, "menu")
        footer = QFrame()
        footer.setObjectName("footer")
        footer.setLayout(row(self.composer.hints, STRETCH, opener))
        return footer
