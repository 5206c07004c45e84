"""How a model writes a tool call, and the shape that allows no other answer.

Every field may be left out, and every value is one of a slot's options or a stretch of the
user's own words. `read` checks both again, since a server may ignore a shape.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from retinue_models.messages import Shape, closed_object

# A quotation begins and ends between these, so never inside a word or a number.
_CHUNK = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[A-Za-zÀ-ÿ]+|.", re.DOTALL)


class Slot(NamedTuple):
    name: str
    options: tuple[str, ...] | None = None
    """None for the user's own words."""


class ToolCall(NamedTuple):
    name: str
    values: Mapping[str, str]


class JsonCalls:
    """The calls that may be made about one text, as JSON, which every server can be held to."""

    def __init__(self, tools: Mapping[str, Sequence[Slot]], text: str) -> None:
        self._tools = tools
        self._text = text

    @property
    def shape(self) -> Shape:
        def fields(slots: Sequence[Slot]) -> dict[str, Any]:
            return {
                name: {"enum": list(options)} if options else {"type": "string"}
                for name, options in slots
                if options != ()
            }

        return {
            "anyOf": [
                closed_object({"tool": {"const": name}, **fields(slots)}, required=["tool"])
                for name, slots in self._tools.items()
            ]
        }

    def spell(self, call: ToolCall) -> str:
        return json.dumps({"tool": call.name, **call.values}, ensure_ascii=False)

    def read(self, answer: str) -> ToolCall:
        """Raises ValueError, in words for the model."""
        name, values = self._parse(answer)
        if name not in self._tools:
            raise ValueError(f"the tool must be one of: {', '.join(self._tools)}")
        slots = dict(self._tools[name])
        for field, value in values.items():
            if field not in slots:
                raise ValueError(f"{name} has no field named {field}")
            options = slots[field]
            if value not in (self._text if options is None else options):
                allowed = ["the user's own words"] if options is None else options
                raise ValueError(f"{field} must be {' or '.join([*allowed, 'left out'])}")
        return ToolCall(
            name, {key: value.strip() for key, value in values.items() if value.strip()}
        )

    def _parse(self, answer: str) -> ToolCall:
        match json.loads(answer):
            case {"tool": str(name), **values}:
                return ToolCall(name, {str(k): str(v) for k, v in values.items() if v is not None})
        raise ValueError('give one JSON object, with a "tool"')


class ShortCalls(JsonCalls):
    """As `record_transaction amount=12 date=last night note="ramen"`: a third of JSON's tokens."""

    @property
    def shape(self) -> Shape:
        def optional(slot: Slot) -> str:
            if slot.options is None:
                return f'({_literal(f" {slot.name}=")} "\\"" WORDS "\\"")?'
            return f"({_literal(f' {slot.name}=')} ({' | '.join(map(_literal, slot.options))}))?"

        calls = (
            " ".join([_literal(name), *(optional(slot) for slot in slots if slot.options != ())])
            for name, slots in self._tools.items()
        )
        chunks = json.dumps({"substring_chunks": _CHUNK.findall(self._text)}, ensure_ascii=False)
        # One terminal, so that no lexer has to guess where a value ends.
        return f"start: CALL\nCALL: {' | '.join(calls)}\nWORDS: %regex {chunks}\n"

    def spell(self, call: ToolCall) -> str:
        fields = (
            f' {name}="{call.values[name]}"' if options is None else f" {name}={call.values[name]}"
            for name, options in self._tools[call.name]
            if name in call.values
        )
        return call.name + "".join(fields)

    def _parse(self, answer: str) -> ToolCall:
        name, *_ = answer.split(" ", 1)
        slots = self._tools.get(name, ())
        pattern = "".join(
            f'(?: {re.escape(slot.name)}="(.*?)")?'
            if slot.options is None
            else f"(?: {re.escape(slot.name)}=(.+?))?"
            for slot in slots
        )
        found = re.fullmatch(pattern, answer.removeprefix(name), re.DOTALL)
        if name in self._tools and not found:
            raise ValueError("the call is cut short, or has a field out of place")
        values = zip(slots, found.groups() if found else (), strict=True)
        return ToolCall(name, {slot.name: value for slot, value in values if value is not None})


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
