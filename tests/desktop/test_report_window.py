import threading

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QFileDialog


def choose(button, *path):
    menu = button.menu()
    for text in path:
        action = next(action for action in menu.actions() if action.text().startswith(text))
        menu = action.menu()
    action.trigger()


def with_report(desk):
    at = desk()
    at.user.say("lunch 30, taxi 10")
    view = at.window("report").view
    assert view.dialogue.outcome == []
    choose(view.ordering.new, "Spending", "This week")
    at.settle()
    return at, view, view.sheet


def test_a_figure_opens_its_records_by_keyboard(desk):
    at, _, sheet = with_report(desk)
    sheet.preview.setFocus()
    at.press(sheet.preview, Qt.Key.Key_Tab)
    at.press(sheet.preview, Qt.Key.Key_Return)
    at.settle()
    assert sheet.records.heading.text() == "$40.00 · 2 records"
    assert {sheet.records.rows.topLevelItem(n).text(2) for n in (0, 1)} == {"$30.00", "$10.00"}


def test_edits_are_saved_and_outlive_regenerating(desk):
    at, view, sheet = with_report(desk)
    path = sheet.report.path
    sheet.edit_button.click()
    sheet.editor.append("My own words")
    sheet.done_button.click()
    at.settle()
    assert "My own words" in sheet.preview.toPlainText()
    sheet.regenerate_button.click()
    at.settle()
    assert view.titles.count() == 2
    assert "My own words" not in sheet.preview.toPlainText()
    assert "My own words" in path.read_text("utf-8")


def test_closing_the_window_saves_the_edit(desk):
    at, view, sheet = with_report(desk)
    sheet.edit_button.click()
    sheet.editor.append("Unfinished")
    view.window().close()
    at.settle()
    assert "Unfinished" in sheet.report.path.read_text("utf-8")


def test_copying_exporting_and_deleting(desk, tmp_path):
    at, view, sheet = with_report(desk)
    choose(sheet.export_button, "Copy")
    assert "• Food: Spent $30.00" in QGuiApplication.clipboard().text()
    choose(sheet.export_button, "Web page")
    dialog = sheet.findChild(QFileDialog)
    dialog.filesSelected.emit([str(tmp_path / "week.html")])
    dialog.close()
    at.settle()
    assert "$40.00" in (tmp_path / "week.html").read_text("utf-8")
    choose(sheet.more_button, "Delete")
    at.settle()
    assert view.empty_page.isVisible()


def test_other_days_and_a_schedule(desk):
    at, view, sheet = with_report(desk)
    choose(view.ordering.new, "Work", "Other days")
    dialog = view.ordering.findChild(QDialog)
    dialog.last.setDate(QDate(2027, 3, 4))
    dialog.accept()
    at.settle()
    assert sheet.report.title == "Work report · Mar 1 – 4, 2027"
    choose(view.ordering.schedule, "Weekly review · every Friday at 16:00")
    at.settle()
    assert [a.isChecked() for a in view.ordering.schedule.menu().actions()] == [True, False, False]


def test_the_summary_follows_the_report_onto_the_screen(desk, scripted):
    may_answer = threading.Event()
    scripted(lambda _: may_answer.wait(60) and "Food cost $30.00. Rent cost $900.00.")
    at = desk()
    at.user.say("lunch 30, taxi 10")
    at.user.say("weekly report")
    sheet = at.shell.open_window("report").view.sheet
    at.until(lambda: "$40.00" in sheet.preview.toPlainText())
    assert sheet.status.text() == "Writing a summary…"
    may_answer.set()
    at.settle()
    assert "Food cost $30.00." in sheet.preview.toPlainText()
    assert "900" not in sheet.preview.toPlainText()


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
    preview = at.window("report").view.sheet.preview
    assert preview.toPlainText().startswith("March\nBold")
    assert "<img" in preview.toPlainText()
    drawn = preview.grab().toImage()
    spots = ((x, y) for x in range(0, drawn.width(), 20) for y in range(0, drawn.height(), 20))
    assert QColor("red") not in [drawn.pixelColor(x, y) for x, y in spots]
