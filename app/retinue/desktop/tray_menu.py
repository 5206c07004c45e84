"""The menu of the tray icon, which the quick input and the start window offer too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from retinue.desktop.bridge import Bridge
from retinue.desktop.tray_reminders import NextToday, OverdueMenu
from retinue.desktop.tray_status import Status, model_line, spent_today
from retinue.desktop.words import Words
from retinue.reminders.notice import NoticeSettings

_NUMBERED_WINDOWS = 9


class TrayMenu(QMenu):
    quick_input_asked = Signal()
    overdue_changed = Signal(bool)
    undo_asked = Signal()
    change_asked = Signal(object)
    """With settings to change."""
    window_asked = Signal(str)
    """With an agent's name."""
    activity_asked = Signal()
    settings_asked = Signal(str)
    """With the name of a page, or empty for the one that was open last."""

    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__()
        self._bridge = bridge
        self._words = words
        words.bind(self.setWindowTitle, "menu")
        self._add(partial(words.say, "quick_input"), self.quick_input_asked.emit)
        self.addSeparator()
        self._overdue = OverdueMenu(bridge, words)
        entry = self.addMenu(self._overdue)
        entry.visibleChanged.connect(lambda: self.overdue_changed.emit(entry.isVisible()))
        self._spent = Status(self, bridge, words, spent_today)
        self._model = Status(self, bridge, words, model_line)
        self._add_link(NextToday(bridge, words, self), self._opener("calendar"))
        self._add_link(self._spent, self._opener("ledger"))
        self.addSeparator()
        for number, agent in enumerate(bridge.roster.agents, 1):
            keys = f"Ctrl+{number}" if number <= _NUMBERED_WINDOWS else ""
            self._add(partial(words.title_of, agent.name), self._opener(agent.name), keys)
        self.addSeparator()
        self._add(partial(words.say, "undo"), self.undo_asked.emit)
        self._add(partial(words.say, "activity"), self.activity_asked.emit, "Ctrl+0")
        self._add(self._name_pause, self._toggle_pause)
        self._add_link(self._model, partial(self.settings_asked.emit, "models"))
        self.addSeparator()
        self._add(partial(words.say, "settings"), partial(self.settings_asked.emit, ""), "Ctrl+,")
        # `quit` would ask the windows first, and a popup with more to show declines.
        self._add(partial(words.say, "quit"), QApplication.exit, "Ctrl+Q")

    def refresh(self) -> None:
        self._spent.refresh()
        self._model.refresh()

    @property
    def _is_paused(self) -> bool:
        return NoticeSettings.of(self._bridge.settings).paused

    def _name_pause(self) -> str:
        return self._words.say("tray.resume" if self._is_paused else "tray.pause")

    def _toggle_pause(self) -> None:
        self.change_asked.emit({"notices": {"paused": not self._is_paused}})

    def _add_link(self, action: QAction, act: Callable[[], object]) -> None:
        action.triggered.connect(lambda: act())
        self.addAction(action)

    def _opener(self, agent: str) -> Callable[[], None]:
        return partial(self.window_asked.emit, agent)

    def _add(self, text: Callable[[], str], act: Callable[[], object], keys: str = "") -> None:
        action = QAction(self, shortcut=QKeySequence(keys))
        self._words.follow(lambda: action.setText(text()))
        self._add_link(action, act)
