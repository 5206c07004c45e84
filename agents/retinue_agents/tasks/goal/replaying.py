"""Doing a run's recorded actions again, with no model."""

from graphlib import TopologicalSorter
from typing import Any

from retinue_agents.documents.markdown import plain, verbatim
from retinue_agents.tasks.actions.action import Action
from retinue_agents.tasks.actions.catalogue import actions_for
from retinue_agents.tasks.goal.acting import act
from retinue_agents.tasks.job import GivingUpError, Job
from retinue_agents.tasks.record import Run, Step, Turn


def replay(job: Job, original: Run) -> None:
    """A write is never made twice, and a question keeps its answer."""
    actions, run = actions_for(job), job.run
    run.plans, run.steps, changed = original.plans, [], []
    by_number = {step.number: step for step in original.steps}
    order = TopologicalSorter(
        {
            step.number: [s.number for s in original.steps if s.plan < step.plan] + step.after
            for step in original.steps
        }
    )
    for recorded in (by_number[number] for number in order.static_order()):
        step = recorded.model_copy(update={"turns": [], "charts": []})
        run.steps = sorted([*run.steps, step], key=lambda each: each.number)
        for turn in recorded.turns:
            _repeat(job, step, actions.get(step.tool), turn)
        step.status = recorded.status
        if [t.observation for t in step.turns] != [t.observation for t in recorded.turns]:
            changed.append(step.title)
            step.output = next(t.observation for t in reversed(step.turns) if t.args is not None)
            step.status = "failed" if step.failures > recorded.failures else step.status
        job.save()
    if changed:
        # The old answer would no longer be true, and only the model could write a new one.
        told = (step for step in run.steps if step.output)
        outputs = (f"### {s.number}. {plain(s.title)}\n\n{verbatim(s.output)}" for s in told)
        heading = job.say("replay.changed", steps=plain(", ".join(changed)))
        job.finish("\n\n".join([heading, *outputs]))
    else:
        run.problem = original.problem
        job.finish(f"{job.say('replay.same')}\n\n{original.markdown}")


def _repeat(job: Job, step: Step, action: Action[Any] | None, turn: Turn) -> None:
    job.check()
    if turn.args is None or turn.failed or turn.proposal or turn.question:
        step.turns.append(turn)
    elif action is None:
        raise GivingUpError(job.say("step.no_tool", tool=step.tool))
    else:
        act(job, step, action, Turn(thought=turn.thought, args=turn.args), final=False)
