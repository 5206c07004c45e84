"""The tool that changes the settings file."""

from datetime import time
from typing import TYPE_CHECKING, Any, Self
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from pydantic import ConfigDict, Field, ValidationInfo, model_validator

from retinue.home import SETTINGS_FILE
from retinue.reminders.notice import NoticeSettings
from retinue.settings import validated
from retinue_agents.kit import (
    Args,
    Context,
    ToolInput,
    ToolResult,
    tool,
)
from retinue_agents.kit.settings import Currency, Settings
from retinue_agents.language.text import Language
from retinue_models.catalogue import SERVER, locate_base_model

if TYPE_CHECKING:
    from tomlkit import TOMLDocument


class Preferences(ToolInput):
    """Any other name is that of a table, as in `{"calendar": {"region": "CN"}}`."""

    model_config = ConfigDict(extra="allow")

    language: Language | None = None
    currency: Currency | None = None
    zone: ZoneInfo | None = None
    month_first: bool | None = None
    week_start: int | None = None
    morning: time | None = None
    lead_minutes: int | None = None
    hotkey: str | None = None
    model: str | None = None
    reset: list[str] | None = Field(None, description="Names that go back to their defaults")

    @model_validator(mode="after")
    def _makes_valid_settings(self, info: ValidationInfo) -> Self:
        if not self.as_json():
            raise ValueError(f"name at least one of: {', '.join(type(self).model_fields)}")
        if self.model and self.model != SERVER:
            locate_base_model(self.model)  # which raises for a name or a file that is none
        assert isinstance(info.context, Context)
        settings = info.context.settings
        if unknown := set(self.reset or ()) - {*Settings.model_fields, *settings.sections}:
            raise ValueError(f"there is no setting named {min(unknown)}")
        stated = _changed(info.context, self.as_json()).unwrap()
        new = validated(settings.model_dump() | stated, map(type, settings.sections.values()))
        home = info.context.files.folder.parent.resolve()
        for table in self.as_json().keys() & new.sections.keys():
            folder = getattr(new.sections[table], "folder", None)
            if folder and folder.is_relative_to(home) and folder != home / table:
                raise ValueError(f"choose a folder outside {home}")
        return self

    def as_json(self) -> Args:
        return {name: value for name, value in super().as_json().items() if value is not None}

    def describe(self, context: Context) -> str:
        return _listed(context, self.as_json())


class PreferencesSet(ToolResult):
    changed: Args

    def describe(self, context: Context) -> str:
        done = context.say("setting.done", settings=_listed(context, self.changed))
        is_about_notices = NoticeSettings.table in self.changed
        return context.say("setting.still_ringing", done=done) if is_about_notices else done


@tool(writes=True)
def set_preference(context: Context, preferences: Preferences) -> PreferencesSet:
    """Change a lasting setting, such as the home currency or the first day of the week."""
    context.files.write(SETTINGS_FILE, _changed(context, preferences.as_json()).as_string())
    return PreferencesSet(changed=preferences.as_json())


def _changed(context: Context, values: Args) -> "TOMLDocument":
    """The file with these values, and with its comments. In a table, null restores the default."""
    import tomlkit

    document = tomlkit.parse((context.files.read(SETTINGS_FILE) or "").removeprefix("\ufeff"))
    for name, value in values.items():
        if name == "reset":
            for each in value:
                document.pop(each, None)
            continue
        if not isinstance(value, dict):
            document[name] = value
            continue
        table = document.setdefault(name, tomlkit.table())
        for key, item in value.items():
            if item is None:
                table.pop(key, None)
            else:
                table[key] = item
    return document


def _in_table(context: Context, name: str, item: Any) -> str:
    if isinstance(item, list):
        item = ", ".join(map(str, item)) or "none"
    for key in (f"setting.{name}.{item}", f"setting.{name}"):
        if item is not None and key in context.phrases:
            return context.say(key, value=str(item)[:5])
    return f"{name} = {item}"


def _listed(context: Context, values: Args) -> str:
    def shown(name: str, value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(
                _in_table(context, f"{name}.{key}", item) for key, item in value.items()
            )
        if name == "reset":
            value = ", ".join(value)
        elif name == "week_start":
            value = get_day_names(locale=context.language)[value]
        elif name == "zone" and value.startswith(("Etc/GMT+", "Etc/GMT-")):  # signs reversed
            value = f"UTC{context.now.astimezone(ZoneInfo(value)):%Z}"
        elif name == "morning":
            value = str(value)[:5]
        elif name in ("language", "month_first"):
            value = context.say(f"value.{str(value).lower()}")
        return context.say(f"setting.{name}", value=value)

    return ", ".join(shown(name, value) for name, value in values.items())
