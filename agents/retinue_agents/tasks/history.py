"""The tools that list, show, cancel and delete runs."""

import shutil
from datetime import datetime
from itertools import islice

from pydantic import Field

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.tasks.record import Data, RunId, RunStatus
from retinue_agents.tasks.runs import OneRun, RunState
from retinue_agents.tasks.store import RunFolder, load_run, recent_runs
from retinue_agents.tasks.trip.recipe import SAVED


class History(ToolInput):
    limit: int = Field(50, ge=1, le=10_000)

    def describe(self, context: Context) -> str:
        return context.say("runs")


class Listed(Data):
    id: RunId
    goal: str
    status: RunStatus
    started: datetime


class Runs(ToolResult):
    runs: list[Listed]

    def describe(self, context: Context) -> str:
        lines = (f"{run.id} · {context.say(f'is.{run.status}')} · {run.goal}" for run in self.runs)
        return "\n".join(lines) or context.say("runs.none")


@tool(writes=False)
def list_runs(context: Context, history: History) -> Runs:
    """List the tasks that were run, the latest first."""
    runs = islice(recent_runs(context), history.limit)
    return Runs(runs=[Listed.model_validate(run, from_attributes=True) for run in runs])


class Shown(RunState):
    saved: bool = False
    """It is a trip that is in the calendar."""


@tool(writes=False)
def show_run(context: Context, which: OneRun) -> Shown:
    """Show a task's steps, with their inputs and outputs."""
    shown = Shown.of(context, which.run)
    shown.saved = context.files.exists(RunFolder.of(context, which.run).receipt_name(SAVED))
    return shown


class Cancellation(OneRun):
    def describe(self, context: Context) -> str:
        return context.say("run.cancel", goal=super().describe(context))


class Ended(ToolResult):
    run: RunId
    deleted: bool = False

    def describe(self, context: Context) -> str:
        return context.say("run.deleted" if self.deleted else "run.cancelled")


@tool(writes=False)
def cancel_task(context: Context, which: Cancellation) -> Ended:
    """Stop a task. It can be resumed later."""
    if load_run(context, which.run).is_over:
        raise RefusalError(context.say("run.over"))
    folder = RunFolder.of(context, which.run)
    with folder.held() as is_idle:
        if not is_idle:
            folder.stop_request.touch()
        elif not (run := folder.load()).is_over:
            run.status = "cancelled"
            folder.save(run)
    return Ended(run=which.run)


@tool(writes=False)
def delete_run(context: Context, which: OneRun) -> Ended:
    """Delete a task's record and workspace for good. What it saved elsewhere stays."""
    if load_run(context, which.run).status == "running":
        raise RefusalError(context.say("run.busy"))
    shutil.rmtree(RunFolder.of(context, which.run).path)
    return Ended(run=which.run, deleted=True)
