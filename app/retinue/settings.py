"""The settings file. What it leaves out comes from the system."""

import locale
import os
import tomllib
from pathlib import Path
from typing import Any

import tomlkit
import tzlocal
from babel import Locale, UnknownLocaleError
from babel.numbers import get_territory_currencies
from pydantic import ValidationError

from retinue.errors import RetinueError, one_line
from retinue.storage.files import replace_file
from retinue_agents.kit.settings import Settings


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._loaded: tuple[tuple[bytes, str], Settings] | None = None

    def read(self) -> Settings:
        """The settings as they are now: the user may edit the file at any time."""
        if not self._path.exists():
            # Saved, so that a later change of locale cannot change the home currency.
            replace_file(self._path, tomlkit.dumps(_locale_defaults()))
        source = content, system_zone = self._path.read_bytes(), _system_zone()
        if not self._loaded or self._loaded[0] != source:
            try:
                stated = tomllib.loads(content.decode("utf-8-sig"))
                values = _locale_defaults() | {"zone": system_zone} | stated
                self._loaded = source, Settings.model_validate(values)
            except (tomllib.TOMLDecodeError, UnicodeDecodeError, ValidationError) as error:
                raise RetinueError(f"{self._path}: {one_line(error)}") from error
        return self._loaded[1]


def _system_zone() -> str:
    return os.environ.get("TZ", "").removeprefix(":") or tzlocal.get_localzone_name() or "UTC"


def _locale_defaults() -> dict[str, Any]:
    name = os.environ.get("LANG") or locale.getlocale()[0] or ""
    try:
        system = Locale.parse(name)
    except (ValueError, UnknownLocaleError):  # "C" and "POSIX" name no place
        system = Locale("en", "US")
    chinese = system.language == "zh"
    currencies = get_territory_currencies(system.territory or ("CN" if chinese else "US"))
    date_pattern = system.date_formats["short"].pattern
    return {
        "language": "zh" if chinese else "en",
        "currency": currencies[0] if currencies else "USD",
        "month_first": date_pattern.index("M") < date_pattern.index("d"),
    }
