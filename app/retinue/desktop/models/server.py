"""The form for a model server and its backup."""

from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import SMALL
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.model_settings import ModelSettings
from retinue_models.catalogue import SERVER

_STRETCHES = {"url": 5, "model": 3, "key": 3}


class Fields(NamedTuple):
    url: QLineEdit
    model: QLineEdit
    key: QLineEdit


class ServerForm(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._saving = bridge.lane()
        self._shown: ModelSettings | None = None
        self.notice = label("warning", wraps=True)
        self.planning = QCheckBox()
        words.bind(self.planning.setText, "models.planning")
        grid = QGridLayout()
        grid.setSpacing(SMALL)
        self.fields = {
            which: self._add_fields(grid, at, which)
            for at, which in enumerate(("server", "backup"))
        }
        self.saver = button(words, "models.save", lambda: self._save(use=False))
        self.chooser = button(words, "models.use_server", lambda: self._save(use=True))
        buttons = row(self.planning, STRETCH, self.saver, self.chooser)
        self.setLayout(column(grid, self.notice, buttons))
        words.follow(self._follow_typing)

    def refresh(self) -> None:
        own = ModelSettings.of(self.bridge.settings)
        if own != self._shown:  # otherwise, what is being typed stays
            self._shown = own
            for which, fields in self.fields.items():
                fields.url.setText(getattr(own, f"{which}_url"))
                fields.model.setText(getattr(own, f"{which}_model"))
            self.planning.setChecked(own.plan_on_server)

    def _add_fields(self, grid: QGridLayout, at: int, which: str) -> Fields:
        fields = Fields(QLineEdit(), QLineEdit(), QLineEdit(echoMode=QLineEdit.EchoMode.Password))
        caption = label()
        grid.addWidget(caption, at, 0)
        for position, (name, edit) in enumerate(zip(_STRETCHES, fields, strict=True), 1):
            grid.addWidget(edit, at, position)
            grid.setColumnStretch(position, _STRETCHES[name])
        fields.url.textChanged.connect(self._follow_typing)

        def translate() -> None:
            caption.setText(self.words.say(f"models.{which}"))
            for name, edit in zip(_STRETCHES, fields, strict=True):
                edit.setPlaceholderText(self.words.say(f"models.field.{name}"))
                edit.setAccessibleName(f"{caption.text()}: {edit.placeholderText()}")

        self.words.follow(translate)
        return fields

    def _typed(self) -> dict[str, str]:
        return {
            f"{which}_{name}": edit.text().strip()
            for which, fields in self.fields.items()
            for name, edit in (("url", fields.url), ("model", fields.model))
        }

    def _follow_typing(self) -> None:
        """The notice comes before the user agrees, not after."""
        try:
            typed = ModelSettings.model_validate(self._typed())
        except ValueError:
            typed = ModelSettings()
        self.notice.setText(
            self.words.say("models.will_leave", hosts=", ".join(typed.remote_hosts))
        )
        self.notice.setVisible(bool(typed.remote_hosts))
        self.chooser.setEnabled(bool(typed.servers))

    def _save(self, *, use: bool) -> None:
        table = {**self._typed(), "plan_on_server": self.planning.isChecked()}
        keys = [fields.key.text().strip() for fields in self.fields.values()]

        def keep_keys(_: Hub) -> None:
            # Checked here, as a request is traced, and a refused address may hold a key.
            for server, key in zip(ModelSettings.model_validate(table).both, keys, strict=True):
                if server.url and key:
                    server.keep_key(key)

        def save(_: None) -> None:
            for fields in self.fields.values():
                fields.key.clear()
            changes = {"models": table, **({"model": SERVER} if use else {})}
            self.dialogue.call("hub.set_preference", changes)

        self._saving.run(keep_keys, save, self.dialogue.complain)
