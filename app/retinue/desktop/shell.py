"""The tray icon, the hotkey, and the windows that they lead to."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from retinue.desktop.bridge import Bridge
from retinue.desktop.hotkey import system_hotkey
from retinue.desktop.notices import Popup
from retinue.desktop.quick_input import QuickInput
from retinue.desktop.start_window import StartWindow
from retinue.desktop.theme import icon
from retinue.desktop.widgets import bring_up
from retinue.desktop.windows.agent_window import AgentWindow
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.reminders.bell import Notice


class Shell(QObject):
    summoned = Signal()
    """Brings up the quick input. May be emitted from any thread."""

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.bridge = Bridge(hub)
        self._words = Words(self.bridge)
        self._windows: dict[str, AgentWindow] = {}
        self.menu = QMenu()
        self._words.bind(self.menu.setWindowTitle, "menu")
        self._fill_menu()
        self.quick_input = QuickInput(self.bridge, self._words, self.menu)
        self.quick_input.addActions(self.menu.actions())
        self.summoned.connect(self.quick_input.summon)
        self.popup = Popup(self._words)
        self._tray = QSystemTrayIcon(icon(), self, toolTip="Retinue")
        self._tray.setContextMenu(self.menu)
        self._tray.activated.connect(self._follow_click)
        self._hotkey = system_hotkey(self.summoned.emit)
        self._keys = ""

    def start(self) -> None:
        self._tray.show()  # with no tray yet, Qt adds the icon once there is one
        if not QSystemTrayIcon.isSystemTrayAvailable():
            bring_up(self.start_window)
        self._words.follow(self._bind_hotkey)

    @cached_property
    def start_window(self) -> StartWindow:
        return StartWindow(self._words, self.menu)

    def open_window(self, agent: str) -> AgentWindow:
        if agent not in self._windows:
            self._windows[agent] = AgentWindow(self.bridge, self._words, agent)
            self._windows[agent].addActions(self.menu.actions())
        bring_up(self._windows[agent])
        return self._windows[agent]

    def close(self) -> None:
        self._hotkey.release()
        self._tray.hide()
        for window in QApplication.topLevelWidgets():
            window.hide()
        self.bridge.close()

    def _fill_menu(self) -> None:
        say, title_of = self._words.say, self._words.title_of
        self._add_action(partial(say, "quick_input"), self.summoned.emit)
        self.menu.addSeparator()
        for number, agent in enumerate(self.bridge.roster.agents, 1):
            opener = partial(self.open_window, agent.name)
            self._add_action(partial(title_of, agent.name), opener, f"Ctrl+{number}")
        self.menu.addSeparator()
        self._add_action(partial(say, "undo"), self._undo)
        # `quit` would ask the windows first, and a popup with more to show declines.
        self._add_action(partial(say, "quit"), QApplication.exit, "Ctrl+Q")

    def _add_action(
        self, text: Callable[[], str], act: Callable[[], object], keys: str = ""
    ) -> None:
        action = QAction(self, shortcut=QKeySequence(keys))
        self._words.follow(lambda: action.setText(text()))
        action.triggered.connect(lambda: act())
        self.menu.addAction(action)

    def _undo(self) -> None:
        """In the quick input, so that the user sees what was taken back."""
        self.quick_input.summon()
        self.quick_input.composer.dialogue.undo()

    def _follow_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.quick_input.summon()

    def _bind_hotkey(self) -> None:
        keys, say = self.bridge.settings.hotkey, self._words.say
        if keys == self._keys:
            return
        self._keys = keys
        self._hotkey.release()
        if keys and not self._hotkey.register(keys):
            notice = Notice("hub", say("hotkey.failed", keys=keys), say("hotkey.instead"))
            self.popup.posted.emit(notice)
