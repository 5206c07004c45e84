import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QComboBox, QDateEdit, QLabel

from retinue.desktop.windows.ledger.charts import Drawing
from retinue.desktop.windows.ledger.model import COLUMNS

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def record(at, note, amount, **more):
    at.user.call("ledger.record_transaction", {"note": note, "amount": amount, **more})


def cells(view, field):
    model = view.transactions
    return [model.index(n, COLUMNS.index(field)).data() for n in range(model.rowCount())]


def open_editor(at, view, field):
    view.table.showColumn(COLUMNS.index(field))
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

    view.filters.earlier.click()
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


def drop(view, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    view.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))


def test_a_dropped_bill_is_asked_about_previewed_merged_and_undone(desk, tmp_path):
    at = desk()
    record(at, "lunch", "12", date="2027-02-03")
    view = at.window("ledger").view
    (path := tmp_path / "bill.csv").write_text(
        "Date,Name,Amount\n03/02/2027,Deli,-12\n04/02/2027,Bus,-2"
    )
    drop(view, path)
    at.settle()
    dialog = view.importer
    assert not dialog.save.isEnabled()
    dialog.choices[0].click()
    at.settle()
    assert [row["payee"] for row in dialog.transactions.rows] == ["Bus", "Deli"]
    dialog.matches.item(0).setCheckState(Qt.CheckState.Checked)
    dialog.save.click()
    at.settle()
    assert (cells(view, "payee"), cells(view, "note")) == (["Bus", "Deli"], ["Bus", "lunch"])
    view.dialogue.undo()
    at.settle()
    assert (cells(view, "payee"), cells(view, "note")) == ([""], ["lunch"])


def test_rows_come_as_they_are_needed_and_all_can_be_changed_at_once(desk, tmp_path):
    at = desk()
    lines = "".join(f"2027-03-01,Shop,{'ab'[n % 2]}{n},-1\n" for n in range(600))
    (path := tmp_path / "bill.csv").write_text(f"Date,Payee,Memo,Amount\n{lines}")
    at.user.call("ledger.import_file", {"path": str(path)})
    view = at.window("ledger").view
    assert len(view.transactions.rows) < view.transactions.rowCount() == 600
    view.table.scrollToBottom()
    at.until(lambda: view.transactions.index(599, COLUMNS.index("note")).data() == "a0")
    view.filters.search.setText("b")
    at.settle()
    view.table.selectAll()
    view.table.menu.aboutToShow.emit()
    next(a for a in view.table.menu.actions() if a.text() == "To be reimbursed").trigger()
    at.settle()
    assert at.user.call("ledger.query_transactions", {"claim": "owed"})["count"] == 300
    assert len(view.table.chosen) == 300


def test_charts_and_budget_bars_are_net_of_refunds(desk):
    at = desk()
    at.user.say("set my food budget to 100")
    record(at, "dinner", "80")
    record(at, "dinner", "20", kind="refund")
    view = at.window("ledger").view
    view.tabs.button(1).click()
    at.settle()
    by_category, by_day = (each.chart.points for each in view.charts.findChildren(Drawing))
    assert [(point.label, point.text) for point in by_category] == [("Food", "$60.00")]
    assert (len(by_day), by_day[9].text, view.budget.bar.value()) == (31, "$60.00", 60)


def test_what_was_learned_is_listed_and_deleted(desk):
    at = desk()
    at.user.say("tea at Costco 4")
    at.user.say("make it groceries")
    view = at.window("ledger").view
    view.tabs.button(2).click()
    at.settle()
    (item,) = view.accounts.findItems("Costco", Qt.MatchFlag.MatchRecursive)
    view.accounts.setCurrentItem(item)
    view.accounts.setFocus()
    at.press(view.accounts, Key.Key_Delete)
    at.settle()
    assert at.user.call("ledger.list_learned")["lessons"] == []


def test_the_window_leaves_out_what_the_question_did(desk):
    at = desk()
    view = at.window("ledger").view
    at.user.say("lunch 12, taxi 20")
    view.reveal(at.user.say("how much did I spend excluding food").steps[0])
    at.settle()
    assert (view.month.text(), cells(view, "note")) == ("March 2027 · without Food", ["taxi"])


def test_markup_and_query_syntax_stay_text(desk):
    at, text = desk(), "<b>R&D</b> 100%_=1+1"
    record(at, text, "5", category=text)
    record(at, "<b>R&D</b> 100 x=1+1", "6")
    at.user.call("ledger.set_budget", {"amount": "9", "category": text})
    view = at.window("ledger").view
    view.filters.search.setText(text)
    at.settle()
    assert cells(view, "note") == cells(view, "category") == [text]
    view.table.menu.aboutToShow.emit()
    assert view.table.menu.actions()[0].menu().actions()[-1].text() == text.replace("&", "&&")
    view.tabs.button(1).click()
    at.settle()
    showing = [label for label in view.findChildren(QLabel) if text in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}


def test_a_step_is_revealed(desk):
    at = desk()
    view = at.window("ledger").view
    (step,) = at.user.say("taxi 20 on january 5").steps
    view.reveal(step)
    at.settle()
    assert (view.month.text(), view.table.chosen) == ("January 2027", [step.result["id"]])
    view.reveal(at.user.say("how much did I spend on food this year").steps[0])
    at.settle()
    assert (view.filters.category.currentText(), cells(view, "note")) == ("Food", [])
