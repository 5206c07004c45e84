"""Undo and settings."""

from datetime import time
from typing import TYPE_CHECKING, Any, Self
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from pydantic import ConfigDict, Field, ValidationInfo, model_validator

from retinue.home import SETTINGS_FILE
from retinue.messages import Reply
from retinue.own.keeping import back_up, list_expired
from retinue.own.memory import forget, import_memory, list_memory, remember
from retinue.settings import validated
from retinue.storage import undo as journal
from retinue.storage.tables import RequestRow
from retinue.storage.trace import find_request
from retinue_agents.kit import (
    Args,
    Choice,
    Context,
    QuestionError,
    RefusalError,
    ToolInput,
    ToolResult,
    tool,
)
from retinue_agents.kit.settings import Currency
from retinue_agents.language.text import Language

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

__all__ = ["back_up", "forget", "import_memory", "list_expired", "list_memory", "remember"]

# The reasons that a trace gives for a step that an earlier sentence began.
_ANSWERS = ("confirmed", "a choice", "an answer")


def last_request(context: Context) -> tuple[RequestRow, bool]:
    """What undo would take back, and whether something else has changed it since."""
    request = journal.last_undoable(context.db, context.client)
    if request is None:
        raise RefusalError(context.say("undo.nothing"))
    return request, _has_changed(request, context)


def _has_changed(request: RequestRow, context: Context) -> bool:
    return journal.changed_since(context.db, context.files.folder.parent, request)


def _named(request: RequestRow) -> str:
    """Its own words, or its receipts if those were only an answer such as "yes"."""
    if not (request.reply and any(event.get("why") in _ANSWERS for event in request.trace)):
        return request.text
    steps = Reply.model_validate(request.reply).steps
    return "; ".join(s.reply.partition("\n")[0] for s in steps if s.writes and s.status == "done")


class Undo(ToolInput):
    force: bool = Field(False, description="Undo even what something else has changed since")
    request: str | None = Field(None, description="Refuse unless this is the request to go")
    out_of_turn: bool = Field(False, description="Take back `request`, whoever made it and when")

    def target(self, context: Context) -> RequestRow:
        if self.out_of_turn:
            named = find_request(context.db, self.request or "")
            if named is None or not named.undoable:
                raise RefusalError(context.say("undo.nothing"))
            return named
        request, changed = last_request(context)
        if self.request not in (None, request.id):
            raise RefusalError(context.say("undo.overtaken"))
        if changed and not self.force:
            raise RefusalError(context.say("undo.needs_force", text=_named(request)))
        return request

    def describe(self, context: Context) -> str:
        key = "undo.changed" if self.force else "undo.preview"
        return context.say(key, text=_named(self.target(context)))


class Undone(ToolResult):
    request: str
    text: str

    def describe(self, context: Context) -> str:
        return context.say("undo.done", text=self.text)


@tool(writes=True)
def undo(context: Context, wish: Undo) -> Undone:
    """Take back the last sentence that changed something."""
    request = wish.target(context)
    if wish.out_of_turn and not wish.force and _has_changed(request, context):
        choice = Choice(context.say("undo.anyway"), {"force": True})
        raise QuestionError(
            context.say("undo.changed", text=_named(request)), wish.as_json(), [choice]
        )
    undone = Undone(request=request.id, text=_named(request))
    journal.undo(context.db, context.files.folder.parent, request)
    return undone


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
        assert isinstance(info.context, Context)
        settings = info.context.settings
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
        return context.say("setting.done", settings=_listed(context, self.changed))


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
        elif name == "morning":
            value = str(value)[:5]
        elif name in ("language", "month_first"):
            value = context.say(f"value.{str(value).lower()}")
        return context.say(f"setting.{name}", value=value)

    return ", ".join(shown(name, value) for name, value in values.items())
