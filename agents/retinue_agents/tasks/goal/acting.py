"""One step: a bounded loop of thinking, acting and observing."""

import json
from functools import reduce
from itertools import takewhile
from operator import or_
from typing import Any

from pydantic import Field, create_model

from retinue_agents.kit import RefusalError
from retinue_agents.tasks.actions.action import Action, Asking
from retinue_agents.tasks.goal.briefing import DATA_IS_NOT_ORDERS, findings, goal_of
from retinue_agents.tasks.job import Form, GivingUpError, Job, StoppedError
from retinue_agents.tasks.lengths import shortened
from retinue_agents.tasks.record import Proposal, Step, Turn
from retinue_models.errors import InvalidAnswerError, one_line

MOST_RETRIES = 3
MOST_TURNS = 4
"""In one attempt."""

_KEPT_TOKENS = 10_000
_TURNS_SHOWN = 3
_NEWEST_TOKENS = 950
_OLDER_TOKENS = 150
_GUIDE_TOKENS = 600
_INSTRUCTION = f"""\
You carry out one step of a plan, and nothing more. Think in one short sentence, then give `next`:
the tool's arguments; or `done` with what the step found, once its test is met;
or `ask` with a question, if a fact is missing that only the user knows;
or `impossible` with the reason. Work out no figure in your head. {DATA_IS_NOT_ORDERS}"""


class Done(Form):
    done: str = Field(min_length=1, max_length=1000)


class Ask(Form):
    ask: str = Field(min_length=1, max_length=200)


class Impossible(Form):
    impossible: str = Field(min_length=1, max_length=200)


def work_on(job: Job, step: Step, action: Action[Any]) -> None:
    """Until the step is done, has failed for good, or waits for the user."""
    step.status = "running"
    while step.status == "running":
        job.save()
        job.check()
        if (args := action.direct_args(step)) is not None:
            act(job, step, action, Turn(args=args), final=True)
        else:
            _think(job, step, action)
    job.save()


def act(job: Job, step: Step, action: Action[Any], turn: Turn, *, final: bool) -> None:
    """Call the tool, and record what came of it. With `final`, success ends the step."""
    try:
        outcome = action.run(job, step, action.input_type.model_validate(turn.args))
    except (StoppedError, GivingUpError):
        raise
    except Exception as error:  # noqa: BLE001 - whatever it is, the model may find another way
        job.check()
        _fail(step, turn, str(error) if isinstance(error, RefusalError) else one_line(error))
        return
    if isinstance(outcome, Proposal):
        turn.proposal, step.status = outcome, "confirming"
    elif isinstance(outcome, Asking):
        turn.question, step.status = outcome.question, "asking"
    else:
        turn.observation = shortened(outcome, _KEPT_TOKENS)
        if final:
            step.output, step.status = turn.observation, "done"
    step.turns.append(turn)


def _think(job: Job, step: Step, action: Action[Any]) -> None:
    attempt = list(takewhile(lambda turn: not turn.failed, reversed(step.turns)))
    has_result = any(turn.args is not None and not turn.question for turn in attempt)
    step.by_model = True
    try:
        move = job.generate(
            _move_type(action, has_result), _INSTRUCTION, _matter(job, step, action)
        )
    except (InvalidAnswerError, RefusalError) as error:
        _fail(step, Turn(), one_line(error))
        return
    turn, choice = Turn(thought=move.thought), move.next
    if isinstance(choice, Done):
        step.turns.append(turn)
        step.output, step.status = choice.done, "done"
    elif isinstance(choice, Impossible):
        _fail(step, turn, choice.impossible)
        step.status = "failed"
    elif len(attempt) >= MOST_TURNS:
        _fail(step, turn, job.say("step.endless", count=MOST_TURNS))
    elif isinstance(choice, Ask):
        turn.question, step.status = choice.ask, "asking"
        step.turns.append(turn)
    else:
        turn.args = choice.model_dump(mode="json")
        if any(earlier.args == turn.args for earlier in attempt):
            _fail(step, turn, job.say("step.repeated"))
        else:
            act(job, step, action, turn, final=not action.repeats)


def _fail(step: Step, turn: Turn, cause: str) -> None:
    turn.observation, turn.failed = shortened(cause, _KEPT_TOKENS), True
    step.turns.append(turn)
    step.output = turn.observation
    if step.failures > MOST_RETRIES:
        step.status = "failed"


def _move_type(action: Action[Any], has_result: bool) -> Any:
    """A step cannot be called done before its tool has given anything."""
    choices: list[Any] = [action.input_type, *([Done] if has_result else []), Ask, Impossible]
    thought = (str, Field(max_length=160))
    return create_model("Move", __base__=Form, thought=thought, next=(reduce(or_, choices), ...))


def _matter(job: Job, step: Step, action: Action[Any]) -> str:
    needed = (s for s in job.run.steps if s.number in step.after or s.plan < step.plan)
    room = 2 * _OLDER_TOKENS if step.turns and not step.turns[-1].failed else _NEWEST_TOKENS
    parts = [goal_of(job), findings((s for s in needed if s.status == "done"), room)]
    parts += [f"The tool is {action.name}. {action.summary}"]
    parts += [shortened(action.guide(job), _GUIDE_TOKENS)]
    parts += [f"This step: {step.title}. {step.input}\nIt is done when: {step.done_when}"]
    for turn in step.turns[-_TURNS_SHOWN:]:
        most = _NEWEST_TOKENS if turn is step.turns[-1] else _OLDER_TOKENS
        given = turn.question or json.dumps(turn.args, ensure_ascii=False)
        verdict = "It failed" if turn.failed else "The answer"
        parts.append(f"You thought: {turn.thought}" if turn.thought else "")
        parts.append(f"You gave: {given}\n{verdict}: {shortened(turn.observation, most)}")
    return "\n\n".join(filter(None, parts))
