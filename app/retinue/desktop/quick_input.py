"""The box that the hotkey brings up."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QToolButton

from retinue.desktop.bridge import Bridge
from retinue.desktop.composer import Composer
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.widgets import STRETCH, bring_up, column, label, row
from retinue.desktop.words import Words
from retinue.model_state import ModelState, model_state, warm_up

_WIDTH = 680
_TALLEST_READINGS = 340
_SHARE_ABOVE = 0.28
_TAB_PLACES = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}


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
        edit.installEventFilter(self)
        self.addressee = label("chip")
        line = QFrame()
        line.setObjectName("line")
        line.setFixedWidth(_WIDTH)
        parts = row(edit)
        parts.addWidget(self.addressee, alignment=Qt.AlignmentFlag.AlignVCenter)
        line.setLayout(parts)
        self._words = words
        self._lane = bridge.lane()
        self.destination = label("destination", wraps=True)
        self.destination.hide()
        self.composer.dialogue.updated.connect(self._show_addressee)
        self._show_addressee()
        words.bind(self.setWindowTitle, "quick_input")
        words.bind(edit.setPlaceholderText, "input.placeholder")
        layout = column(
            line, self.composer.replies, self.destination, self._footer(words, menu), spacing=0
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def prepare(self) -> None:
        """Do now what would slow the first hotkey and the first keystroke."""
        self.ensurePolished()
        self.adjustSize()
        self.winId()
        self.grab()
        self.composer.dialogue.warm_up()

    def summon(self) -> None:
        if not self.isVisible():
            self.composer.dialogue.drop_lapsed()
            self._lane.run_latest(model_state, self._show_destination)
            screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
            area = screen.availableGeometry()
            top = area.top() + round(area.height() * _SHARE_ABOVE)
            self.move(area.center().x() - _WIDTH // 2, top)
        bring_up(self)
        self.composer.edit.setFocus()
        self._lane.run(warm_up)

    def eventFilter(self, _edit: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            places = _TAB_PLACES.get(Qt.Key(event.key()))
            if places and not self.composer.edit.composing:
                self.composer.dialogue.readdress(places)
            return bool(places)
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.hide()
        super().changeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.composer.dialogue.tidy()
        self.composer.keep_unsent()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.composer.escape()
        else:
            super().keyPressEvent(event)

    def _show_destination(self, state: ModelState) -> None:
        self.destination.setText(self._words.say("models.leaves", hosts=", ".join(state.sends_to)))
        self.destination.setVisible(bool(state.sends_to))

    def _show_addressee(self) -> None:
        agent = self.composer.dialogue.addressee
        self.addressee.setText(f"@{self._words.title_of(agent)}" if agent else "")
        self.addressee.setVisible(agent is not None)

    def _footer(self, words: Words, menu: QMenu) -> QFrame:
        # Where there is no tray, this is the way to the windows and to Quit.
        opener = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        opener.setMenu(menu)
        words.bind(opener.setText, "menu.opener")
        QShortcut(QKeySequence(Qt.Key.Key_F10), self, opener.showMenu)
        footer = QFrame()
        footer.setObjectName("footer")
        footer.setLayout(row(self.composer.hints, STRETCH, opener))
        return footer
