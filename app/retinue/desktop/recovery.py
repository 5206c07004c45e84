"""Offering a restore when the app cannot start on its database."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from retinue.errors import RetinueError, one_line
from retinue.home import Home
from retinue.storage.health import DamagedError
from retinue.storage.restore import restore
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_resources import RESOURCES


def offer_restore(home: Home, error: DamagedError) -> bool:
    """Whether a backup was restored. No hub runs yet, so this may block."""
    _app = QApplication.instance() or QApplication(["retinue"])
    language: Language = "zh" if QLocale().language() == QLocale.Language.Chinese else "en"
    say = partial(Phrases(RESOURCES / "translations" / "memory.yaml").say, language)
    text = say("recovery.damaged", path=home.database)
    while True:
        box = QMessageBox(text=text, textFormat=Qt.TextFormat.PlainText)
        box.setIcon(QMessageBox.Icon.Warning)
        accept = QMessageBox.ButtonRole.AcceptRole
        latest = error.backup and box.addButton(
            say("recovery.latest", name=error.backup.stem), accept
        )
        other = box.addButton(say("backups.from_file"), accept)
        box.addButton(say("recovery.quit"), QMessageBox.ButtonRole.RejectRole)
        box.exec()
        if box.clickedButton() is other:
            chosen = QFileDialog.getOpenFileName(None, "", str(home.backups), "*.zip")[0]
        elif box.clickedButton() is latest:
            chosen = str(error.backup)
        else:
            return False
        try:
            if chosen:
                restore(home, Path(chosen), datetime.now().astimezone())
                return True
        except (RetinueError, OSError) as fault:
            text = one_line(fault)
