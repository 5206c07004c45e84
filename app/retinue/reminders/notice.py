"""What the desktop is asked to show, and how the user wants it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import time
from functools import cache
from typing import NamedTuple

from pydantic import Field

from retinue_agents.kit import Section
from retinue_agents.kit.phrases import Phrases
from retinue_agents.kit.settings import Settings, WallTime
from retinue_resources import RESOURCES

Act = Callable[[], object]
"""It writes to the hub, so it does not belong on the UI thread."""


class Action(NamedTuple):
    label: str
    act: Act


@dataclass(frozen=True)
class Notice:
    agent: str
    """Whose window a click on it opens."""
    title: str
    body: str
    actions: tuple[Action, ...] = ()
    opened: Act = lambda: None
    dismissed: Act = lambda: None


Notify = Callable[[Notice], None]


class NoticeSettings(Section):
    table = "notices"

    paused: bool = Field(False, description="Reminders ring all the same")
    quiet_from: WallTime = time(22)
    quiet_until: WallTime = time(8)
    per_day: int = Field(3, ge=0, le=24)
    off: tuple[str, ...] = Field((), description="Kinds that are turned off")
    snooze_minutes: int = Field(10, ge=1, le=24 * 60)

    def is_quiet_at(self, clock: time) -> bool:
        if self.quiet_from <= self.quiet_until:
            return self.quiet_from <= clock < self.quiet_until
        return clock >= self.quiet_from or clock < self.quiet_until


def say(settings: Settings, key: str, **values: object) -> str:
    return _phrases().say(settings.language, key, **values)


@cache
def _phrases() -> Phrases:
    return Phrases(RESOURCES / "translations" / "notices.yaml")
