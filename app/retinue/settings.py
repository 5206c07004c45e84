"""The settings file. What it leaves out comes from the system."""

import json
import locale
import os
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tzlocal
from babel import Locale, UnknownLocaleError
from babel.numbers import get_territory_currencies
from pydantic import ValidationError, create_model
from pydantic_core import ErrorDetails

from retinue.errors import RetinueError
from retinue_agents.documents.saving import replace_file
from retinue_agents.kit.settings import Section, Settings

_FIXED_OFFSET = re.compile(r"[A-Z]{3,5}([+-]?\d{1,2})")
_FROM_LOCALE = {"language", "currency", "month_first"}
_HEADING = "# Retinue's settings. A change applies within seconds, and comments are kept.\n"


class SettingsError(RetinueError):
    """The file cannot be used as it is. The message names the line."""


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
            lines = (f"{key} = {json.dumps(value)}\n" for key, value in _locale_defaults().items())
            replace_file(self._path, "".join([_HEADING, *lines]))
        zone = _system_zone(tz or os.environ.get("TZ", ""))
        content = self._path.read_bytes()
        try:
            return _parsed(content, zone, self._sections)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            fault = f"line {line}: save the file as UTF-8"
        except tomllib.TOMLDecodeError as error:
            last_line = f"at line {len(content.splitlines())}"
            fault = str(error).replace("at end of document", last_line)
        except ValidationError as error:
            fault = "; ".join(self._located(content, problem) for problem in error.errors())
        raise SettingsError(f"{self._path}: {fault}")

    def states(self, key: str) -> bool:
        """Whether the file itself gives this setting, instead of leaving it to the system."""
        return _line_of(self._path.read_bytes(), [key]) is not None

    def _located(self, content: bytes, problem: ErrorDetails) -> str:
        keys = [key for key in problem["loc"] if isinstance(key, str)][:2]
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            known = [*Settings.model_fields, *(section.table for section in self._sections)]
            known += [f"{s.table}.{name}" for s in self._sections for name in s.model_fields]
            near = get_close_matches(".".join(keys), known, n=1)
            message = "there is no such setting" + "".join(f". Is it {name}?" for name in near)
        line = _line_of(content, keys) or _line_of(content, keys[:1])
        return f"line {line}: {'.'.join(keys)}: {message}"


def _line_of(content: bytes, keys: list[str]) -> int | None:
    """No TOML reader tells where a key is, but the shortest opening that has it does."""
    lines = content.decode("utf-8-sig", "replace").split("\n")
    for count in range(1, len(lines) + 1):
        with suppress(tomllib.TOMLDecodeError, KeyError, TypeError):
            reduce(getitem, keys, tomllib.loads("\n".join([*lines[:count], ""])))
            return count
    return None


@lru_cache(maxsize=4)
def _parsed(content: bytes, zone: ZoneInfo, sections: tuple[type[Section], ...]) -> Settings:
    stated = tomllib.loads(content.decode("utf-8-sig"))
    defaults = {} if stated.keys() >= _FROM_LOCALE else _locale_defaults()
    return validated(defaults | {"zone": zone} | stated, sections)


def validated(stated: dict[str, Any], sections: Iterable[type[Section]]) -> Settings:
    """The settings, from what a file holds."""
    fields: dict[str, Any] = {section.table: (section, ...) for section in sections}
    tables = create_model("Tables", **fields)(**{name: stated.get(name, {}) for name in fields})
    general = {name: value for name, value in stated.items() if name not in fields}
    return Settings.model_validate(general | {"sections": dict(tables)})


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
