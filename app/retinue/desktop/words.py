"""The interface's text, in the language of the settings."""

from collections.abc import Callable
from datetime import date

from babel.dates import format_skeleton

from retinue.desktop.bridge import Bridge
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_resources import RESOURCES

PHRASE_FILES = sorted(RESOURCES.glob("translations/*.yaml"))


class Words:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._phrases = Phrases(*PHRASE_FILES)

    @property
    def language(self) -> Language:
        return self._bridge.settings.language

    def say(self, key: str, **values: object) -> str:
        return self._phrases.say(self.language, key, **values)

    def day(self, day: date, skeleton: str = "MMMEd") -> str:
        return format_skeleton(skeleton, day, locale=self.language)

    def title_of(self, agent: str) -> str:
        titles = {each.name: each.definition.title for each in self._bridge.roster.agents}
        return titles[agent][self.language] if agent in titles else "Retinue"

    def bind(self, setter: Callable[[str], None], key: str) -> None:
        """Set a text now, and again whenever the language changes."""
        self.follow(lambda: setter(self.say(key)))

    def follow(self, update: Callable[[], None]) -> None:
        update()
        self._bridge.settings_changed.connect(update)
