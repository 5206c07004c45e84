"""Our own popup, for where the system shows no notifications, or none with buttons."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton

from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import STRETCH, button, column, label, literal, row
from retinue.desktop.words import Words
from retinue.reminders.notice import Act, Notice

_POPUP_WIDTH = 400
_LONGEST_TITLE, _LONGEST_BODY = 200, 1200
_BUTTONS_IN_A_ROW = 2


class Popup(QFrame):
    """Shows notices one at a time, each until it is answered. It never takes the focus."""

    posted = Signal(Notice)
    """May be emitted from any thread, as may the other two."""
    clicked = Signal(Notice)
    """The user wants to see what the notice is about."""
    chosen = Signal(object)
    """The user chose an `Act`, which is yet to be run."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setObjectName("floating")
        self._words = words
        self._notices: list[Notice] = []
        self._title, self._body = label("heading", wraps=True), label(wraps=True)
        self._more = label("muted")
        dismiss = button(words, "notice.dismiss", self.close)
        dismiss.setParent(self)
        self._open = button(words, "notice.open", self._open_first)
        self._actions, self._buttons = row(), list[QPushButton]()
        footer = row(self._more, STRETCH, self._open, dismiss)
        self.setLayout(column(self._title, self._body, self._actions, footer, margin=LARGE))
        words.bind(self.setWindowTitle, "notice")
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.close)
        self.posted.connect(self._add)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._notices:
            self._answer(self._notices[0].dismissed)
        event.setAccepted(not self._notices)

    def _open_first(self) -> None:
        self.clicked.emit(self._notices[0])
        self._answer(None)

    def _answer(self, act: Act | None) -> None:
        if act:
            self.chosen.emit(act)
        del self._notices[:1]
        if self._notices:
            self._show_first()
        else:
            self.hide()

    def _add(self, notice: Notice) -> None:
        self._notices.append(notice)
        self._show_first()

    def _show_first(self) -> None:
        first, *others = self._notices
        self._title.setText(shortened(first.title, _LONGEST_TITLE))
        self._body.setText(shortened(first.body, _LONGEST_BODY))
        self._more.setText(self._words.say("notice.more", count=len(others)) if others else "")
        self._open.setVisible(first.agent != "hub")
        self._show_actions(first)
        self.ensurePolished()
        self.setFixedSize(_POPUP_WIDTH, self.heightForWidth(_POPUP_WIDTH))
        area = QGuiApplication.primaryScreen().availableGeometry()
        self.move(area.right() - _POPUP_WIDTH - LARGE, area.top() + LARGE)
        self.show()

    def _show_actions(self, notice: Notice) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [QPushButton(literal(action.label)) for action in notice.actions]
        across, down = self._actions.Direction.LeftToRight, self._actions.Direction.TopToBottom
        self._actions.setDirection(across if len(self._buttons) <= _BUTTONS_IN_A_ROW else down)
        for made, action in zip(self._buttons, notice.actions, strict=True):
            made.clicked.connect(partial(self._answer, action.act))
            self._actions.addWidget(made)
            made.show()


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"
