import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDateEdit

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
