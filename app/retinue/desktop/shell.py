"""The tray icon, the hotkey, and the windows that they lead to."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from retinue.activity import latest_sentences
from retinue.desktop.bridge import Bridge
from retinue.desktop.notices import Popup
from retinue.desktop.quick_input import QuickInput
from retinue.desktop.sentence_edit import RECALLED
from retinue.desktop.start_window import StartWindow
from retinue.desktop.system import this_system
from retinue.desktop.theme import icon
from retinue.desktop.tray_menu import TrayMenu
from retinue.desktop.widgets import bring_up
from retinue.desktop.windows.agent_window import AgentWindow
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.messages import Reply, Request, Step
from retinue.reminders.notice import Act, Notice

if TYPE_CHECKING:
    from retinue.desktop.activity_window import ActivityWindow
    from retinue.desktop.preferences.welcome import Welcome
    from retinue.desktop.preferences.window import SettingsWindow

AnyWindow = TypeVar("AnyWindow", bound=QWidget)


class Shell(QObject):
    """Windows are imported and built when first opened, which keeps the start quick."""

    summoned = Signal()
    """Brings up the quick input. May be emitted from any thread."""

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.bridge = Bridge(hub)
        self.words = Words(self.bridge)
        self._lane = self.bridge.lane()
        self._windows: dict[str, AgentWindow] = {}
        self.menu = TrayMenu(self.bridge, self.words)
        self.quick_input = self._with_shortcuts(QuickInput(self.bridge, self.words, self.menu))
        self.popup = Popup(self.words)
        self._tray = QSystemTrayIcon(icon(), self, toolTip="Retinue")
        self._tray.setContextMenu(self.menu)
        self._hotkey = this_system().hotkey(self.summoned.emit)
        self._keys = ""
        self._connect()

    def _connect(self) -> None:
        self.summoned.connect(self.quick_input.summon)
        self._tray.activated.connect(self._follow_click)
        self.menu.quick_input_asked.connect(self.summoned)
        overdue = self.menu.overdue.menuAction()
        overdue.visibleChanged.connect(lambda: self._tray.setIcon(icon(dot=overdue.isVisible())))
        self.menu.overdue.chosen.connect(self._carry_out)
        self.menu.undo_asked.connect(self._undo)
        self.menu.pause_asked.connect(self._pause_notices)
        self.menu.window_asked.connect(self.open_window)
        self.menu.activity_asked.connect(lambda: bring_up(self.activity))
        self.menu.settings_asked.connect(self._open_settings)
        self.popup.chosen.connect(self._carry_out, Qt.ConnectionType.QueuedConnection)
        self.popup.clicked.connect(self._show_subject, Qt.ConnectionType.QueuedConnection)
        self.bridge.reveal_asked.connect(self.reveal)
        self.bridge.sentence_offered.connect(self._offer)
        self.bridge.settings_fault_changed.connect(self._tell_fault)
        self.quick_input.composer.dialogue.answered.connect(self._open_documents)

    def start(self) -> None:
        self._tray.show()  # with no tray yet, Qt adds the icon once there is one
        self.words.follow(self._bind_hotkey)
        for problem in self.bridge.roster.problems.values():
            self._tell("agent.skipped", problem)
        if self.bridge.state.welcomed:
            self._stand_in_for_tray()
        else:
            bring_up(self.welcome)

    def warm_up(self) -> None:
        """What the first use would otherwise wait for."""
        self.quick_input.prepare()
        self.menu.refresh()
        recall = self.quick_input.composer.edit.add_earlier
        self._lane.run(_earlier_sentences, recall)

    @cached_property
    def start_window(self) -> StartWindow:
        explanation = "demo" if self.bridge.state.is_demo else "no_tray"
        return self._with_shortcuts(StartWindow(self.words, self.menu, explanation))

    @cached_property
    def welcome(self) -> "Welcome":
        from retinue.desktop.preferences.welcome import Welcome

        window = self._with_shortcuts(Welcome(self.bridge, self.words))
        window.closed.connect(self._stand_in_for_tray)
        return window

    @cached_property
    def settings(self) -> "SettingsWindow":
        from retinue.desktop.preferences.window import SettingsWindow

        return self._with_shortcuts(SettingsWindow(self.bridge, self.words))

    @cached_property
    def activity(self) -> "ActivityWindow":
        from retinue.desktop.activity_window import ActivityWindow

        return self._with_shortcuts(ActivityWindow(self.bridge, self.words))

    def open_window(self, agent: str) -> AgentWindow:
        if agent not in self._windows:
            self._windows[agent] = self._with_shortcuts(AgentWindow(self.bridge, self.words, agent))
        bring_up(self._windows[agent])
        return self._windows[agent]

    def reveal(self, step: Step) -> None:
        self.open_window(step.agent).view.reveal(step)

    def close(self) -> None:
        self._hotkey.release()
        self._tray.hide()
        for window in QApplication.topLevelWidgets():
            window.hide()
        self.bridge.close()

    def _with_shortcuts(self, window: AnyWindow) -> AnyWindow:
        window.addActions([action for action in self.menu.actions() if action.shortcuts()])
        return window

    def _open_settings(self, page: str) -> None:
        if page:
            self.settings.open_page(page)
        bring_up(self.settings)

    def _stand_in_for_tray(self) -> None:
        if self.bridge.state.is_demo or not QSystemTrayIcon.isSystemTrayAvailable():
            bring_up(self.start_window)

    def _offer(self, sentence: str) -> None:
        self.quick_input.summon()
        if not self.quick_input.composer.edit.text():
            self.quick_input.composer.edit.offer(sentence)

    def _open_documents(self, reply: Reply) -> None:
        """A report is for reading, and the quick input is no place for that."""
        composer = self.quick_input.composer
        links = composer.dialogue.links
        is_awaited = self.quick_input.isVisible() and not composer.edit.text()
        match reply.steps:
            case [Step(result={"markdown": _}) as step] if is_awaited and step in links:
                self.reveal(step)

    def _undo(self) -> None:
        """In the quick input, so that the user sees what was taken back."""
        self.quick_input.summon()
        self.quick_input.composer.dialogue.undo()

    def _pause_notices(self, paused: bool) -> None:
        def check(reply: Reply) -> None:
            if reply.steps[0].status != "done":
                self._tell("notice.failed", reply.reply)

        args = {"notices": {"paused": paused}}
        request = Request(tool="hub.set_preference", args=args, conversation="desktop.tray")
        self._lane.run(lambda hub: hub.handle(request), check)

    def _carry_out(self, act: Act) -> None:
        """What the user chose in the popup, the tray or a system notification."""
        failed = partial(self._tell, "notice.failed")
        self._lane.run(lambda _: act(), lambda _: self.bridge.changed.emit(), failed)

    def _show_subject(self, notice: Notice) -> None:
        self._carry_out(notice.opened)
        if any(agent.name == notice.agent for agent in self.bridge.roster.agents):
            self.open_window(notice.agent)

    def _follow_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.quick_input.summon()

    def _tell_fault(self) -> None:
        """In the quick input, each reply names it."""
        if (fault := self.bridge.settings_fault) and not self.quick_input.isVisible():
            self._tell("settings.fault", fault)

    def _bind_hotkey(self) -> None:
        keys = self.bridge.settings.hotkey
        if keys == self._keys:
            return
        self._keys = keys
        self._hotkey.release()
        is_held = bool(keys) and self._hotkey.register(keys)
        self.bridge.remember(held_hotkey=keys if is_held else "")
        if keys and not is_held:
            self._tell("hotkey.failed", self.words.say("hotkey.instead"), keys=keys)

    def _tell(self, title_key: str, body: str, **values: object) -> None:
        self.popup.posted.emit(Notice("hub", self.words.say(title_key, **values), body))


def _earlier_sentences(hub: Hub) -> list[str]:
    with hub.database.reading() as db:
        return latest_sentences(db, RECALLED)
