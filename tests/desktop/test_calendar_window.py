from datetime import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment

from retinue.desktop.windows.calendar.editor import Editor
from retinue.desktop.windows.calendar.sheet import key_of

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def add(at, title, start=None, **more):
    return at.user.attempt("calendar.create_event", {"title": title, "start": start, **more})


def starts(at):
    events = at.user.call("calendar.list_events", {"from": "2027-03-01", "to": "2027-03-31"})
    return [f"{each['title']} {each['start'][5:]}" for each in events["events"]]


def groups(tree):
    tops = (tree.topLevelItem(n) for n in range(tree.topLevelItemCount()))
    return {top.text(0): [top.child(n) for n in range(top.childCount())] for top in tops}


def showing(at, mode):
    view = at.window("calendar").view
    view.show_mode(mode)
    at.settle()
    return view


def drag(at, grid, block, by):
    start = block.rect.center().toPoint()
    at.qtbot.mousePress(grid, LEFT, pos=start)
    at.qtbot.mouseMove(grid, start + by)
    grid.grab()
    at.qtbot.mouseRelease(grid, LEFT, pos=start + by)
    at.settle()


def test_the_agenda_marks_clashes_and_the_todos_are_ticked_beside_it(desk):
    at = desk()
    add(at, "review", "2027-03-11T14:00")
    add(at, "dentist", "2027-03-11T14:30")
    add(at, "taxes", "2027-03-09", kind="todo")
    view = showing(at, "agenda")
    rows = groups(view.agenda)["Tomorrow · Thu, Mar 11"]
    assert [(row.text(1), row.text(2)) for row in rows] == [
        ("review", "Clashes"),
        ("dentist", "Clashes"),
    ]
    view.todos.setCurrentItem(groups(view.todos)["Overdue"][0])
    at.press(view.todos, Key.Key_Space)
    at.settle()
    assert list(groups(view.todos)) == ["Done today"]


def test_dragging_moves_one_occurrence_in_the_week_and_in_the_month(desk):
    at = desk()
    add(at, "yoga", "2027-03-11T10:00", rrule="FREQ=WEEKLY;COUNT=2")
    hours = showing(at, "week").week.hours
    drag(at, hours, hours.blocks[0], QPoint(hours.width() // 8, hours.height() // 16))
    assert starts(at) == ["yoga 03-12T11:30", "yoga 03-18T10:00"]
    at.press(hours, Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    at.settle()
    month = showing(at, "month").month
    drag(at, month, month.blocks[1], QPoint(0, month.height() // 5))
    assert starts(at) == ["yoga 03-12T11:15", "yoga 03-25T10:00"]


def test_a_click_on_an_empty_hour_creates_an_event_there(desk):
    at = desk()
    view = showing(at, "week")
    hours = view.week.hours
    at.qtbot.mouseClick(hours, LEFT, pos=QPoint(hours.width() - 5, hours.height() // 2 + 2))
    editor = view.findChild(Editor)
    assert not editor.save.isEnabled()
    editor.title.setText("brunch")
    editor.save.click()
    at.settle()
    assert starts(at) == ["brunch 03-14T12:00"]
    assert key_of(hours.chosen)[1] == datetime(2027, 3, 14, 12)


@pytest.mark.parametrize(
    ("scope", "hours"), [(0, ["10", "11", "10"]), (1, ["10", "11", "11"]), (2, ["11", "11", "11"])]
)
def test_the_form_changes_one_the_rest_or_all_of_a_repeat(desk, scope, hours):
    at = desk()
    add(at, "yoga", "2027-03-11T10:00", end="2027-03-11T10:30", rrule="FREQ=WEEKLY;COUNT=3")
    view = showing(at, "month")
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Return):
        at.press(view.month, key)
    editor = view.findChild(Editor)
    editor.start.setDateTime(editor.start.dateTime().addSecs(3600))
    editor.scope.setCurrentIndex(scope)
    editor.save.click()
    at.settle()
    spans = [(f"{b.entry.start:%H}", f"{b.entry.end:%H%M}") for b in view.month.blocks]
    assert spans == [(hour, f"{hour}30") for hour in hours]


def test_it_goes_to_a_new_entry_and_has_lunar_dates_in_chinese(desk):
    at = desk("zh")
    view = showing(at, "month")
    view.reveal(add(at, "赏月", "2027-09-15"))
    at.settle()
    assert (view.heading.text(), view.month.chosen.title) == ("2027年9月", "赏月")
    assert [day.lunar for day in view.month.sheet.days if day.entries] == ["十五"]


def test_the_form_keeps_its_hours_while_all_day_hides_them(desk):
    at = desk()
    view = showing(at, "month")
    view.add()
    editor = view.findChild(Editor)
    editor.title.setText("fair")
    editor.all_day.setChecked(False)
    assert (editor.start.text(), editor.end.text()) == ("2027-03-10 09:00", "2027-03-10 10:00")
    editor.start.setDateTime(editor.start.dateTime().addSecs(3600))
    editor.all_day.setChecked(True)
    editor.start.setDate(editor.start.date().addDays(2))
    editor.all_day.setChecked(False)
    assert (editor.start.text(), editor.end.text()) == ("2027-03-12 10:00", "2027-03-12 11:00")


def test_making_a_whole_repeat_all_day_loses_no_earlier_occurrence(desk):
    at = desk()
    add(at, "yoga", "2027-03-11T10:00", rrule="FREQ=WEEKLY;COUNT=3")
    view = showing(at, "month")
    view.edit(view.month.blocks[1].entry)
    editor = view.findChild(Editor)
    editor.all_day.setChecked(True)
    editor.scope.setCurrentIndex(editor.scope.findData("all"))
    editor.save.click()
    at.settle()
    assert starts(at) == ["yoga 03-11T10:00", "yoga 03-18", "yoga 03-25"]


def test_a_full_day_of_the_month_shows_what_does_not_repeat(desk):
    at = desk()
    add(at, "water", "2027-03-11T00:00", kind="reminder", rrule="FREQ=HOURLY;COUNT=20")
    add(at, "concert", "2027-03-11T21:00")
    assert showing(at, "month").month.blocks[-1].entry.title == "concert"


def test_markup_in_a_title_stays_text(desk):
    at, title = desk(), "<b>R&D</b> <img src=x> =1+1"
    add(at, title, "2027-03-11T10:00")
    ((row,),) = groups(showing(at, "agenda").agenda).values()
    assert row.text(1) == QTextDocumentFragment.fromHtml(row.toolTip(1)).toPlainText() == title
