"""The catalogue's models, each with its size and what can be done with it."""

from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import confirm
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM, TINY
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.model_settings import ModelSettings
from retinue.model_state import model_state
from retinue_models import catalogue, download
from retinue_models.catalogue import EMBEDDING_MODEL, EVERYDAY_MODELS, Model
from retinue_models.worker import CancelledError, Worker

_STEPS = 1000


class Holding(NamedTuple):
    is_installed: bool = False
    downloaded: int = 0
    is_chosen: bool = False


class CataloguePanel(Panel):
    """`brief` offers only the base model that suits this machine, and the embedding model."""

    def __init__(
        self, bridge: Bridge, words: Words, dialogue: Dialogue, *, brief: bool = True
    ) -> None:
        super().__init__(bridge, words, dialogue)
        fitting = catalogue.recommended(catalogue.machine_memory()).name
        self.rows = {
            name: ModelRow(self, catalogue.look_up(name), is_recommended=name == fitting)
            for name in (*([fitting] if brief else EVERYDAY_MODELS), EMBEDDING_MODEL)
        }
        self.setLayout(column(*self.rows.values()))

    def refresh(self) -> None:
        def holdings(hub: Hub) -> list[Holding]:
            chosen = model_state(hub).choice
            return [
                Holding(bool(catalogue.installed(name)), each.model.downloaded, name == chosen)
                for name, each in self.rows.items()
            ]

        self.load(holdings, self._show)

    def _show(self, holdings: list[Holding]) -> None:
        for each, holding in zip(self.rows.values(), holdings, strict=True):
            each.hold(holding)


class ModelRow(QFrame):
    def __init__(self, panel: Panel, model: Model, *, is_recommended: bool) -> None:
        super().__init__()
        self.model = model
        self._panel, self._words = panel, panel.words
        self._is_recommended = is_recommended
        self._lane = panel.bridge.lane()
        self._holding = Holding()
        self._progress: download.Progress | None = None
        self._title, self._badge = label("strong"), label("badge")
        self.detail = label("muted", wraps=True)
        self.bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self.action = QPushButton()
        self.action.clicked.connect(self._act)
        self.remover = button(self._words, "models.remove", self._offer_removal)
        heading = row(self._title, self._badge, STRETCH)
        line = row(self.remover, self.action, margin=MEDIUM)
        line.insertLayout(0, column(heading, self.detail, self.bar, spacing=TINY), 1)
        self.setObjectName("card")
        self.setLayout(line)
        self._words.follow(self._show)

    def hold(self, holding: Holding) -> None:
        self._holding = holding
        self._show()

    def _show(self) -> None:
        say, size, model, progress = self._words.say, self._words.size, self.model, self._progress
        is_installed, downloaded, is_chosen = self._holding
        is_in_use = is_installed and (is_chosen or model.kind == "embedding")
        title = say(f"models.title.{model.name}")
        self._title.setText(title)
        self._badge.setText(say("models.in_use" if is_in_use else "models.recommended"))
        self._badge.setVisible(is_in_use or self._is_recommended)
        self.detail.setText(say(f"models.about.{model.name}"))
        if progress:
            done, total = size(progress.done), size(progress.total)
            self.detail.setText(say(f"models.{progress.stage}", done=done, total=total))
            self.bar.setValue(_STEPS * progress.done // progress.total)
        self.bar.setVisible(progress is not None)
        verb = "use" if is_installed else "resume" if downloaded else "download"
        left = size(model.download_size - downloaded)
        self.action.setText(say("cancel" if progress else f"models.{verb}", size=left))
        self.action.setVisible(not is_in_use)
        self.remover.setVisible(not progress and (is_installed or downloaded > 0))
        self.bar.setAccessibleName(title)
        for each in (self.action, self.remover):
            each.setAccessibleName(f"{each.text()}: {title}")

    def _act(self) -> None:
        if self._progress:
            self._lane.cancel()
        elif self._holding.is_installed:
            self._use()
        else:
            self._download()

    def _use(self) -> None:
        self._panel.dialogue.call("hub.set_preference", {"model": self.model.name})

    def _download(self) -> None:
        model, cancel = self.model, self._lane.cancellation
        on_progress = partial(self._lane.post, self._advance)

        def pull(hub: Hub) -> bool:
            """Whether it should now be chosen, as there is no other."""
            mirror = ModelSettings.of(hub.settings).mirror
            worker = Worker("retinue_models.download:Downloads", idle_seconds=1)
            with closing(worker), suppress(CancelledError):
                worker.call("pulling", model.name, mirror, on_progress=on_progress, cancel=cancel)
                if model.kind == "embedding":
                    hub.prepare()
                return model.kind == "base" and model_state(hub).kind in ("none", "missing")
            return False

        self._advance(
            download.Progress("downloading", self._holding.downloaded, model.download_size)
        )
        self._lane.run(pull, self._finish, self._fail)

    def _advance(self, progress: download.Progress) -> None:
        self._progress = progress
        self._show()

    def _offer_removal(self) -> None:
        question = self._words.say("models.remove.ask", name=self._title.text())
        confirm(self, self._words, question, "models.remove", self._remove)

    def _remove(self) -> None:
        is_chosen = self._holding.is_chosen

        def remove(hub: Hub) -> bool:
            if is_chosen:
                hub.services.model.close()
            download.remove(self.model.name)
            return False

        self._lane.run(remove, self._finish, self._fail)

    def _finish(self, choose_it: bool) -> None:
        self._progress = None
        if choose_it:
            self._use()
        self._panel.refresh()
        self._panel.bridge.changed.emit()

    def _fail(self, cause: str) -> None:
        self._panel.dialogue.complain(cause)
        self._finish(choose_it=False)
