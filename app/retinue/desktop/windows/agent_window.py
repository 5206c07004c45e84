"""An agent's window."""

from importlib import import_module

from PySide6.QtGui import QShowEvent

from retinue.desktop.bridge import Bridge
from retinue.desktop.composer import Composer
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import column
from retinue.desktop.window import Window
from retinue.desktop.windows import has_view
from retinue.desktop.windows.conversation import ConversationView
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words

_SIZE = 900, 680


class AgentWindow(Window):
    def __init__(self, bridge: Bridge, words: Words, agent: str) -> None:
        super().__init__(agent, Dialogue(bridge, words, agent), _SIZE)
        view_type = _view_of(agent)
        self.view = view_type(bridge, words, self.dialogue)
        self.composer = composer = Composer(
            self.dialogue, words, shows_replies=not view_type.shows_replies
        )
        layout = column(composer.replies, composer.edit, composer.hints, margin=LARGE)
        layout.insertWidget(0, self.view, 1)
        self.setLayout(layout)
        words.follow(lambda: self.setWindowTitle(words.title_of(agent)))
        words.bind(composer.edit.setPlaceholderText, f"{view_type.name}.placeholder")
        self.view.suggested.connect(composer.edit.offer)
        composer.dismissed.connect(self.close)

    def refresh(self) -> None:
        self.view.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.composer.edit.setFocus()


def _view_of(agent: str) -> type[View]:
    """The view with the agent's name in the module of that name, or else a conversation."""
    members = vars(import_module(f"{__package__}.{agent}")).values() if has_view(agent) else ()
    views = (each for each in members if isinstance(each, type) and issubclass(each, View))
    return next((view for view in views if getattr(view, "name", "") == agent), ConversationView)
