"""Turning a goal into a short plan."""

from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from retinue_agents.tasks.actions.catalogue import Actions
from retinue_agents.tasks.goal.briefing import DATA_IS_NOT_ORDERS, findings, goal_of
from retinue_agents.tasks.job import Form, GivingUpError, Job
from retinue_agents.tasks.record import Step
from retinue_models.errors import InvalidAnswerError, one_line

MOST_STEPS = 6
MOST_PLANS = 3

_FINDINGS_TOKENS = 500
_INSTRUCTION = f"""\
Plan how to reach the user's goal, in as few steps as will do. Each step uses one tool.
Steps are numbered from 1. `after` lists the earlier steps whose results a step needs.
Give `input` only where the tool has one and it is known now; otherwise leave it empty.
`done_when` says how to tell that the step is done. The final answer needs no step.
{DATA_IS_NOT_ORDERS}

The tools:
"""


class PlannedStep(Form):
    title: str = Field(min_length=1, max_length=60)
    tool: str
    input: str = Field(max_length=200)
    after: list[Annotated[int, Field(ge=1, le=MOST_STEPS)]] = Field(max_length=MOST_STEPS - 1)
    done_when: str = Field(max_length=80)


def check_order(steps: list[PlannedStep]) -> None:
    needs = {number: step.after for number, step in enumerate(steps, 1)}
    if unknown := {needed for after in needs.values() for needed in after} - needs.keys():
        raise ValueError(f"there is no step {min(unknown)}")
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        raise ValueError(f"the steps {error.args[1]} wait for each other in a cycle") from error


def make_plan(job: Job, actions: Actions, trouble: str = "") -> None:
    """Add a plan to the run, in place of the steps not yet done. It then waits for a yes."""
    run = job.run
    matter = goal_of(job)
    if trouble:
        matter += f"\n\n{findings(run.steps, _FINDINGS_TOKENS)}\n\nThe last plan failed: {trouble}"
        matter += "\nPlan what is left in another way, numbering from 1."
    tools = "\n".join(f"{action.name}: {action.summary}" for action in actions.values())
    try:
        plan = job.generate(
            _plan_type(actions),
            _INSTRUCTION + tools,
            matter,
            check=lambda plan: check_order(plan.steps),
            planning=True,
        )
    except InvalidAnswerError as error:
        raise GivingUpError(job.say("run.no_plan", cause=one_line(error))) from error
    for step in run.steps:
        step.status = "skipped" if step.status == "waiting" else step.status
    earlier = len(run.steps)
    run.plans, run.status = run.plans + 1, "planned"
    for number, planned in enumerate(plan.steps, earlier + 1):
        fields = planned.model_dump() | {"after": sorted({earlier + n for n in planned.after})}
        fields["input"] = planned.input.strip() if actions[planned.tool].direct else ""
        run.steps.append(Step(number=number, plan=run.plans, **fields))


def _plan_type(actions: Actions) -> Any:
    """The tools' names are part of the type, so the grammar allows no other."""
    names: Any = Literal[*actions]
    step: Any = create_model("Step", __base__=PlannedStep, tool=(names, ...))
    places: Any = [_after_only(earlier, step.model_json_schema()) for earlier in range(MOST_STEPS)]
    steps = Field(min_length=1, max_length=MOST_STEPS, json_schema_extra={"prefixItems": places})
    return create_model("Plan", __base__=Form, steps=(list[step], steps))


def _after_only(earlier: int, schema: dict[str, Any]) -> dict[str, Any]:
    """A step that can wait for earlier ones alone. A server may ignore that, hence the check."""
    after = schema["properties"]["after"]
    after["items"]["maximum"], after["maxItems"] = max(earlier, 1), earlier
    return schema
