"""Why the app cannot start, and the ways on. Whoever started it from a menu reads no terminal."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QPushButton

from retinue.desktop.dialogs import pick_file
from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import STRETCH, column, label, literal, open_file, row
from retinue.desktop.words import PHRASE_FILES
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.home_language import language_of_home
from retinue.settings import SettingsError
from retinue.storage.health import DamagedError
from retinue.storage.restore import restore
from retinue_agents.kit.phrases import Phrases
from retinue_models.errors import one_line

_WIDTH = 520


class StartFault(QDialog):
    """It is accepted when starting is worth another try. No hub runs yet, so it may block."""

    def __init__(self, home: Home, error: RetinueError) -> None:
        super().__init__()
        self._home = home
        self._say = say = partial(Phrases(*PHRASE_FILES).say, language_of_home(home))
        self.cause = label("fault", str(error), wraps=True)
        self.cause.setMinimumWidth(_WIDTH)
        heading = say("start.fault")
        aside: list[QPushButton] = []
        way_on = _button(say("start.try_again"), self.accept)
        if isinstance(error, SettingsError):
            heading = say("settings.fault")
            aside = [_button(say("settings.open_file"), partial(open_file, home.settings))]
        elif isinstance(error, DamagedError):
            self.cause.setText(say("start.damaged", path=home.database))
            way_on = _button(say("backups.from_file"), self._pick_backup)
            if latest := error.backup:
                text = say("start.restore", name=latest.stem)
                aside, way_on = [way_on], _button(text, partial(self._restore, latest))
        buttons = row(*aside, STRETCH, _button(say("quit"), self.reject), way_on)
        self.setLayout(
            column(label("heading", heading), self.cause, buttons, margin=LARGE, spacing=MEDIUM)
        )
        self.setWindowTitle(heading)
        way_on.setDefault(True)
        way_on.setFocus()

    def _pick_backup(self) -> None:
        title = self._say("backups.from_file")
        pick_file(self, title, "*.zip", self._restore, folder=self._home.backups)

    def _restore(self, backup: Path | str) -> None:
        try:
            restore(self._home, Path(backup), datetime.now().astimezone())
        except (RetinueError, OSError) as fault:
            self.cause.setText(one_line(fault))
        else:
            self.accept()


def _button(text: str, pressed: Callable[[], object]) -> QPushButton:
    made = QPushButton(literal(text))
    made.clicked.connect(lambda: pressed())
    return made
