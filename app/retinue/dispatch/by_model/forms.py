"""The fields of each tool that the base model may fill, derived from the tool's input type."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError
from yaml import YAMLError

from retinue_agents.kit.definition import Agent
from retinue_agents.kit.tools import Tool
from retinue_agents.language.data import read_yaml
from retinue_agents.language.time import Direction
from retinue_models.errors import ModelError, one_line

Kind = Literal["choice", "money", "count", "day", "moment", "period", "words"]

NOT_MY_JOB = "not_my_job"
TIMES = ("day", "moment", "period")

_BY_FORMAT: dict[str, Kind] = {"date-time": "moment", "date": "day", "path": "words"}
_BY_TYPE: dict[str, Kind] = {"number": "money", "integer": "count", "string": "words"}
# The words that fill one field also settle these.
_COMPANIONS = {
    "amount": {"currency"},
    "from": {"to"},
    "start": {"end", "rrule", "workdays", "zone", "lead_minutes"},
}
_NEVER_SAID = {"id", "ids"}


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Offer(_Data):
    fields: list[str] | None = None
    """In the order in which they are written. By default, all that can be pointed at."""
    choices: dict[str, list[str]] = {}
    """For a text field that takes one of a few values."""
    needs: list[str] = []
    """Fields to ask for although the type allows leaving them out, `unless` it has these values."""
    unless: dict[str, str] = {}


class Example(_Data):
    say: str
    tool: str
    values: dict[str, str] = {}


class Guide(_Data):
    """The content of an agent's `calls.yaml`."""

    looks: Direction = "future"
    """Whether "Friday" is the last one or the next."""
    hints: str = ""
    tools: dict[str, Offer] = {}
    examples: list[Example] = []


@dataclass(frozen=True)
class Field:
    key: str
    kind: Kind
    choices: tuple[str, ...] = ()
    default: object = None

    @property
    def name(self) -> str:
        return "period" if self.kind == "period" else self.key


@dataclass(frozen=True)
class Form:
    tool: Tool[Any]
    offer: Offer
    looks: Direction
    fields: tuple[Field, ...]
    keys: frozenset[str]
    """Of the whole input, whether offered or not."""
    required: frozenset[str]


def guide_of(agent: Agent) -> Guide:
    return _guide(agent.source / "calls.yaml")


def forms_of(agent: Agent) -> dict[str, Form | None]:
    """The tools on offer. One with no form is only named, and its reader reads the clause."""
    guide = guide_of(agent)
    forms: dict[str, Form | None] = {}
    for name, tool in agent.tools.items():
        if name in guide.tools or (name in agent.added and name not in agent.readers):
            form = _form(tool, guide.tools.get(name, Offer()), guide.looks)
            if form.required.isdisjoint(_NEVER_SAID):
                forms[name] = form
        elif name in agent.readers:
            forms[name] = None
    return forms


@cache
def _guide(path: Path) -> Guide:
    try:
        return Guide.model_validate(read_yaml(path)) if path.exists() else Guide()
    except (YAMLError, ValidationError) as error:
        raise ModelError(f"{path}: {one_line(error)}") from error


def _form(tool: Tool[Any], offer: Offer, looks: Direction) -> Form:
    input_type: type[BaseModel] = tool.input_type
    schema = _schema(input_type)
    keys = frozenset(schema.get("properties", ()))
    found = {field.key: field for field in _fields(schema, offer)}
    fields = tuple(found[key] for key in offer.fields or found if key in found)
    return Form(tool, offer, looks, fields, keys, frozenset(schema.get("required", ())))


@cache
def _schema(input_type: type[BaseModel]) -> dict[str, Any]:
    return input_type.model_json_schema()


def _fields(schema: Mapping[str, Any], offer: Offer) -> Iterator[Field]:
    properties = schema.get("properties", {})
    settled = {key for lead in properties for key in _COMPANIONS.get(lead, ())} | _NEVER_SAID
    for key, described in properties.items():
        options = [
            schema["$defs"][option["$ref"].rpartition("/")[2]] if "$ref" in option else option
            for option in described.get("anyOf", [described])
        ]
        choices = offer.choices.get(key) or [str(c) for o in options for c in _choices(o)]
        kind = "choice" if choices else _kind(options)
        if kind and key not in settled:
            kind = "period" if (key, kind) == ("from", "day") else kind
            yield Field(key, kind, tuple(choices), described.get("default"))


def _choices(option: Mapping[str, Any]) -> list[Any]:
    return ["true", "false"] if option.get("type") == "boolean" else option.get("enum", [])


def _kind(options: list[dict[str, Any]]) -> Kind | None:
    if formats := {option["format"] for option in options if "format" in option}:
        return next((kind for name, kind in _BY_FORMAT.items() if name in formats), None)
    types = [option.get("type") for option in options]
    return next((kind for name, kind in _BY_TYPE.items() if name in types), None)
