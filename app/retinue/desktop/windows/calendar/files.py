"""The menu for importing, linking and exporting."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import pick_file, pick_folder, pick_new_file
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.widgets import literal
from retinue.desktop.words import Words
from retinue_agents.calendar.settings import CalendarSettings

_KINDS = "iCalendar (*.ics)"
_pick_calendar = partial(pick_file, kinds=_KINDS)
_PICKS: dict[str, tuple[str, Callable[..., None]]] = {
    "import": ("import_file", _pick_calendar),
    "link_file": ("link_calendar", _pick_calendar),
    "link_folder": ("link_calendar", pick_folder),
    "export": ("export_file", partial(pick_new_file, name="Retinue.ics", kinds=_KINDS)),
    "keep": ("keep_exported", pick_folder),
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
        tool, pick = _PICKS[name]
        pick(
            self.parentWidget(),
            self._words.say(f"calendar.{name}"),
            chosen=lambda path: self._dialogue.call(f"calendar.{tool}", {"path": path}),
        )
