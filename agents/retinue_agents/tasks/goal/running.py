"""Carrying a plan through, as far as it goes without the user."""

from concurrent.futures import ThreadPoolExecutor

from retinue_agents.tasks.actions.catalogue import Actions, actions_for
from retinue_agents.tasks.actions.results import ask_user
from retinue_agents.tasks.goal.acting import act, work_on
from retinue_agents.tasks.goal.planning import MOST_PLANS, make_plan
from retinue_agents.tasks.goal.reviewing import as_result, reviewed_answer
from retinue_agents.tasks.job import GivingUpError, Job
from retinue_agents.tasks.record import Step, Turn

_MOST_AT_ONCE = 4


def carry_on(job: Job, answer: str | None = None, *, decline: bool = False) -> None:
    run, actions = job.run, actions_for(job)
    if not run.plans:
        make_plan(job, actions)
        return
    while paused := run.paused_at:
        if not _release(job, paused, answer, decline=decline):
            run.status = "asking" if paused.status == "asking" else "confirming"
            return
        answer, decline = None, False
    while ready := _ready(job):
        _advance(job, ready, actions)
        if run.paused_at:
            carry_on(job)
            return
    _conclude(job, actions)


def _release(job: Job, step: Step, answer: str | None, *, decline: bool) -> bool:
    """Whether the step has what it was waiting for."""
    turn = step.turns[-1]
    name = turn.proposal and job.folder.receipt_name(turn.proposal.id)
    if receipt := name and job.context.files.read(name):
        step.output = turn.observation = receipt
        step.status = "done"
    elif decline:
        step.output = turn.observation = job.say("step.declined")
        step.status = "skipped"
    elif answer and step.status == "asking":
        step.output = turn.observation = answer
        step.status = "done" if step.tool == ask_user.name else "waiting"
    else:
        return False
    job.save()
    return True


def _ready(job: Job) -> list[Step]:
    """Nothing, once a step has failed for good."""
    steps = [step for step in job.run.steps if step.plan == job.run.plans]
    if any(step.status == "failed" for step in steps):
        return []
    over = {step.number for step in steps if step.is_over}
    return [step for step in steps if not step.is_over and over.issuperset(step.after)]


def _advance(job: Job, ready: list[Step], actions: Actions) -> None:
    job.check()
    for step in ready:
        if step.tool not in actions:  # the user has turned it off since
            step.status, step.output = "failed", job.say("step.no_tool", tool=step.tool)
            return
    unaided = [s for s in ready if actions[s.tool].parallel and actions[s.tool].direct_args(s)]
    if not unaided:
        work_on(job, ready[0], actions[ready[0].tool])
        return

    def run(step: Step) -> None:
        action = actions[step.tool]
        act(job, step, action, Turn(args=action.direct_args(step)), final=True)
        if step.status == "running":  # it failed, and waits for the model to try again
            step.status = "waiting"

    for step in unaided:
        step.status = "running"
    job.save()
    with ThreadPoolExecutor(_MOST_AT_ONCE) as threads:
        list(threads.map(run, unaided))
    job.save()


def _conclude(job: Job, actions: Actions) -> None:
    run = job.run
    may_plan = run.plans < MOST_PLANS
    failed = next((s for s in run.steps if s.plan == run.plans and s.status == "failed"), None)
    if failed:
        trouble = job.say("step.failed", title=failed.title, cause=failed.output[-300:])
        if not may_plan:
            raise GivingUpError(trouble)
    else:
        answer, trouble = reviewed_answer(job)
        if not (trouble and may_plan):
            run.problem = trouble
            job.finish(as_result(job, answer))
            return
    make_plan(job, actions, trouble)
    run.problem = trouble
