"""What the upper part of an agent's window has in common with the others'."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QStackedWidget, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM
from retinue.desktop.widgets import STRETCH, button, column, phrase_label, row
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.messages import Step

T = TypeVar("T")


class Panel(QWidget):
    """Shows what the hub holds. Its window shows the replies to its `dialogue`."""

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__()
        self.bridge = bridge
        self.words = words
        self.dialogue = dialogue
        self._lane = bridge.lane()

    def refresh(self) -> None:
        """Ask again for what is shown."""

    def load(self, job: Callable[[Hub], T], show: Callable[[T], None]) -> None:
        self._lane.run_latest(job, show, self.dialogue.complain)


class View(Panel):
    name: ClassVar[str]
    """Its phrases are `<name>.empty`, `<name>.try` and `<name>.placeholder`."""
    shows_replies: ClassVar[bool] = False

    suggested = Signal(str)

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._pages = QStackedWidget()
        self.empty_page = self._make_empty_page()

    def reveal(self, step: Step) -> None:
        """Go to what this finished step of the agent's wrote or found, and select it."""

    def lay_out(self, content: QWidget, *above: QLayout) -> None:
        self._pages.addWidget(content)
        self._pages.addWidget(self.empty_page)
        layout = column(*above, spacing=MEDIUM)
        layout.addWidget(self._pages, 1)
        self.setLayout(layout)

    def set_empty(self, empty: bool) -> None:
        self._pages.setCurrentIndex(int(empty))

    def bind_key(self, items: QWidget, keys: QKeySequence, act: Callable[[], None]) -> None:
        shortcut = QShortcut(keys, items, act)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)

    def delete_button(self, items: QWidget, delete: Callable[[], None]) -> QPushButton:
        """A button, and the Delete key in `items`. Neither asks first: both can be undone."""
        self.bind_key(items, QKeySequence(Qt.Key.Key_Delete), delete)
        made = button(self.words, "delete", delete)
        made.setEnabled(False)
        return made

    def _make_empty_page(self) -> QFrame:
        message = phrase_label(self.words, f"{self.name}.empty", "muted")
        key = f"{self.name}.try"
        example = button(self.words, key, lambda: self.suggested.emit(self.words.say(key)))
        example.setObjectName("example")
        centred = (row(STRETCH, part, STRETCH) for part in (message, example))
        page = QFrame()
        page.setObjectName("card")
        page.setLayout(column(STRETCH, *centred, STRETCH, spacing=MEDIUM))
        return page
