"""The menu of the tray icon, which the quick input and the start window offer too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from retinue.desktop.bridge import Bridge
from retinue.desktop.today import LONGEST_TITLE, Today, look_at_today
from retinue.desktop.widgets import literal, literal_tip
from retinue.desktop.words import Words
from retinue.reminders.notice import Notice, NoticeSettings
from retinue_agents.documents.text_outline import shortened

_NUMBERED_WINDOWS = 9
_MOST_OVERDUE = 20
_MINUTE_MS = 60_000


class OverdueMenu(QMenu):
    """The reminders that have rung and are not yet done. With none, it hides."""

    chosen = Signal(object)
    """With an `Act`, which is yet to be run."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words = words
        self._shown: list[tuple[str, str, str]] = []
        self.menuAction().setVisible(False)

    def fill(self, notices: list[Notice]) -> None:
        wordings = [(each.title, each.body, each.actions[-1].label) for each in notices]
        if wordings == self._shown:  # the menu may be open
            return
        self._shown = wordings
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        say = self._words.say
        self.setTitle(say("notice.overdue", count=len(notices)))
        self.menuAction().setVisible(bool(notices))
        for notice in notices[:_MOST_OVERDUE]:
            title, body = (shortened(text, LONGEST_TITLE) for text in (notice.title, notice.body))
            submenu = self.addMenu(literal(f"{title} · {body}"))
            for label, act in notice.actions:
                submenu.addAction(label, partial(self.chosen.emit, act))
        if (more := len(notices) - _MOST_OVERDUE) > 0:
            self.addAction(say("notice.more", count=more)).setEnabled(False)
        if len(notices) > 1:
            self.addSeparator()
            self.addAction(say("notice.all_done"), partial(self._finish_all, notices))

    def _finish_all(self, notices: list[Notice]) -> None:
        self.chosen.emit(lambda: [notice.actions[0].act() for notice in notices])


class TrayMenu(QMenu):
    quick_input_asked = Signal()
    undo_asked = Signal()
    pause_asked = Signal(bool)
    window_asked = Signal(str)
    """With an agent's name."""
    activity_asked = Signal()
    settings_asked = Signal(str)
    """With the name of a page, or empty for the one that was open last."""

    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__()
        self._bridge, self._words = bridge, words
        self._lane = bridge.lane()
        say = words.say
        words.bind(self.setWindowTitle, "menu")
        self._add(partial(say, "quick_input"), self.quick_input_asked.emit)
        self.addSeparator()
        self.overdue = OverdueMenu(words)
        self.addMenu(self.overdue)
        self._next_up = self._add_blank(partial(self.window_asked.emit, "calendar"))
        self._spent = self._add_blank(partial(self.window_asked.emit, "ledger"))
        self.addSeparator()
        for number, agent in enumerate(bridge.roster.agents, 1):
            keys = f"Ctrl+{number}" if number <= _NUMBERED_WINDOWS else ""
            opener = partial(self.window_asked.emit, agent.name)
            self._add(partial(words.title_of, agent.name), opener, keys)
        self.addSeparator()
        self._add(partial(say, "undo"), self.undo_asked.emit)
        self._add(partial(say, "activity"), self.activity_asked.emit, "Ctrl+0")
        self._add(self._name_pause, lambda: self.pause_asked.emit(not self._is_paused))
        self._model = self._add_blank(partial(self.settings_asked.emit, "models"))
        self.addSeparator()
        self._add(partial(say, "settings"), partial(self.settings_asked.emit, ""), "Ctrl+,")
        # `quit` would ask the windows first, and a popup with more to show declines.
        self._add(partial(say, "quit"), QApplication.exit, "Ctrl+Q")
        minutes = QTimer(self, interval=_MINUTE_MS)
        minutes.start()
        for signal in (minutes.timeout, bridge.changed, self.aboutToShow):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        self._lane.run_latest(partial(look_at_today, self._words), self._show)

    def _show(self, today: Today) -> None:
        self.overdue.fill(today.overdue)
        _reword(self._next_up, today.next_up)
        _reword(self._spent, today.spent)
        _reword(self._model, today.model)

    @property
    def _is_paused(self) -> bool:
        return NoticeSettings.of(self._bridge.settings).paused

    def _name_pause(self) -> str:
        return self._words.say("tray.resume" if self._is_paused else "tray.pause")

    def _add_blank(self, act: Callable[[], object]) -> QAction:
        action = QAction(self, visible=False)
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _add(self, text: Callable[[], str], act: Callable[[], object], keys: str = "") -> None:
        action = self._add_blank(act)
        action.setShortcut(QKeySequence(keys))
        self._words.follow(lambda: _reword(action, text()))


def _reword(action: QAction, text: str) -> None:
    """With no text, it hides."""
    action.setText(literal(text))
    action.setToolTip(literal_tip(text))  # a button for the action would show its text as HTML
    action.setVisible(bool(text))
