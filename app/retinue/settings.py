"""The settings file. What it leaves out comes from the system."""

import locale
import os
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tomlkit
import tzlocal
from babel import Locale, UnknownLocaleError
from babel.numbers import get_territory_currencies
from pydantic import ValidationError, create_model

from retinue.errors import RetinueError, one_line
from retinue.storage.files import replace_file
from retinue_agents.kit.settings import Section, Settings

_FIXED_OFFSET = re.compile(r"[A-Z]{3,5}([+-]?\d{1,2})")


class SettingsFile:
    def __init__(self, path: Path, sections: Iterable[type[Section]] = ()) -> None:
        self._path = path
        self._sections = tuple(sections)
        self._last_good = self.read()

    def read_or_last_good(self) -> Settings:
        """For work in the background: a slip in the file must not silence reminders."""
        with suppress(RetinueError, OSError):
            self._last_good = self.read()
        return self._last_good

    def read(self, tz: str | None = None) -> Settings:
        """The settings as they are now. `tz` stands in for this process's TZ variable."""
        if not self._path.exists():
            # Saved, so that a later change of locale cannot change the home currency.
            replace_file(self._path, tomlkit.dumps(_locale_defaults()))
        zone = _system_zone(tz or os.environ.get("TZ", ""))
        try:
            return _parsed(self._path.read_bytes(), zone, self._sections)
        except (tomllib.TOMLDecodeError, UnicodeDecodeError, ValidationError) as error:
            raise RetinueError(f"{self._path}: {one_line(error)}") from error


@lru_cache(maxsize=4)
def _parsed(content: bytes, zone: ZoneInfo, sections: tuple[type[Section], ...]) -> Settings:
    stated = tomllib.loads(content.decode("utf-8-sig"))
    return validated(_locale_defaults() | {"zone": zone} | stated, sections)


def validated(stated: dict[str, Any], sections: Iterable[type[Section]]) -> Settings:
    """The settings, from what a file holds."""
    fields: dict[str, Any] = {section.table: (section, ...) for section in sections}
    tables = create_model("Tables", **fields)(**{name: stated.get(name, {}) for name in fields})
    general = {name: value for name, value in stated.items() if name not in fields}
    return Settings(**general | {"sections": dict(tables)})


def _system_zone(tz: str) -> ZoneInfo:
    """TZ may hold a zone's name, a zone file's path, or a fixed offset such as CST-8."""
    name = tz.removeprefix(":")
    if name in ("", "/etc/localtime"):
        name = tzlocal.get_localzone_name() or "UTC"
    elif offset := _FIXED_OFFSET.fullmatch(name):
        name = f"Etc/GMT{int(offset[1]):+}"  # these names count westwards, as TZ does
    try:
        return ZoneInfo(name.rpartition("zoneinfo/")[2])
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise RetinueError(f"TZ={tz} names no time zone. Try one like Asia/Shanghai.") from error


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
