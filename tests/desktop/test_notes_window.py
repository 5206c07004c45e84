import json
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QTextCursor
from PySide6.QtWidgets import QMessageBox

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.windows.memory import MemoryPanel
from retinue.desktop.words import Words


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


def write(at, text):
    return Path(at.user.call("notes.create_note", {"text": text})["path"])


def titles(view):
    return [row.title for row in view.titles.rows]


def press(at, panel, label):
    """A button of the question that is on show."""
    at.settle()
    [box] = [box for box in panel.findChildren(QMessageBox) if box.isVisible()]
    next(each for each in box.buttons() if each.text() == label).click()
    at.settle()


def test_a_note_is_found_marked_and_opened(desk, opened):
    at = desk("zh")
    text = "😀报销发票交给财务\n<b>用PDF格式</b> ![](/etc/picture.png)"
    path = write(at, text)
    write(at, "备用钥匙在门卫那里 #家")
    view = at.window("notes").view
    editor = view.sheet.editor
    assert len(titles(view)) == 2

    view.search.setText("发票")
    at.settle()
    assert (len(titles(view)), editor.text.toPlainText()) == (1, text)
    assert [mark.cursor.selectedText() for mark in editor.text.extraSelections()] == ["发票"]
    view.sheet.preview_button.click()
    assert "<b>用PDF格式</b>" in editor.page.toPlainText()
    assert "<img" not in editor.page.toHtml()
    view.sheet.open_button.click()
    at.settle()
    assert opened == [path]

    view.search.setText("zebra")
    at.settle()
    assert (titles(view), view.sheet.open_button.isEnabled()) == ([], False)
    view.search.clear()
    view.tags.setCurrentIndex(view.tags.findData("家"))
    at.settle()
    assert titles(view) == ["备用钥匙在门卫那里"]


def test_typing_is_saved_by_itself_and_on_closing(desk):
    at = desk()
    window = at.window("notes")
    editor, note = window.view.sheet.editor, at.user.hub.home.path / "notes" / "plan.md"
    window.view.new_button.click()
    editor.text.insertPlainText("Plan\nten\xa0km")
    at.until(note.exists)
    at.settle()
    assert titles(window.view) == ["Plan"]
    for word in (" a", " day"):
        editor.text.insertPlainText(word)
        editor.save()
    editor.text.insertPlainText(".")
    window.close()
    at.settle()
    assert [path.read_text("utf-8") for path in note.parent.iterdir()] == ["Plan\nten\xa0km a day."]


def test_an_outside_change_is_shown_and_never_overwritten(desk):
    at = desk()
    path = write(at, "one")
    view = at.window("notes").view
    editor = view.sheet.editor
    path.write_text("two")
    view.refresh()
    at.settle()
    assert editor.text.toPlainText() == "two"
    editor.text.insertPlainText("my ")
    path.write_text("three")
    view.refresh()
    at.settle()
    editor.save()
    at.settle()
    assert (path.read_text(), editor.path.read_text()) == ("three", "my two")
    assert "Another program" in view.dialogue.outcome[0].reply


def test_an_answer_lists_its_sources_and_opens_the_first(desk):
    at = desk()
    path = write(at, "Boiler\nHartley services the boiler")
    write(at, "Boiler pressure")
    write(at, "Shopping")
    window = at.window("notes")
    at.say(window.composer, "who services the boiler?")
    view = window.view
    assert (titles(view)[0], view.sheet.editor.path) == ("[1] Boiler", path)
    assert view.sheet.related.item(0).text() == "Boiler pressure"
    view.back_button.click()
    at.settle()
    assert len(titles(view)) == 3


def test_a_note_goes_to_the_bin_and_is_erased_there(desk):
    at = desk()
    write(at, "stays")
    path = write(at, "goes")
    window = at.window("notes")
    view = window.view
    view.titles.setCurrentRow(titles(view).index("goes"))
    view.sheet.delete_button.click()
    at.settle()
    assert (path.exists(), titles(view), view.sheet.editor.text.toPlainText()) == (
        False,
        ["stays"],
        "stays",
    )
    at.say(window.composer, "show my deleted notes")
    assert (titles(view), view.sheet.editor.text.isReadOnly()) == (["goes"], True)
    view.sheet.erase_button.click()
    press(at, view, "Erase")
    assert (titles(view), list(at.user.hub.home.path.rglob("goes*"))) == ([], [])


def panel_of(at, kind):
    bridge = at.shell.bridge
    words = Words(bridge)
    panel = kind(bridge, words, Dialogue(bridge, words, "hub"))
    at.qtbot.addWidget(panel)
    bridge.changed.connect(panel.refresh)
    panel.show()
    panel.refresh()
    at.settle()
    return panel


def test_the_memory_page_edits_exports_and_erases(desk, tmp_path):
    at = desk()
    panel = panel_of(at, MemoryPanel)
    panel.editor.insertPlainText("No meetings with Quokka")
    panel.save_button.click()
    at.settle()
    panel.items.setCurrentRow(0)
    panel.editor.insertPlainText("Never: ")
    panel.save_button.click()
    at.settle()
    panel.export_to(str(tmp_path / "out.json"))
    at.settle()
    exported = json.loads((tmp_path / "out.json").read_text())
    assert list(exported["items"].values()) == ["Never: No meetings with Quokka"]
    backup = Path(at.user.call("hub.back_up")["path"])
    panel.unwanted.setText("quokka")
    panel.erase_button.click()
    press(at, panel, "Erase")
    assert (panel.items.count(), backup.exists()) == (0, True)
    press(at, panel, "Delete")
    assert not backup.exists()


def test_the_memory_page_lists_titles_and_overwrites_no_outside_change(desk):
    at = desk()
    path = write(at, "---\ntitle: <b>Plan</b> & =1+1\n---\nten\xa0km")
    panel = panel_of(at, MemoryPanel)
    panel.agents.setCurrentIndex(panel.agents.findData("notes"))
    panel.areas.setCurrentIndex(panel.areas.findData("knowledge"))
    at.settle()
    assert panel.items.item(0).text() == "<b>Plan</b> & =1+1"
    for outside, kept in ((None, "ten\xa0km!"), ("theirs", "theirs")):
        panel.items.setCurrentRow(0)
        assert not panel.save_button.isEnabled()
        panel.editor.moveCursor(QTextCursor.MoveOperation.End)
        panel.editor.insertPlainText("!")
        if outside:
            path.write_text(outside)
        panel.save_button.click()
        at.settle()
        assert path.read_text("utf-8").endswith(kept)
    assert panel.editor.toPlainText().endswith("!!")
