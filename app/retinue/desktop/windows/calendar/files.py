"""The menu for importing, linking and exporting."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.notices import literal
from retinue.desktop.words import Words
from retinue_agents.calendar.settings import CalendarSettings

_MODE = QFileDialog.FileMode
_PICKS = {
    "import": ("import_file", _MODE.ExistingFile),
    "link_file": ("link_calendar", _MODE.ExistingFile),
    "link_folder": ("link_calendar", _MODE.Directory),
    "export": ("export_file", _MODE.AnyFile),
    "keep": ("keep_exported", _MODE.Directory),
}


class FilesMenu(QMenu):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue, parent: QWidget) -> None:
        super().__init__(parent)
        self._bridge, self._words, self._dialogue = bridge, words, dialogue
        self.links: Sequence[Path] = ()
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        say, call = self._words.say, self._dialogue.call
        self.clear()
        for name in _PICKS:
            self.addAction(say(f"calendar.{name}"), partial(self._pick, name))
        self.addSeparator()
        if CalendarSettings.of(self._bridge.settings).export_folder:
            self.addAction(say("calendar.keep.off"), partial(call, "calendar.keep_exported", {}))
        for path in self.links:
            unlink = partial(call, "calendar.unlink_calendar", {"path": str(path)})
            self.addAction(literal(say("calendar.unlink", name=path.name)), unlink)

    def _pick(self, name: str) -> None:
        (tool, mode), say = _PICKS[name], self._words.say
        dialog = QFileDialog(self.parentWidget(), say(f"calendar.{name}"), str(Path.home()))
        dialog.setFileMode(mode)
        if mode != _MODE.Directory:
            dialog.setNameFilter("iCalendar (*.ics)")
        if mode == _MODE.AnyFile:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("ics")
            dialog.selectFile("Retinue.ics")
        dialog.fileSelected.connect(
            lambda path: self._dialogue.call(f"calendar.{tool}", {"path": path})
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
