"""The agenda and the todo list: entries under headings, each with a tick box."""

from datetime import date, datetime
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.theme import ACCENT, DANGER, LARGE, MUTED, SMALL, Tone
from retinue.desktop.widgets import literal_tip
from retinue.desktop.windows.calendar.sheet import Day, Key, Sheet, key_of
from retinue.desktop.words import Words
from retinue_agents.calendar.moments import day_of
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.calendar.wording import dotted

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class _Group(NamedTuple):
    heading: str
    entries: list[Occurrence]
    tone: Tone = ACCENT


class EntryList(QTreeWidget):
    opened = Signal(Occurrence)
    ticked = Signal(Occurrence, bool)
    title_column: int

    def __init__(self, words: Words, columns: int) -> None:
        super().__init__(columnCount=columns)
        self.words = words
        self._sheet: Sheet | None = None
        self._entries: dict[QTreeWidgetItem, Occurrence] = {}
        self.setHeaderHidden(True)
        self.setIndentation(0)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(columns - 1, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(self.title_column, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(self._report_tick)
        self.itemActivated.connect(self._report_opening)

    def groups(self, sheet: Sheet) -> list[_Group]:
        raise NotImplementedError

    def cells(self, each: Occurrence, sheet: Sheet) -> list[str]:
        raise NotImplementedError

    @property
    def chosen(self) -> Occurrence | None:
        return next((self._entries.get(item) for item in self.selectedItems()), None)

    def choose(self, key: Key) -> None:
        for item, each in self._entries.items():
            if key_of(each) == key:
                self.setCurrentItem(item)

    def show_sheet(self, sheet: Sheet) -> None:
        chosen, scrolled = self.chosen, self.verticalScrollBar().value()
        self._sheet = sheet
        self._entries.clear()
        self.clear()
        for group in self.groups(sheet):
            if group.entries:
                self._add_group(group, sheet)
        self.expandAll()
        if self.title_column:  # Qt leaves the styled tick box out of the width that it asks for.
            self.setColumnWidth(0, self.sizeHintForColumn(0) + 2 * LARGE)
        if chosen:
            self.choose(key_of(chosen))
        self.verticalScrollBar().setValue(scrolled)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._sheet:
            self.show_sheet(self._sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """By itself, Space ticks only while the cursor is in the box's own column."""
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif (each := self.chosen) and not (each.linked or event.isAutoRepeat()):
            self.selectedItems()[0].setCheckState(0, _TICKS[not each.done])

    def _add_group(self, group: _Group, sheet: Sheet) -> None:
        top = QTreeWidgetItem([group.heading])
        top.setFlags(Qt.ItemFlag.ItemIsEnabled)
        top.setTextAlignment(0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        top.setSizeHint(0, QSize(0, self.fontMetrics().height() + LARGE + SMALL))
        top.setForeground(0, self.palette().color(group.tone))
        font = self.font()
        font.setBold(True)
        top.setFont(0, font)
        items = {self._item(each, sheet): each for each in group.entries}
        top.addChildren([*items])
        self.addTopLevelItem(top)
        for item in (top, *(item for item, each in items.items() if each.start is None)):
            item.setFirstColumnSpanned(True)
        self._entries |= items

    def _item(self, each: Occurrence, sheet: Sheet) -> QTreeWidgetItem:
        item = QTreeWidgetItem([" ".join(text.split()) for text in self.cells(each, sheet)])
        item.setCheckState(0, _TICKS[each.done])
        item.setToolTip(self.title_column, literal_tip(item.text(self.title_column)))
        if each.linked:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        aside = DANGER if key_of(each) in sheet.clashing else MUTED
        for place in range(self.columnCount()):
            if place != self.title_column or each.done:
                item.setForeground(place, self.palette().color(aside))
        font = self.font()
        font.setStrikeOut(each.done)
        item.setFont(self.title_column, font)
        return item

    def _report_tick(self, item: QTreeWidgetItem) -> None:
        if each := self._entries.get(item):
            self.ticked.emit(each, item.checkState(0) == Qt.CheckState.Checked)

    def _report_opening(self, item: QTreeWidgetItem) -> None:
        if each := self._entries.get(item):
            self.opened.emit(each)


class Agenda(EntryList):
    title_column = 1

    def __init__(self, words: Words) -> None:
        super().__init__(words, 3)
        words.bind(self.setAccessibleName, "calendar.agenda")

    def groups(self, sheet: Sheet) -> list[_Group]:
        """What lasts several days is listed on the first."""
        first = sheet.days[0].date
        return [
            _Group(
                self._heading(day, sheet.today),
                [each for each in day.entries if max(each.begins.date(), first) == day.date],
            )
            for day in sheet.days
        ]

    def cells(self, each: Occurrence, sheet: Sheet) -> list[str]:
        say = self.words.say
        kind = say("calendar.linked" if each.linked else f"calendar.{each.kind}")
        kind = say("calendar.repeats", kind=kind) if each.rrule else kind
        title = dotted(each.title, each.location)
        is_clashing = key_of(each) in sheet.clashing
        return [hours_of(each, self.words), title, say("calendar.clash") if is_clashing else kind]

    def _heading(self, day: Day, today: date) -> str:
        key = {0: "today", 1: "tomorrow"}.get((day.date - today).days, "day")
        heading = self.words.say(f"calendar.{key}", day=self.words.day(day.date))
        return dotted(heading, day.lunar)


class TodoList(EntryList):
    title_column = 0

    def __init__(self, words: Words) -> None:
        super().__init__(words, 2)
        words.bind(self.setAccessibleName, "calendar.todos")

    def groups(self, sheet: Sheet) -> list[_Group]:
        say, todos = self.words.say, [each for each in sheet.todos if not each.done]
        return [
            _Group(say("calendar.overdue"), [t for t in todos if t.last_day < sheet.today], DANGER),
            _Group(say("calendar.todos"), [t for t in todos if t.last_day >= sheet.today]),
            _Group(say("calendar.done_today"), [t for t in sheet.todos if t.done], MUTED),
        ]

    def cells(self, each: Occurrence, sheet: Sheet) -> list[str]:
        return [each.title, self.words.day(each.begins, "Md") if each.start else ""]


def hours_of(each: Occurrence, words: Words) -> str:
    start, end = each.start, each.end
    hours = f"{start:%H:%M}" if isinstance(start, datetime) else ""
    if start and each.last_day > day_of(start):
        return f"{hours} → {words.day(each.last_day)}".lstrip()
    if isinstance(end, datetime) and end != start:
        return f"{hours}–{end:%H:%M}"
    return hours or words.say("calendar.all_day")
