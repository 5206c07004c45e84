"""Translated text. A phrase file maps each key to its wording in every language."""

from pathlib import Path

from retinue_agents.language.data import read_yaml
from retinue_agents.language.text import Language


class Phrases:
    def __init__(self, *paths: Path) -> None:
        self._wordings: dict[str, dict[Language, str]] = {
            key: wordings for path in paths for key, wordings in read_yaml(path).items()
        }

    def __contains__(self, key: str) -> bool:
        return key in self._wordings

    def say(self, language: Language, key: str, /, **values: object) -> str:
        """With `count=1`, the key `<key>.one` is used where the file has it."""
        if values.get("count") == 1 and f"{key}.one" in self:
            key = f"{key}.one"
        return self._wordings[key][language].format(**values)
