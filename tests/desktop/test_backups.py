"""Restoring from the settings, and from the dialog of an app that cannot start."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QPushButton

from retinue.desktop import launch
from retinue.desktop.start_fault import StartFault
from retinue.desktop.windows.backups import BackupsPanel
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.storage.health import DamagedError


def buttons(dialog):
    return {each.text(): each for each in dialog.findChildren(QPushButton)}


@pytest.fixture
def damaged(talk, qtbot):
    user = talk("zh")
    user.say("午饭12")
    user.call("hub.back_up")
    user.hub.close()
    user.hub.home.database.write_bytes(b"x" * 5000)
    return user.hub.home


def test_the_backups_page_restores_after_a_yes(desk):
    at = desk()
    at.user.say("lunch 12")
    at.settings("backups")
    panel = at.shell.settings.findChild(BackupsPanel)
    panel.back_up_button.click()
    at.settle()
    at.user.say("taxi 20")
    panel.table.setCurrentItem(panel.table.topLevelItem(0))
    for answer, left in (("Cancel", 2), ("Restore", 1)):
        panel.restore_button.click()
        at.answer(panel, answer)
        assert len(at.transactions()) == left
    assert panel.table.topLevelItemCount() == 2


def test_a_damaged_database_is_restored_in_the_language_of_the_settings(damaged, talk, monkeypatch):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    error = DamagedError(damaged)
    dialog = StartFault(damaged, error)
    buttons(dialog)[f"恢复 {error.backup.stem}"].click()
    assert dialog.result()
    assert talk(home=damaged).call("ledger.query_transactions")["count"] == 1


def test_a_file_that_is_no_backup_is_named_and_changes_nothing(damaged, tmp_path):
    (wrong := tmp_path / "holiday.zip").write_text("photos")
    dialog = StartFault(damaged, DamagedError(damaged))
    buttons(dialog)["从文件恢复…"].click()
    picker = dialog.findChild(QFileDialog)
    picker.filesSelected.emit([str(wrong)])
    picker.close()
    assert ("holiday.zip" in dialog.cause.text(), dialog.result()) == (True, 0)
    assert damaged.database.read_bytes() == b"x" * 5000


def test_any_other_fault_at_start_is_shown_too(qapp, tmp_path, monkeypatch):
    shown = []

    def read_and_quit():
        shown.append(qapp.activeModalWidget().cause.text())
        qapp.activeModalWidget().reject()

    monkeypatch.setenv("TZ", "Nowhere/Land")
    QTimer.singleShot(0, read_and_quit)
    with pytest.raises(RetinueError, match="Nowhere") as raised:
        launch._open_hub(Home(tmp_path))
    assert shown == [str(raised.value)]
