"""A settings file that is broken at start. Whoever started from a menu reads no terminal."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog, QPushButton

from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import STRETCH, column, label, open_file, row
from retinue.desktop.words import PHRASE_FILES
from retinue_agents.kit.phrases import Phrases

_WIDTH = 520


class BrokenSettings(QDialog):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__()
        is_chinese = QLocale.system().language() == QLocale.Language.Chinese
        say = partial(Phrases(*PHRASE_FILES).say, "zh" if is_chinese else "en")
        keys = ("settings.open_file", "quit", "settings.try_again")
        opener, leave, retry = (QPushButton(say(key)) for key in keys)
        opener.clicked.connect(lambda: open_file(path))
        leave.clicked.connect(self.reject)
        retry.clicked.connect(self.accept)
        retry.setDefault(True)
        heading, cause = label("heading", say("settings.fault")), label("fault", fault, wraps=True)
        cause.setMinimumWidth(_WIDTH)
        buttons = row(opener, STRETCH, leave, retry)
        self.setLayout(column(heading, cause, buttons, margin=LARGE, spacing=MEDIUM))
        self.setWindowTitle(say("settings.fault"))
