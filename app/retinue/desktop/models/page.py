"""The page as a whole."""

from PySide6.QtWidgets import QLineEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import pick_file
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.models.catalogue import CataloguePanel
from retinue.desktop.models.server import ServerForm
from retinue.desktop.theme import MEDIUM
from retinue.desktop.widgets import STRETCH, button, column, label, phrase_label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.model_settings import ModelSettings
from retinue.model_state import ModelState, model_state
from retinue_models.catalogue import NO_MODEL


class ModelsPage(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.state = label("strong", wraps=True)
        self.privacy = label("muted", wraps=True)
        self.catalogue = CataloguePanel(bridge, words, dialogue, brief=False)
        self.server = ServerForm(bridge, words, dialogue)
        self.mirror = QLineEdit()
        words.bind(self.mirror.setAccessibleName, "models.mirror")
        words.bind(self.mirror.setPlaceholderText, "models.mirror.hint")
        self.mirror.editingFinished.connect(self._save_mirror)
        self.picker = button(words, "models.own_file", self._pick_file)
        self.switch_off = button(words, "models.use_none", lambda: self._choose(NO_MODEL))
        self.setLayout(
            column(
                column(self.state, self.privacy, spacing=0),
                self.catalogue,
                row(
                    phrase_label(words, "models.mirror"), self.mirror, self.picker, self.switch_off
                ),
                column(phrase_label(words, "models.servers", "strong"), self.server),
                STRETCH,
                spacing=MEDIUM,
            )
        )

    def refresh(self) -> None:
        self.load(model_state, self._show)
        self.catalogue.refresh()
        self.server.refresh()
        if not self.mirror.isModified():
            self.mirror.setText(ModelSettings.of(self.bridge.settings).mirror)

    def _show(self, state: ModelState) -> None:
        self.state.setText(self.words.say(f"models.state.{state.kind}", name=state.name))
        key = "models.leaves" if state.sends_to else "models.stays"
        self.privacy.setText(self.words.say(key, hosts=", ".join(state.sends_to)))
        self.switch_off.setEnabled(state.kind != "none")

    def _choose(self, choice: str) -> None:
        self.dialogue.call("hub.set_preference", {"model": choice})

    def _pick_file(self) -> None:
        pick_file(self, self.picker.text(), "GGUF (*.gguf)", self._choose)

    def _save_mirror(self) -> None:
        if self.mirror.isModified():
            self.mirror.setModified(False)
            self.dialogue.call(
                "hub.set_preference", {"models": {"mirror": self.mirror.text().strip()}}
            )
