"""The tools that start a run, and carry it on."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PrivateAttr, StringConstraints

from retinue_agents.documents.chat import as_text
from retinue_agents.kit import (
    Args,
    Call,
    Context,
    FollowUp,
    Question,
    RefusalError,
    ToolInput,
    ToolResult,
    tool,
)
from retinue_agents.language.text import language_of
from retinue_agents.tasks.actions.files import FILE_CHANGE, make_change
from retinue_agents.tasks.analysis import recipe as table
from retinue_agents.tasks.goal.replaying import replay
from retinue_agents.tasks.goal.running import carry_on
from retinue_agents.tasks.job import working_on
from retinue_agents.tasks.paths import FullPath
from retinue_agents.tasks.record import Proposal, Run, RunId, Step
from retinue_agents.tasks.store import RunFolder, load_run, new_run
from retinue_agents.tasks.trip import recipe as trip

_RECIPES = {"table": table.work_out, "trip": trip.work_out}

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


class RunState(ToolResult):
    """Where a run stands, and what it needs next."""

    run: RunId
    status: str
    path: Path
    markdown: str
    record: Run

    @classmethod
    def of(cls, context: Context, run_id: str) -> Self:
        run, path = load_run(context, run_id), RunFolder.of(context, run_id).path
        return cls(run=run_id, status=run.status, path=path, markdown=run.markdown, record=run)

    def describe(self, context: Context) -> str:
        run, say = self.record, context.say
        if run.status == "planned":
            steps = [step for step in run.steps if step.plan == run.plans]
            heading = say("run.new_plan", cause=run.problem) if run.problem else say("run.plan")
            files = [say("run.reads", path=path) for path in run.files]
            return "\n".join([heading, *map(_line, steps), *files])
        if run.status != "done":
            return say(f"run.{run.status}", cause=run.problem).strip()
        # The model may claim to have saved something. Only a tool's receipt may say so.
        turns = (turn for step in run.steps if step.status == "done" for turn in step.turns)
        saved = [turn.observation for turn in turns if turn.proposal and not run.replay_of]
        doubt = [say("run.doubted", cause=run.problem)] if run.problem else []
        ending = [*doubt, *(saved or [say("run.nothing_saved")]), say("run.kept", path=self.path)]
        return "\n".join([as_text(run.document).strip(), *ending])

    def follow_up(self, context: Context) -> FollowUp | None:
        run, args = self.record, {"run": self.run}
        if run.status == "planned":
            return FollowUp(resume_task.name, Call(args, confirm=True))
        if run.status not in ("asking", "confirming") or not run.paused_at:
            return None
        turn = run.paused_at.turns[-1]
        if turn.proposal:
            return FollowUp(approve_step.name, Call(args | {"proposal": turn.proposal.id}))
        asked = Question(
            args, text=turn.question, expects="text", resume=f"{self.run}:", takes_no=True
        )
        return FollowUp(resume_task.name, asked)


def _line(step: Step) -> str:
    after = f" ← {', '.join(map(str, step.after))}" if step.after else ""
    return f"{step.number}. {step.title} · {' '.join(filter(None, (step.tool, step.input)))}{after}"


class Goal(ToolInput):
    goal: Text
    files: list[FullPath] = Field([], max_length=100, description="Files and folders to read")

    def describe(self, context: Context) -> str:
        return context.say("run.start", goal=self.goal)


@tool(writes=False)
def start_task(context: Context, goal: Goal) -> RunState:
    """Plan a job that takes several steps, over files or the user's records, and show the plan."""
    if not context.model.available:
        raise RefusalError(context.say("run.no_model"))
    if missing := next((path for path in goal.files if not path.exists()), None):
        raise RefusalError(context.say("file.missing", path=missing))
    language = language_of(goal.goal, context.language)
    run = new_run(context, "goal", goal.goal, files=goal.files, language=language)
    with working_on(context, run.id) as job:
        carry_on(job)
    return RunState.of(context, run.id)


class OneRun(ToolInput):
    run: RunId

    def describe(self, context: Context) -> str:
        return load_run(context, self.run).goal


class Resumption(OneRun):
    answer: Text | None = Field(None, description="To the question that it waits on")
    decline: bool = Field(False, description="Skip the step that waits for an answer or a yes")

    def describe(self, context: Context) -> str:
        return context.say("run.resume", goal=super().describe(context))


@tool(writes=False)
def resume_task(context: Context, order: Resumption) -> RunState:
    """Run a task's plan, or carry on from where the task stopped."""
    with working_on(context, order.run) as job:
        if recipe := _RECIPES.get(job.run.kind):
            recipe(job)
        else:
            carry_on(job, order.answer, decline=order.decline)
    return RunState.of(context, order.run)


class Approval(OneRun):
    proposal: str = Field(description="Its id, so that a yes is for the very write that was shown")
    _loaded: ToolInput | None = PrivateAttr(None)

    def pending(self, context: Context) -> tuple[Run, Proposal]:
        run = load_run(context, self.run)
        waiting = run.paused_at if run.status == "confirming" else None
        proposal = waiting.turns[-1].proposal if waiting else None
        if not proposal or proposal.id != self.proposal or context.files.exists(self.name(context)):
            raise RefusalError(context.say("run.nothing_waits"))
        return run, proposal

    def name(self, context: Context) -> str:
        return RunFolder.of(context, self.run).receipt_name(self.proposal)

    def describe(self, context: Context) -> str:
        return self.pending(context)[1].preview

    def load(self, context: Context) -> None:
        _, proposal = self.pending(context)
        if proposal.tool != FILE_CHANGE:
            self._loaded = context.colleagues.load(proposal.tool, proposal.args)


class Approved(ToolResult):
    run: RunId
    receipt: str

    def describe(self, context: Context) -> str:
        return self.receipt

    def follow_up(self, context: Context) -> FollowUp:
        return FollowUp(resume_task.name, Call({"run": self.run}))


@tool(writes=True)
def approve_step(context: Context, approval: Approval) -> Approved:
    """Make the one change that a task waits to make, and let the task go on."""
    run, proposal = approval.pending(context)
    if approval._loaded is None:
        receipt = make_change(context, run, proposal)
    else:
        receipt = context.colleagues.receipt(proposal.tool, approval._loaded) or proposal.preview
    # In the same transaction, so that after a crash the write is neither lost nor made twice.
    context.files.write(approval.name(context), receipt)
    return Approved(run=run.id, receipt=receipt)


class Replay(OneRun):
    def describe(self, context: Context) -> str:
        return context.say("run.replay", goal=super().describe(context))


@tool(writes=False)
def replay_task(context: Context, order: Replay) -> RunState:
    """Do a finished task's steps again with no model, on the files as they are now."""
    original = load_run(context, order.run)
    if original.status != "done":
        raise RefusalError(context.say("replay.unfinished"))
    kept = original.model_dump(include={"args", "files", "language"})
    anew: Args = {"status": "waiting", "data": None, "output": "", "charts": []}
    steps = [step if step.by_model else step.model_copy(update=anew) for step in original.steps]
    run = new_run(context, original.kind, original.goal, steps=steps, replay_of=order.run, **kept)
    with working_on(context, run.id) as job:
        if recipe := _RECIPES.get(run.kind):
            recipe(job)
        else:
            replay(job, original)
    return RunState.of(context, run.id)
