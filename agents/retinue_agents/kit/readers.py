"""Readers turn a clause into the arguments of one tool, or into a question."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from retinue_agents.kit.clause import Clause
from retinue_agents.kit.context import Context
from retinue_agents.kit.tools import Args, Tool

Expectation = Literal["time", "money", "currency", "text", "choice"]


@dataclass(frozen=True)
class _Reading:
    args: Args
    """As a script would pass them. For a question, what is known so far."""
    _: KW_ONLY
    leans: bool = False
    """The clause names no subject of its own ("花了35", "remind me"), so it joins a neighbour."""
    doubtful: bool = False
    """Only the clause's shape suggests this tool, so the classifier gets a say."""


@dataclass(frozen=True, kw_only=True)
class Call(_Reading):
    remark: str = ""
    """Added to the preview and the receipt, such as another possible reading."""
    confirm: bool = False
    """Wait for a yes."""


@dataclass(frozen=True)
class Choice:
    label: str
    args: Args
    """Added to the question's arguments to complete the call."""


@dataclass(frozen=True, kw_only=True)
class Question(_Reading):
    text: str
    expects: Expectation
    choices: tuple[Choice, ...] = ()
    resume: str | None = None
    """The answer is appended to this, and the whole is read again. By default, the clause."""
    takes_no: bool = False
    """A "no" may be its answer, so only words such as "cancel" drop it."""

    @property
    def with_choices(self) -> str:
        options = (f"{n}. {choice.label}" for n, choice in enumerate(self.choices, 1))
        return "\n".join([self.text, *options])


class QuestionError(Exception):
    """Raised by a tool that finds, only once it has looked, that it must ask."""

    def __init__(self, text: str, args: Args, choices: Sequence[Choice]) -> None:
        super().__init__(text)
        self.question = Question(args, text=text, expects="choice", choices=tuple(choices))


Reading = Call | Question
Read = Callable[[Clause, Context], Sequence[Reading]]


@dataclass(frozen=True)
class FollowUp:
    """What a result leads to: a call of another of the agent's tools, or a question for it."""

    tool: str
    reading: Reading


@dataclass(frozen=True)
class Reader:
    tool: Tool[Any]
    read: Read


def reads(tool: Tool[Any]) -> Callable[[Read], Reader]:
    """Make the reader of a tool.

    It returns nothing to decline a clause, and raises `RefusalError` when the clause is
    its own but names no record that exists. It never writes.
    """
    return lambda read: Reader(tool, read)
