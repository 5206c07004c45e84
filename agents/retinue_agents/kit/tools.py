"""Tools: typed functions that serve sentences, windows, scripts and other agents alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from inspect import getdoc
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypeVar, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PrivateAttr, model_validator

from retinue_agents.kit.context import Context

if TYPE_CHECKING:
    from retinue_agents.kit.readers import FollowUp

Args = dict[str, Any]


def _no_number(value: object) -> object:
    """pydantic alone would take 0 for the first day of 1970."""
    if isinstance(value, int | float) or (isinstance(value, str) and value.isdigit()):
        raise ValueError("write it as YYYY-MM-DD")
    return value


Day = Annotated[date, BeforeValidator(_no_number)]


class RefusalError(Exception):
    """The request was understood and cannot be done. The message is for the user."""


class _Message(BaseModel):
    model_config = ConfigDict(
        extra="forbid", validate_by_name=True, serialize_by_alias=True, defer_build=True
    )

    def describe(self, context: Context) -> str:
        raise NotImplementedError

    def as_json(self) -> Args:
        return self.model_dump(mode="json")


class ToolInput(_Message):
    """`describe` gives the preview: what would be done. Validators get the `Context`."""

    _assumed: frozenset[str] = PrivateAttr(frozenset())

    @classmethod
    def defaults(cls, context: Context) -> Args:
        """The stated defaults, such as today, for fields that the caller leaves out."""
        return {}

    @classmethod
    def from_args(cls, args: Mapping[str, Any], context: Context) -> Self:
        assumed = {k: v for k, v in cls.defaults(context).items() if args.get(k) is None}
        validated = cls.model_validate({**args, **assumed}, context=context)
        validated._assumed = frozenset(assumed)
        return validated

    def load(self, context: Context) -> None:
        """Slow work, such as reading a file into a private attribute, before the write lock."""

    @property
    def assumed(self) -> frozenset[str]:
        """The fields that `defaults` filled in, for the receipt to mark."""
        return self._assumed


class PeriodInput(ToolInput):
    first: Day = Field(alias="from")
    last: Day = Field(alias="to")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last < self.first:
            raise ValueError("`to` is before `from`")
        return self


class ToolResult(_Message):
    """`describe` gives the receipt: what was done, or found."""

    def settle(self, context: Context) -> None:
        """Slow work that must follow a write's commit and precede its reply. It cannot write."""

    def follow_up(self, context: Context) -> "FollowUp | None":
        return None


In = TypeVar("In", bound=ToolInput)


@dataclass(frozen=True)
class Tool(Generic[In]):
    name: str
    summary: str
    writes: bool
    input_type: type[In]
    run: Callable[[Context, In], ToolResult]

    @property
    def is_slow(self) -> bool:
        return self.input_type.load is not ToolInput.load

    def loaded(self, args: Mapping[str, Any], context: Context) -> In:
        """The validated input, with its slow work done."""
        tool_input = self.input_type.from_args(args, context)
        tool_input.load(context)
        return tool_input


def tool(*, writes: bool) -> Callable[[Callable[[Context, In], ToolResult]], Tool[In]]:
    """Make a tool of `function(context, input)`. `writes`: it changes the user's records."""

    def define(function: Callable[[Context, In], ToolResult]) -> Tool[In]:
        _, input_type, _ = get_type_hints(function).values()
        summary = (getdoc(function) or "").partition("\n")[0]
        return Tool(function.__name__, summary, writes, input_type, function)

    return define
