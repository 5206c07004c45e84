"""The first run's one page. Everything on it has a default, so it holds nothing up."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QBoxLayout

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.models import CataloguePanel
from retinue.desktop.preferences.general import GeneralForm
from retinue.desktop.preferences.page import Page
from retinue.desktop.replies import Replies
from retinue.desktop.theme import LARGE, MEDIUM, TINY, icon
from retinue.desktop.widgets import STRETCH, button, column, label, phrase_label, row
from retinue.desktop.window import Window
from retinue.desktop.words import Words

_SIZE = 720, 700
_ICON = 56


class Welcome(Window):
    closed = Signal()

    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__("welcome", Dialogue(bridge, words, place="welcome"), _SIZE)
        self.page = Page(words)
        self.form = GeneralForm(bridge, words, self.dialogue)
        self.form.add_language_and_currency()
        self.form.add_hotkey()
        self.form.add_login()
        self.page.add(self.form, partial(words.say, "welcome.check"))
        self.page.add(
            CataloguePanel(bridge, words, self.dialogue), partial(words.say, "welcome.models")
        )
        self.example = button(
            words, "welcome.try", lambda: bridge.sentence_offered.emit(words.say("activity.try"))
        )
        self.done = button(words, "welcome.done", self.close)
        self.done.setObjectName("primary")
        footer = row(self.example, STRETCH, self.done)
        replies = Replies(self.dialogue, words)
        layout = column(_heading(words), replies, footer, margin=2 * MEDIUM, spacing=LARGE)
        layout.insertWidget(1, self.page, 1)
        self.setLayout(layout)
        words.bind(self.setWindowTitle, "welcome")
        self.done.setFocus()

    def refresh(self) -> None:
        self.page.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self._bridge.remember(welcomed=True)
        self.closed.emit()


def _heading(words: Words) -> QBoxLayout:
    picture = label()
    picture.setPixmap(icon().pixmap(_ICON))
    picture.setFixedWidth(_ICON)
    title = phrase_label(words, "welcome", "title")
    pitch = phrase_label(words, "welcome.pitch", "muted", wraps=True)
    return row(picture, column(title, pitch, spacing=TINY), spacing=LARGE)
