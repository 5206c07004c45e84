"""An agenda, a week or a month, with the todos beside it."""

from datetime import date, timedelta
from functools import partial
from typing import Literal, get_args

from dateutil.relativedelta import relativedelta
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QStackedWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM, TINY
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.calendar.editor import Editor
from retinue.desktop.windows.calendar.files import FilesMenu
from retinue.desktop.windows.calendar.grid import Grid
from retinue.desktop.windows.calendar.lists import Agenda, EntryList, TodoList
from retinue.desktop.windows.calendar.month import MonthGrid
from retinue.desktop.windows.calendar.sheet import Key, Sheet, key_of, read_sheet
from retinue.desktop.windows.calendar.week import WeekPage
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.messages import Reply, Step
from retinue_agents.calendar.moments import parse
from retinue_agents.calendar.schedule import Occurrence

Mode = Literal["agenda", "week", "month"]

_SPANS = {
    "agenda": relativedelta(weeks=6),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
}
_DAY = timedelta(days=1)
_TODOS_WIDTH = 220
_PLACING_TOOLS = "calendar.create_event", "calendar.update_event"


class CalendarView(View):
    name = "calendar"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._mode: Mode = "agenda"
        self._day: date | None = None
        """What the shown days are about. With None they follow today."""
        self._sheet: Sheet | None = None
        self._wanted: Key | None = None
        self.agenda, self.todos = Agenda(words), TodoList(words)
        self.week, self.month = WeekPage(words, lambda: bridge.now), MonthGrid(words)
        self.files = FilesMenu(bridge, words, dialogue, self)
        self.heading = label("title")
        self._modes = QButtonGroup(self)
        self._parts: dict[Mode, tuple[Grid | EntryList, ...]] = {
            "agenda": (self.agenda,),
            "week": (self.week.strip, self.week.hours),
            "month": (self.month,),
        }
        words.bind(self.month.setAccessibleName, "calendar.month")
        self._arrange()
        self._connect()

    def show_mode(self, mode: Mode, day: date | None = None) -> None:
        self._mode, self._day, self._sheet = mode, day or self._day, None
        place = get_args(Mode).index(mode)
        self._modes.button(place).setChecked(True)
        self.refresh()

    def refresh(self) -> None:
        self.load(partial(read_sheet, *self._shown_days()), self._show)

    def reveal(self, step: Step) -> None:
        if each := _first_entry(step):
            self._wanted = key_of(each)
            self._go_to_unless_shown(each.begins.date() if each.start else self.bridge.now.date())
        elif first := step.args.get("from"):
            self._go_to_unless_shown(parse(str(first)))

    def add(self, start: date | None = None) -> None:
        start = start or self._day or self.bridge.now.date()
        blank = Occurrence(
            id="", kind="event", title="", start=start, end=None, rrule=None, done=False
        )
        self.edit(blank)

    def edit(self, each: Occurrence) -> None:
        editor = Editor(self.words, each, self.bridge.now.date(), self)
        editor.requested.connect(self.dialogue.call)
        editor.open()

    def _arrange(self) -> None:
        words = self.words
        month = QFrame()
        month.setObjectName("card")
        month.setLayout(column(self.month, margin=1))
        self._stack = QStackedWidget()
        for page in (self.agenda, self.week, month):
            self._stack.addWidget(page)
        self.todos.setFixedWidth(_TODOS_WIDTH)
        both = QFrame()
        both.setLayout(row(self._stack, self.todos, spacing=MEDIUM))
        modes = [button(words, f"calendar.{m}", partial(self.show_mode, m)) for m in get_args(Mode)]
        for place, made in enumerate(modes):
            made.setObjectName("mode")
            made.setCheckable(True)
            made.setChecked(place == 0)
            self._modes.addButton(made, place)
        today = button(words, "calendar.go_today", lambda: self._go_to(None))
        turns = row(self._arrow("‹", -1), today, self._arrow("›", 1), spacing=TINY)
        files = QPushButton("⋯")
        files.setObjectName("narrow")
        files.setMenu(self.files)
        words.bind(files.setAccessibleName, "calendar.files")
        words.bind(files.setToolTip, "calendar.files")
        new = button(words, "calendar.add", self.add)
        self.lay_out(both, row(turns, self.heading, STRETCH, row(*modes, spacing=0), new, files))

    def _arrow(self, sign: str, way: int) -> QPushButton:
        made = QPushButton(sign)
        made.setObjectName("narrow")
        made.setShortcut(QKeySequence("Ctrl+PgUp" if way < 0 else "Ctrl+PgDown"))
        self.words.bind(made.setAccessibleName, "calendar.earlier" if way < 0 else "calendar.later")
        made.clicked.connect(lambda: self._turn(way))
        return made

    def _connect(self) -> None:
        lists, grids = (self.agenda, self.todos), (self.week.strip, self.week.hours, self.month)
        for part in (*lists, *grids):
            part.opened.connect(self.edit)
            self.bind_key(part, QKeySequence(Qt.Key.Key_Delete), partial(self._delete, part))
        for entries in lists:
            entries.ticked.connect(self._tick)
        for grid in grids:
            grid.blank_clicked.connect(self.add)
            grid.moved.connect(self._move)
        for cells in (self.week.strip, self.month):
            cells.more_clicked.connect(partial(self.show_mode, "agenda"))
        QShortcut(QKeySequence.StandardKey.New, self, self.add)
        self.dialogue.answered.connect(self._follow_reply)
        self.bridge.settings_changed.connect(self._forget)

    def _shown_days(self) -> tuple[date, date]:
        day, week_start = self._day or self.bridge.now.date(), self.bridge.settings.week_start
        first = day.replace(day=1) if self._mode == "month" else day
        last = first + _SPANS[self._mode] - _DAY
        if self._mode == "agenda":
            return first, last
        first -= _DAY * ((first.weekday() - week_start) % 7)
        weeks = (last - first).days // 7 + 1 if self._mode == "month" else 1
        return first, first + timedelta(weeks=weeks) - _DAY

    def _turn(self, way: int) -> None:
        self._go_to((self._day or self.bridge.now.date()) + _SPANS[self._mode] * way)

    def _go_to(self, day: date | None) -> None:
        self._day = day
        self.refresh()

    def _go_to_unless_shown(self, day: date) -> None:
        first, last = self._shown_days()
        self._forget()
        self._go_to(self._day if first <= day <= last else day)

    def _follow_reply(self, reply: Reply) -> None:
        for step in reply.steps:
            if step.tool in _PLACING_TOOLS and (each := _first_entry(step)):
                self._wanted = key_of(each)

    def _forget(self) -> None:
        """Draw the next sheet even if it is the same."""
        self._sheet = None

    def _show(self, sheet: Sheet) -> None:
        wanted, self._wanted = self._wanted, None
        if sheet == self._sheet:
            return
        self._sheet, self.files.links = sheet, sheet.links
        for part in (*self._parts[self._mode], self.todos):
            part.show_sheet(sheet)
            if wanted:
                part.choose(wanted)
        self._stack.setCurrentIndex(get_args(Mode).index(self._mode))
        self.heading.setText(self._heading_of(sheet))
        self.todos.setVisible(bool(sheet.todos))
        is_blank = not sheet.todos and not any(day.entries for day in sheet.days)
        self.set_empty(is_blank and self._mode == "agenda")
        if sheet.truncated:
            self.dialogue.complain(self.words.say("calendar.truncated"))

    def _heading_of(self, sheet: Sheet) -> str:
        place = 0 if self._mode == "agenda" else len(sheet.days) // 2
        return self.words.day(sheet.days[place].date, "yMMMM")

    def _tick(self, each: Occurrence, done: bool) -> None:
        self._forget()  # The tick is not yet true.
        self.dialogue.call("calendar.update_event", each.target | {"done": done})

    def _move(self, each: Occurrence, shift: timedelta) -> None:
        minutes = shift // timedelta(minutes=1)
        self.dialogue.call("calendar.update_event", each.target | {"shift_minutes": minutes})

    def _delete(self, part: Grid | EntryList) -> None:
        if each := part.chosen:
            self.dialogue.call("calendar.delete_event", each.target)


def _first_entry(step: Step) -> Occurrence | None:
    result = step.result or {}
    found = result.get("event") or next(iter(result.get("events", ())), None)
    return Occurrence.model_validate(found) if found else None
