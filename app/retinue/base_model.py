"""The one base model that all agents share."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from retinue.errors import RetinueError
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.ports.memory import Memory
from retinue_agents.kit.settings import Settings
from retinue_models.base_model import LanguageModel
from retinue_models.catalogue import locate_base_model
from retinue_models.messages import Message

if TYPE_CHECKING:
    from retinue.dispatch.scope import Scope

_LONGEST_ANSWER_TOKENS = 512


def chosen_model(settings: Settings) -> str:
    return os.environ.get("RETINUE_MODEL") or settings.model


class SharedModel:
    """Follows the settings, so a model that is pulled or chosen serves without a restart."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._path: Path | None = None
        self._model: LanguageModel | None = None

    def get(self, choice: str, settings: Settings) -> LanguageModel | None:
        path = locate_base_model(choice)
        if path is None:
            return None
        with self._lock:
            if path != self._path:
                self.close()
                self._path, self._model = path, LanguageModel(path)
            return self._model

    def close(self) -> None:
        if self._model:
            self._model.close()


@dataclass(frozen=True)
class AgentModel:
    """The base model under one agent's prompt."""

    scope: "Scope"
    agent: Agent
    memory: Memory

    @property
    def available(self) -> bool:
        return self.scope.base_model() is not None

    def answer(self, messages: Sequence[Message]) -> str:
        model = self.scope.base_model()
        if model is None:
            raise RetinueError("No base model is installed.")
        return model.chat(
            [Message("system", self.agent.definition.system_prompt), *messages],
            max_tokens=_LONGEST_ANSWER_TOKENS,
            on_text=self.scope.on_text,
            cancel=self.scope.cancel,
        )
