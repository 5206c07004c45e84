"""The one base model that all agents share."""

import os
import threading
from pathlib import Path

from retinue.model_settings import ModelSettings
from retinue_agents.kit.settings import Settings
from retinue_models.base_model import LanguageModel
from retinue_models.catalogue import SERVER, locate_base_model
from retinue_models.embedded import EmbeddedModel
from retinue_models.errors import ModelError
from retinue_models.served import ServedModel


def chosen_model(settings: Settings) -> str:
    return os.environ.get("RETINUE_MODEL") or settings.model


class SharedModel:
    """Follows the settings, so a model that is pulled or chosen serves without a restart."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._recipe: tuple[Path, float] | None = None
        self._embedded: EmbeddedModel | None = None

    @property
    def loaded(self) -> bool:
        return self._embedded is not None and self._embedded.loaded

    def get(self, choice: str, settings: Settings) -> LanguageModel | None:
        own = ModelSettings.of(settings)
        if choice == SERVER:
            if not own.servers:
                raise ModelError("No model server is set. Run: retinue models server URL MODEL")
            return ServedModel(own.servers)
        path = locate_base_model(choice)
        if path is None:
            return None
        with self._lock:
            if (recipe := (path, own.idle_minutes * 60)) != self._recipe:
                self.close()  # only one model is ever embedded
                self._recipe, self._embedded = recipe, EmbeddedModel(*recipe)
            return self._embedded

    def close(self) -> None:
        if self._embedded:
            self._embedded.close()
