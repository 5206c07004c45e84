import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from retinue.desktop.dialogs import confirm, pick_new_file

Key = Qt.Key


@pytest.mark.parametrize(
    ("key", "restyled"),
    [
        (Key.Key_Return, False),
        (Key.Key_Return, True),
        (Key.Key_Space, False),
        (Key.Key_Escape, False),
    ],
)
def test_no_stray_key_agrees_to_what_cannot_be_undone(desk, qapp, key, restyled):
    at, agreed = desk(), []
    window = at.window("general")
    confirm(window, at.shell.words, "Really?", "delete", lambda: agreed.append(True))
    box = window.findChild(QMessageBox)
    at.until(lambda: QApplication.activeWindow() is box)
    if restyled:
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
        at.settle()
    with at.qtbot.waitSignal(box.finished):
        at.press(QApplication.focusWidget(), key)
    assert agreed == []


@pytest.mark.parametrize(("kind", "saved"), [(None, "out.csv"), ("Excel (*.xlsx)", "out.xlsx")])
def test_a_new_file_gets_the_suffix_of_its_kind(desk, tmp_path, kind, saved):
    window, picked = desk().window("general"), []
    pick_new_file(window, "Export", "all.csv", picked.append, "CSV (*.csv);;Excel (*.xlsx)")
    dialog = window.findChild(QFileDialog)
    if kind:
        dialog.filterSelected.emit(kind)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "out"))
    dialog.accept()
    assert picked == [str(tmp_path / saved)]
