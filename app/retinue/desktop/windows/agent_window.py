"""An agent's window."""

from importlib import import_module
from importlib.util import find_spec

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.composer import Composer
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import column
from retinue.desktop.windows.conversation import ConversationView
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words

_SIZE = 820, 600
_TALLEST_READINGS = 160


class AgentWindow(QWidget):
    def __init__(self, bridge: Bridge, words: Words, agent: str) -> None:
        super().__init__()
        dialogue = Dialogue(bridge, words, agent)
        view_type = _view_of(agent)
        self.view = view_type(bridge, words, dialogue)
        self.composer = composer = Composer(
            dialogue, words, tallest=_TALLEST_READINGS, shows_replies=not view_type.shows_replies
        )
        layout = column(composer.readings, composer.edit, composer.hints, margin=LARGE)
        layout.insertWidget(0, self.view, 1)
        self.setLayout(layout)
        self.resize(*_SIZE)
        words.follow(lambda: self.setWindowTitle(words.title_of(agent)))
        words.bind(composer.edit.setPlaceholderText, f"{view_type.name}.placeholder")
        self.view.suggested.connect(composer.edit.offer)
        composer.dismissed.connect(self.close)
        bridge.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.composer.dialogue.tidy()
            self.composer.dialogue.drop_lapsed()
            self.composer.edit.setFocus()
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Another program may have changed a file meanwhile.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The input line's keys also work from the view, wherever it has no use for them."""
        if event.key() == Qt.Key.Key_Escape:
            self.composer.escape()
        elif event.matches(QKeySequence.StandardKey.Undo) and not event.isAutoRepeat():
            self.composer.dialogue.undo()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        if self.isVisible():
            self.view.refresh()


def _view_of(agent: str) -> type[View]:
    """The view with the agent's name in the module of that name, or else a conversation."""
    module = f"{__package__}.{agent}"
    members = vars(import_module(module)).values() if find_spec(module) else ()
    views = (each for each in members if isinstance(each, type) and issubclass(each, View))
    return next((view for view in views if getattr(view, "name", "") == agent), ConversationView)
