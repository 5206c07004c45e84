"""Everything that a tool or a reader may touch during one request."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime

from sqlmodel import Session

from retinue_agents.kit.phrases import Phrases
from retinue_agents.kit.ports.colleagues import Colleagues
from retinue_agents.kit.ports.files import Files
from retinue_agents.kit.ports.memory import Meaning, Memory
from retinue_agents.kit.ports.model import Model
from retinue_agents.kit.settings import Section, Settings
from retinue_agents.language.text import Language
from retinue_agents.language.time import Viewpoint


@dataclass(frozen=True)
class Context:
    now: datetime
    """Aware, in the user's zone."""
    language: Language
    """That of the sentence, and so of the reply."""
    settings: Settings
    keep: Callable[[Section], None]
    """Store one of the agent's own tables of settings, in a writing tool."""
    client: str
    """Who is speaking: the desktop, the command line, or a chore in the background."""
    reminders_ring: bool
    """False when no tray app is running."""
    db: Session
    """Read-only, except in a writing tool. The hub commits."""
    files: Files
    memory: Memory
    meaning: Meaning
    model: Model
    colleagues: Colleagues
    phrases: Phrases
    progress: Callable[[int, int], None]
    """Long work calls it with how much is done, of how much. It raises once the user cancels."""

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.now, self.settings.week_start, self.settings.month_first)

    def say(self, key: str, /, **values: object) -> str:
        return self.phrases.say(self.language, key, **values)
