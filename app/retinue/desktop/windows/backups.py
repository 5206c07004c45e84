"""The settings page for backups."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import confirm, pick_file, pick_folder
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM
from retinue.desktop.widgets import STRETCH, button, column, label, phrase_label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.storage.backups import Backup, backups_of
from retinue.storage.files import chosen_folders
from retinue.storage.restore import Restored, restore

_COLUMNS = ("backups.made", "backups.kind", "backups.size")
_KINDS = ("daily", "migration", "restore", "manual")


class BackupsPanel(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._restoring = bridge.lane()
        self._backups: list[Backup] = []
        about = phrase_label(words, "backups.about", "muted", wraps=True)
        self.table = QTreeWidget(columnCount=len(_COLUMNS))
        self.table.setRootIsDecorated(False)
        self.table.setObjectName("rows")
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        words.bind(self.table.setAccessibleName, "backups.title")
        self.with_notes = QCheckBox(self)
        self.with_notes.hide()
        words.bind(self.with_notes.setText, "backups.with_notes")
        self.back_up_button = button(words, "backups.now", lambda: self._back_up(None))
        self.restore_button = button(words, "backups.restore_chosen", self._offer_chosen)
        self.restore_button.setEnabled(False)
        self.table.currentItemChanged.connect(
            lambda item: self.restore_button.setEnabled(bool(item))
        )
        self.status = label(wraps=True)
        copy = button(words, "backups.copy", self._pick_target)
        self.file_button = button(words, "backups.from_file", self._pick_source)
        actions = row(self.back_up_button, copy, STRETCH, self.restore_button, self.file_button)
        self.setLayout(
            column(about, self.table, self.with_notes, actions, self.status, spacing=MEDIUM)
        )

    def refresh(self) -> None:
        def look(hub: Hub) -> tuple[list[Backup], bool]:
            chosen = chosen_folders(hub.roster.agents, hub.home, hub.settings)
            return backups_of(hub.home), bool(chosen)

        self.load(look, lambda found: self._show(*found))

    def _show(self, backups: list[Backup], has_chosen_folder: bool) -> None:
        self.with_notes.setVisible(has_chosen_folder)
        headings = [self.words.say(key) for key in _COLUMNS]
        if backups == self._backups and self.table.headerItem().text(0) == headings[0]:
            return
        self._backups = backups
        self.table.clear()
        self.table.setHeaderLabels(headings)
        for backup in backups:
            kind = self.words.say(f"backups.{backup.kind if backup.kind in _KINDS else 'manual'}")
            size = self.words.size(backup.size)
            self.table.addTopLevelItem(QTreeWidgetItem([self._moment(backup), kind, size]))

    def _moment(self, backup: Backup) -> str:
        made = backup.made.astimezone(self.bridge.settings.zone)
        return f"{self.words.day(made.date(), 'yMMMd')} {made:%H:%M}"

    def _back_up(self, folder: str | None) -> None:
        self.dialogue.call(
            "hub.back_up", {"path": folder, "with_notes": self.with_notes.isChecked()}
        )

    def _pick_target(self) -> None:
        pick_folder(self, self.words.say("backups.copy"), self._back_up)

    def _pick_source(self) -> None:
        title = self.words.say("backups.from_file")
        pick_file(self, title, "*.zip", lambda path: self._offer(Path(path), Path(path).name))

    def _offer_chosen(self) -> None:
        backup = self._backups[self.table.currentIndex().row()]
        self._offer(backup.path, self._moment(backup))

    def _offer(self, path: Path, name: str) -> None:
        def work(hub: Hub) -> Restored:
            outcome = restore(hub.home, path, hub.now())
            hub.announce_change()
            return outcome

        def show(outcome: Restored) -> None:
            self.status.setText("\n".join(outcome.lines(self.words.language)))

        def go() -> None:
            self.status.setText(self.words.say("backups.restoring"))
            self._restoring.run(work, show, self.status.setText)

        confirm(self, self.words, self.words.say("backups.ask", name=name), "backups.verb", go)
