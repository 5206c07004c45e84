"""Everything that a tool or a reader may touch during one request."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlmodel import Session

from retinue_agents.kit.phrases import Phrases
from retinue_agents.kit.ports import Colleagues, Files, Meaning, Memory, Model
from retinue_agents.kit.settings import Settings
from retinue_agents.language.text import Language
from retinue_agents.language.time import Viewpoint


@dataclass(frozen=True)
class Context:
    now: datetime
    """Aware, in the user's zone."""
    language: Language
    """That of the sentence, and so of the reply."""
    settings: Settings
    client: str
    """Who is speaking: the desktop or the command line."""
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

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.now, self.settings.week_start, self.settings.month_first)

    def say(self, key: str, /, **values: object) -> str:
        return self.phrases.say(self.language, key, **values)
