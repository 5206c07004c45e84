"""Translated text. A phrase file maps each key to its wording in every language."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from retinue_agents.language.data import read_yaml
from retinue_agents.language.text import Language


def in_every_language(wording: Any) -> Any:
    """From one text, or from texts in some of the languages."""
    given = {"en": wording} if isinstance(wording, str) else wording
    if not (isinstance(given, dict) and given):
        return given
    return dict.fromkeys(get_args(Language), next(iter(given.values()))) | given


class Phrases:
    def __init__(self, *paths: Path) -> None:
        self._wordings: dict[str, dict[Language, str]] = {
            key: wordings for path in paths for key, wordings in read_yaml(path).items()
        }

    def reworded(self, other: "Phrases") -> "Phrases":
        """These and the other's, whose wordings win. One language may stand in for the rest."""
        merged = Phrases()
        merged._wordings = self._wordings | {
            key: in_every_language(wordings) for key, wordings in other._wordings.items()
        }
        return merged

    def __iter__(self) -> Iterator[str]:
        return iter(self._wordings)

    def __contains__(self, key: str) -> bool:
        return key in self._wordings

    def say(self, language: Language, key: str, /, **values: object) -> str:
        """With `count=1`, the key `<key>.one` is used where the file has it."""
        if values.get("count") == 1 and f"{key}.one" in self:
            key = f"{key}.one"
        return self._wordings[key][language].format(**values)
