"""Asking for a report, now or on a schedule."""

from datetime import date
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit, QDialog, QFormLayout, QMenu, QPushButton, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import STRETCH, column, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue_agents.language.time import Period
from retinue_agents.report.orders import Topic, days_of
from retinue_agents.report.periods import month_of, shifted, week_of, year_of


def menu_button(words: Words, key: str) -> QPushButton:
    made = QPushButton()
    made.setObjectName("report_menu")
    made.setMenu(QMenu(made))
    words.bind(made.setText, key)
    return made


def _day_edit(day: date) -> QDateEdit:
    edit = QDateEdit(QDate(day.year, day.month, day.day))
    edit.setCalendarPopup(True)
    edit.setDisplayFormat("yyyy-MM-dd")
    return edit


class DaysDialog(QDialog):
    def __init__(self, parent: QWidget, words: Words, period: Period) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.say("report.new"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.first, self.last = _day_edit(period.first), _day_edit(period.last)
        form = QFormLayout()
        form.addRow(words.say("report.from"), self.first)
        form.addRow(words.say("report.to"), self.last)
        write = QPushButton(words.say("report.write"), default=True)
        write.clicked.connect(self.accept)
        self.setLayout(column(form, row(STRETCH, write), margin=LARGE, spacing=MEDIUM))

    @property
    def period(self) -> Period:
        days = (edit.date() for edit in (self.first, self.last))
        return Period(*sorted(date(day.year(), day.month(), day.day()) for day in days))


class Ordering(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.new = menu_button(words, "report.new")
        self.schedule = menu_button(words, "report.schedule")
        self.setLayout(row(self.schedule, self.new))
        words.follow(self._offer_kinds)

    def refresh(self) -> None:
        self.load(lambda hub: hub.look("report.list_schedules", {})["schedules"], self._offer)

    def _periods(self) -> dict[str, Period]:
        today = self.bridge.now.date()
        current = {
            "day": Period(today, today),
            "week": week_of(today, self.bridge.settings.week_start),
            "month": month_of(today),
            "year": year_of(today),
        }
        return {
            f"{which}_{length}": shifted(period, steps)
            for length, period in current.items()
            for which, steps in (("this", 0), ("last", -1))
        }

    def _offer_kinds(self) -> None:
        say, menu = self.words.say, self.new.menu()
        menu.clear()
        for topic in get_args(Topic):
            periods = menu.addMenu(say(f"report.{topic}"))
            for name in self._periods():
                periods.addAction(say(f"report.{name}"), partial(self._order_named, topic, name))
            periods.addSeparator()
            periods.addAction(say("report.other_days"), partial(self._ask_for_days, topic))

    def _order_named(self, topic: Topic, name: str) -> None:
        self._order(topic, self._periods()[name])

    def _order(self, topic: Topic, period: Period) -> None:
        self.dialogue.call("report.generate_report", days_of(period) | {"topic": topic})

    def _ask_for_days(self, topic: Topic) -> None:
        dialog = DaysDialog(self, self.words, self._periods()["this_month"])
        dialog.accepted.connect(lambda: self._order(topic, dialog.period))
        dialog.open()

    def _offer(self, schedules: list[dict[str, Any]]) -> None:
        menu = self.schedule.menu()
        menu.clear()
        for each in schedules:
            change = {"stop": [each["schedule"]]} if each["on"] else {"start": each["schedule"]}
            action = menu.addAction(
                each["label"], partial(self.dialogue.call, "report.schedule_report", change)
            )
            action.setCheckable(True)
            action.setChecked(each["on"])
