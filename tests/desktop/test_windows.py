from pathlib import Path

import pytest
from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtGui import QColor, QDesktopServices, QImage
from PySide6.QtWidgets import QComboBox, QDateEdit, QPushButton

from retinue.desktop.windows.ledger_table import COLUMNS

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def record(at, note, amount, **more):
    at.user.call("ledger.record_transaction", {"note": note, "amount": amount, **more})


def cells(view, field):
    model = view.transactions
    return [model.index(n, COLUMNS.index(field)).data() for n in range(model.rowCount())]


def open_editor(at, view, field):
    view.table.setCurrentIndex(view.transactions.index(0, COLUMNS.index(field)))
    at.press(view.table, Key.Key_F2)
    return view.table.indexWidget(view.table.currentIndex())


def finish_editing(at, view, editor):
    at.press(editor, Key.Key_Return)
    at.until(lambda: view.table.state() != view.table.State.EditingState)
    at.settle()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_empty_window_offers_a_sentence_that_fills_it(desk, language):
    at = desk(language)
    for agent in at.user.hub.roster.agents:
        window = at.window(agent.name)
        assert window.windowTitle() == agent.definition.title[language]
        assert window.view.empty_page.isVisible(), agent.name
        window.view.empty_page.findChild(QPushButton).click()
        at.say(window.composer, "")
        assert not window.view.empty_page.isVisible(), window.composer.dialogue.outcome


def test_the_ledger_follows_writes_and_keeps_currencies_apart(desk):
    at = desk()
    view = at.window("ledger").view
    record(at, "ramen", "980", currency="JPY")
    record(at, "lunch", "12.5")
    record(at, "rent", "900", date="2027-02-28")
    at.settle()
    assert cells(view, "note") == ["lunch", "ramen"]
    assert sorted(view.totals["expense"].figures.text().split("\n")) == sorted(
        cells(view, "amount")
    )

    view.earlier.click()
    at.settle()
    assert (view.month.text(), cells(view, "amount")) == ("February 2027", ["$900.00"])


def test_the_ledger_turns_to_a_new_month_by_itself(desk):
    at = desk()
    view = at.window("ledger").view
    at.user.clock.set("2027-04-01T00:00")
    at.shell.bridge.catch_up()
    at.settle()
    assert view.month.text() == "April 2027"


@pytest.mark.parametrize(
    ("field", "typed", "saved"),
    [
        ("note", "晚饭", "晚饭"),
        ("amount", "40.5", "40.50"),
        ("currency", "eur", "EUR"),
        ("category", "交通", "transport"),
        ("category", "猫粮", "猫粮"),
        ("kind", "退款", "refund"),
        ("date", "2027-03-02", "2027-03-02"),
    ],
)
def test_a_cell_is_edited_in_place_and_can_be_undone(desk, field, typed, saved):
    at = desk("zh")
    record(at, "午饭", "35")
    before = at.transactions()
    view = at.window("ledger").view
    editor = open_editor(at, view, field)
    if isinstance(editor, QComboBox):
        editor.setCurrentText(typed)
    elif isinstance(editor, QDateEdit):
        editor.setDate(editor.date().fromString(typed, "yyyy-MM-dd"))
    else:
        editor.setText(typed)
    finish_editing(at, view, editor)
    assert at.transactions() == view.transactions.rows == [before[0] | {field: saved}]

    at.press(view.table, Key.Key_Z, CTRL)
    at.settle()
    assert view.transactions.rows == before


def test_a_refused_edit_says_why_and_changes_nothing(desk):
    at = desk()
    record(at, "lunch", "12")
    window = at.window("ledger")
    editor = open_editor(at, window.view, "amount")
    editor.setText("0")
    finish_editing(at, window.view, editor)
    assert "more than zero" in window.composer.readings.toPlainText()
    assert cells(window.view, "amount") == ["$12.00"]


def test_a_write_from_elsewhere_does_not_disturb_an_open_editor(desk):
    at = desk()
    record(at, "lunch", "12")
    view = at.window("ledger").view
    editor = open_editor(at, view, "note")
    editor.setText("brunch")
    record(at, "taxi", "20")
    at.settle()
    finish_editing(at, view, editor)
    assert cells(view, "note") == ["taxi", "brunch"]


def test_delete_takes_the_chosen_row_though_rows_have_moved(desk):
    at = desk()
    record(at, "lunch", "12")
    view = at.window("ledger").view
    view.table.setFocus()
    view.table.selectRow(0)
    record(at, "taxi", "20")
    at.settle()
    for _ in range(2):
        at.press(view.table, Key.Key_Delete)
        at.settle()
    assert cells(view, "note") == ["taxi"]


def agenda(view):
    groups = (view.tree.topLevelItem(n) for n in range(view.tree.topLevelItemCount()))
    return {group.text(0): [group.child(n) for n in range(group.childCount())] for group in groups}


def test_the_agenda_groups_by_day_after_the_todos(desk):
    at = desk()
    for entry in [
        {"kind": "todo", "title": "passport"},
        {
            "kind": "event",
            "title": "review",
            "start": "2027-03-12T14:00",
            "end": "2027-03-12T15:00",
        },
        {"kind": "event", "title": "fair", "start": "2027-03-10", "end": "2027-03-14"},
        {"kind": "todo", "title": "taxes", "start": "2027-03-10"},
    ]:
        at.user.call("calendar.create_event", entry)
    at.user.clock.set("2027-03-11T09:00")
    at.shell.bridge.catch_up()
    groups = agenda(at.window("calendar").view)
    assert [(name, item.text(0), item.text(1)) for name in groups for item in groups[name]] == [
        ("Overdue", "Wed, Mar 10", "taxes"),
        ("To do", "Any time", "passport"),
        ("Today · Thu, Mar 11", "→ Sun, Mar 14", "fair"),
        ("Tomorrow · Fri, Mar 12", "14:00–15:00", "review"),
    ]


def test_ticking_and_deleting_touch_one_occurrence_of_a_repeat(desk):
    at = desk()
    daily = {"title": "pills", "start": "2027-03-11T08:00", "rrule": "FREQ=DAILY;COUNT=3"}
    at.user.call("calendar.create_event", {"kind": "reminder", **daily})
    view = at.window("calendar").view
    view.tree.setFocus()
    for day, key in [("Tomorrow · Thu, Mar 11", Key.Key_Space), ("Fri, Mar 12", Key.Key_Delete)]:
        view.tree.setCurrentItem(agenda(view)[day][0])
        at.press(view.tree, key)
        at.settle()
    events = at.user.call("calendar.list_events", {"to": "2027-03-31"})["events"]
    assert [(e["start"][:10], e["done"]) for e in events] == [
        ("2027-03-11", True),
        ("2027-03-13", False),
    ]
    assert len(agenda(view)) == 2


class Opener(QObject):
    def __init__(self):
        super().__init__()
        self.paths = []

    @Slot(QUrl)
    def open(self, url):
        self.paths.append(Path(url.toLocalFile()))


@pytest.fixture
def opened():
    opener = Opener()
    QDesktopServices.setUrlHandler("file", opener, "open")
    yield opener.paths
    QDesktopServices.unsetUrlHandler("file")


def test_a_note_is_found_read_and_opened(desk, opened):
    at = desk("zh")
    text = "报销发票交给财务\n<b>用PDF格式</b>"
    path = at.user.call("notes.create_note", {"text": text})["path"]
    at.user.call("notes.create_note", {"text": "备用钥匙在门卫那里"})
    view = at.window("notes").view
    assert view.titles.count() == 2

    view.search.setText("发票")
    at.settle()
    assert (view.titles.count(), view.reader.toPlainText().strip()) == (1, text)
    view.open_button.click()
    assert opened == [Path(path)]

    view.search.setText("zebra")
    at.settle()
    assert (view.titles.count(), view.open_button.isEnabled()) == (0, False)


def test_a_report_loads_no_image_and_no_html(desk, tmp_path):
    at = desk()
    red = QImage(200, 200, QImage.Format.Format_RGB32)
    red.fill(QColor("red"))
    picture = tmp_path / "red.png"
    red.save(str(picture))
    folder = at.user.hub.home.path / "reports"
    folder.mkdir(exist_ok=True)
    images = f'![a]({picture}) ![b]({picture.as_uri()}) <img src="{picture}">'
    (folder / "march.md").write_text(f"# March\n\n**Bold** {images}")
    view = at.window("report").view
    assert view.reader.toPlainText().startswith("March\nBold")
    assert "<img" in view.reader.toPlainText()
    drawn = view.reader.grab().toImage()
    spots = ((x, y) for x in range(0, drawn.width(), 20) for y in range(0, drawn.height(), 20))
    assert QColor("red") not in [drawn.pixelColor(x, y) for x, y in spots]
