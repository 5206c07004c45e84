"""What one check found."""

from pathlib import Path
from typing import Literal

from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language

PHRASES = Phrases(Path(__file__).with_name("phrases.yaml"))


class Finding:
    def __init__(
        self, state: Literal["ok", "limited", "broken"], key: str, **values: object
    ) -> None:
        """`key` is its phrase's, and `values` go into that and into the remedy."""
        self.state, self._key, self._values = state, key, values

    def subject(self, language: Language) -> str:
        return PHRASES.say(language, self._key.partition(".")[0])

    def found(self, language: Language) -> str:
        return PHRASES.say(language, self._key, **self._values)

    def remedy(self, language: Language) -> str:
        key = f"{self._key}.remedy"
        return "" if self.state == "ok" else PHRASES.say(language, key, **self._values)
