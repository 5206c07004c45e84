from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices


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
