"""Our own popup, for where the system shows no notifications, or none with buttons."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton

from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import STRETCH, button, column, label, literal, row
from retinue.desktop.words import Words
from retinue.reminders.notice import Act, Notice
from retinue_agents.documents.text_outline import shortened

_POPUP_WIDTH = 400
# Within these, the buttons stay on the screen.
_LONGEST_TITLE, _LONGEST_BODY, _MOST_LINES = 120, 600, 16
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
        self._body.setText(_opening(first.body))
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


def _opening(body: str) -> str:
    shown = "\n".join(body[:_LONGEST_BODY].split("\n")[:_MOST_LINES])
    return body if shown == body else f"{shown}…"
