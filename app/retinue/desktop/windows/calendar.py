"""The agenda of the coming weeks, with the todos."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import ACCENT, DANGER, LARGE, MUTED, SMALL, Tone
from retinue.desktop.widgets import STRETCH, label, row
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue_agents.calendar.moments import day_of, written
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.kit import Args

_AHEAD = timedelta(weeks=6)
_OVERDUE_SINCE = timedelta(days=366)
_WHEN, _TITLE, _KIND = range(3)
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class _Agenda(NamedTuple):
    today: date
    overdue: list[Occurrence]
    undated: list[Occurrence]
    coming: list[Occurrence]


def _read_agenda(today: date, hub: Hub) -> _Agenda:
    def parsed(entries: list[dict[str, Any]]) -> list[Occurrence]:
        return [Occurrence.model_validate(entry) for entry in entries]

    earlier = {"from": today - _OVERDUE_SINCE, "to": today - timedelta(days=1), "kind": "todo"}
    past = parsed(hub.look("calendar.list_events", earlier)["events"])
    # Of a repeating todo, only the last one missed is worth a line.
    latest = {each.id: each for each in past if each.last_day < today}.values()
    ahead = hub.look("calendar.list_events", {"from": today, "to": today + _AHEAD})
    overdue = [each for each in latest if not each.done]
    return _Agenda(today, overdue, parsed(ahead["todos"]), parsed(ahead["events"]))


class CalendarView(View):
    name = "calendar"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._agenda: _Agenda | None = None
        self._entries: dict[QTreeWidgetItem, Occurrence] = {}
        self.tree = QTreeWidget(columnCount=3)
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(0)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(_KIND, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_TITLE, QHeaderView.ResizeMode.Stretch)
        self.tree.itemChanged.connect(self._save_tick)
        # By itself, Space ticks only while the cursor is in the box's own column.
        self.bind_key(self.tree, QKeySequence(Qt.Key.Key_Space), self._tick_chosen)
        self.tree.itemSelectionChanged.connect(self._follow_choice)
        self._delete = self.delete_button(self.tree, self._delete_chosen)
        heading = label("title")
        words.bind(heading.setText, "calendar.agenda")
        words.bind(self.tree.setAccessibleName, "calendar.agenda")
        words.follow(self._fill)
        self.lay_out(self.tree, row(heading, STRETCH, self._delete))

    def refresh(self) -> None:
        self.load(partial(_read_agenda, self.bridge.now.date()), self._show)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._fill()

    def _show(self, agenda: _Agenda) -> None:
        if agenda != self._agenda:
            self._agenda = agenda
            self._fill()

    def _fill(self) -> None:
        if not (agenda := self._agenda):
            return
        chosen, scrolled = self._chosen(), self.tree.verticalScrollBar().value()
        self._entries.clear()
        self.tree.clear()
        self._add_group(self.words.say("calendar.overdue"), agenda.overdue, DANGER)
        self._add_group(self.words.say("calendar.undated"), agenda.undated, ACCENT)
        days = defaultdict(list)
        for each in agenda.coming:
            days[max(each.begins.date(), agenda.today)].append(each)
        for day, entries in days.items():
            key = {0: "today", 1: "tomorrow"}.get((day - agenda.today).days, "day")
            heading = self.words.say(f"calendar.{key}", day=self.words.day(day))
            self._add_group(heading, entries, ACCENT)
        self.tree.expandAll()
        # Qt leaves the styled tick box out of the width that it asks for.
        self.tree.setColumnWidth(_WHEN, self.tree.sizeHintForColumn(_WHEN) + 2 * LARGE)
        for item, each in self._entries.items():
            if chosen and _target(each) == _target(chosen):
                self.tree.setCurrentItem(item)
        self.tree.verticalScrollBar().setValue(scrolled)
        self.set_empty(not self._entries)

    def _add_group(self, heading: str, entries: list[Occurrence], tone: Tone) -> None:
        if not entries:
            return
        group = QTreeWidgetItem([heading])
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setTextAlignment(0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        group.setSizeHint(0, QSize(0, self.fontMetrics().height() + LARGE + SMALL))
        group.setForeground(0, self.palette().color(tone))
        font = self.font()
        font.setBold(True)
        group.setFont(0, font)
        items = {self._item(each, dated=tone == DANGER): each for each in entries}
        group.addChildren([*items])
        self.tree.addTopLevelItem(group)
        group.setFirstColumnSpanned(True)
        self._entries |= items

    def _item(self, each: Occurrence, *, dated: bool) -> QTreeWidgetItem:
        kind = self.words.say(f"calendar.{each.kind}")
        kind = self.words.say("calendar.repeats", kind=kind) if each.rrule else kind
        when = self.words.day(each.begins) if dated else self._hours(each)
        item = QTreeWidgetItem([when, " ".join(each.title.split()), kind])
        item.setCheckState(_WHEN, _TICKS[each.done])
        for place in (_WHEN, _KIND, _TITLE) if each.done else (_WHEN, _KIND):
            item.setForeground(place, self.palette().color(MUTED))
        font = self.font()
        font.setStrikeOut(each.done)
        item.setFont(_TITLE, font)
        return item

    def _hours(self, each: Occurrence) -> str:
        start, end = each.start, each.end
        if start is None:
            return self.words.say("calendar.any_time")
        hours = f"{start:%H:%M}" if isinstance(start, datetime) else ""
        if each.last_day > day_of(start):
            return f"{hours} → {self.words.day(each.last_day)}".lstrip()
        if isinstance(end, datetime) and end != start:
            return f"{hours}–{end:%H:%M}"
        if not hours and each.kind == "reminder":
            return f"{self.bridge.settings.morning:%H:%M}"
        return hours or self.words.say("calendar.all_day")

    def _chosen(self) -> Occurrence | None:
        return next((self._entries.get(item) for item in self.tree.selectedItems()), None)

    def _follow_choice(self) -> None:
        self._delete.setEnabled(self._chosen() is not None)

    def _tick_chosen(self) -> None:
        if each := self._chosen():
            self.tree.selectedItems()[0].setCheckState(_WHEN, _TICKS[not each.done])

    def _save_tick(self, item: QTreeWidgetItem) -> None:
        if each := self._entries.get(item):
            done = item.checkState(_WHEN) == Qt.CheckState.Checked
            self._agenda = None  # the tick is not yet true, so the next agenda must be drawn
            self.dialogue.call("calendar.update_event", _target(each) | {"done": done})

    def _delete_chosen(self) -> None:
        if each := self._chosen():
            self.dialogue.call("calendar.delete_event", _target(each))


def _target(each: Occurrence) -> Args:
    """Of a repeat, only the occurrence that is shown."""
    if each.rrule and each.start:
        return {"id": each.id, "occurrence": written(each.start)}
    return {"id": each.id}
