"""The calendar's two entries in the tray's menu. Each hides itself when it has nothing to say."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from retinue.desktop.bridge import Bridge
from retinue.desktop.notices import shortened
from retinue.desktop.widgets import literal
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.reminders.notice import Act, Notice
from retinue.reminders.overdue import overdue
from retinue_agents.calendar.schedule import Occurrence

_LONGEST_TITLE = 40
_MOST_LISTED = 20
_MINUTE_MS = 60_000


def _minute_timer(owner: QObject) -> QTimer:
    timer = QTimer(owner, interval=_MINUTE_MS)
    timer.start()
    return timer


class OverdueMenu(QMenu):
    """The reminders that have rung and are not yet done."""

    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__()
        self._bridge, self._words = bridge, words
        self._reads, self._acts = bridge.lane(), bridge.lane()
        self._shown: list[tuple[str, str, str]] = []
        self.menuAction().setVisible(False)
        bridge.changed.connect(self.refresh)
        _minute_timer(self).timeout.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._reads.run_latest(overdue, self._fill, lambda _: None)

    def _fill(self, notices: list[Notice]) -> None:
        shown = [(each.title, each.body, each.actions[-1].label) for each in notices]
        if shown == self._shown:
            return
        self._shown, say = shown, self._words.say
        for old in self.findChildren(QMenu):
            old.deleteLater()
        self.clear()
        self.setTitle(say("notice.overdue", count=len(notices)))
        self.menuAction().setVisible(bool(notices))
        for notice in notices[:_MOST_LISTED]:
            title = shortened(notice.title, _LONGEST_TITLE)
            menu = self.addMenu(literal(f"{title} · {notice.body}"))
            for label, act in notice.actions:
                menu.addAction(label, partial(self._run, [act]))
        if len(notices) > _MOST_LISTED:
            self.addAction(say("notice.more", count=len(notices) - _MOST_LISTED)).setEnabled(False)
        if len(notices) > 1:
            self.addSeparator()
            finishes = [notice.actions[0].act for notice in notices]
            self.addAction(say("notice.all_done"), partial(self._run, finishes))

    def _run(self, acts: list[Act]) -> None:
        def refresh(_: object) -> None:
            self._bridge.changed.emit()

        self._acts.run(lambda _: [act() for act in acts], refresh, refresh)


class NextToday(QAction):
    """Names the next thing that has an hour today."""

    def __init__(self, bridge: Bridge, words: Words, parent: QObject) -> None:
        super().__init__(parent)
        self._words, self._lane = words, bridge.lane()
        self.setVisible(False)
        bridge.changed.connect(self.refresh)
        _minute_timer(self).timeout.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._lane.run_latest(_next_today, self._show, lambda _: None)

    def _show(self, each: Occurrence | None) -> None:
        self.setVisible(each is not None)
        if each:
            title = shortened(each.title, _LONGEST_TITLE)
            self.setText(literal(self._words.say("notice.next", at=each.begins, title=title)))


def _next_today(hub: Hub) -> Occurrence | None:
    now = hub.now().replace(tzinfo=None)
    today = map(Occurrence.model_validate, hub.look("calendar.list_events", {})["events"])
    timed = (each for each in today if isinstance(each.start, datetime) and not each.done)
    return next((each for each in timed if each.begins >= now), None)
