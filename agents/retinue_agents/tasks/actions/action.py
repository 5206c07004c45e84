"""What every action has in common."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import getdoc
from typing import Any, Generic, TypeVar, get_type_hints

from retinue_agents.kit import Args
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.record import Proposal, Step


@dataclass(frozen=True)
class Asking:
    question: str


Outcome = str | Proposal | Asking
In = TypeVar("In", bound=Form)


def _nothing(job: Job) -> str:
    return ""


@dataclass(frozen=True)
class Action(Generic[In]):
    name: str
    summary: str
    """For the planner."""
    input_type: type[In]
    run: Callable[[Job, Step, In], Outcome]
    guide: Callable[[Job], str] = _nothing
    """What more the model must know to use it."""
    direct: bool = False
    """The planner can give its one argument, and then it needs no model."""
    parallel: bool = False
    """It uses neither the database nor the sandbox, so any thread may run it."""
    repeats: bool = False
    """The model looks at what came of it, and may use it again before the step is done."""

    def direct_args(self, step: Step) -> Args | None:
        is_direct = self.direct and step.input and not step.turns
        return {next(iter(self.input_type.model_fields)): step.input} if is_direct else None


def action(**traits: Any) -> Callable[[Callable[[Job, Step, In], Outcome]], Action[In]]:
    def define(function: Callable[[Job, Step, In], Outcome]) -> Action[In]:
        _, _, input_type, _ = get_type_hints(function).values()
        return Action(function.__name__, getdoc(function) or "", input_type, function, **traits)

    return define
