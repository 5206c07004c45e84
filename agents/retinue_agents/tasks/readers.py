"""Reading a goal, a table to analyse, or a word about a task that is under way."""

from itertools import islice

from retinue_agents.kit import Call, Clause, Context, Question, Reading, RefusalError, reads
from retinue_agents.tasks.analysis.reading import is_table
from retinue_agents.tasks.paths import named_paths
from retinue_agents.tasks.store import recent_runs
from retinue_agents.tasks.terms import TERMS
from retinue_agents.tasks.tools import analyze_table, cancel_task, resume_task, start_task
from retinue_agents.tasks.trip.reading import read_saving, read_trip

__all__ = ["read_saving", "read_trip"]


@reads(start_task)
def read_goal(clause: Clause, context: Context) -> list[Reading]:
    marker = TERMS["task_marker"].match(clause.folded)
    goal = clause.text[marker.end() :] if marker else clause.text
    files = named_paths(goal, context)
    if not goal.strip() or (TERMS["path"].search(clause.folded) and not (files or marker)):
        return [Call({"goal": goal}, leans=True)] if clause.addressed and goal.strip() else []
    # In the window any sentence can be a goal, but the answer to an open question comes first.
    return [Call({"goal": goal, "files": files}, leans=not marker)]


@reads(analyze_table)
def read_table(clause: Clause, context: Context) -> list[Reading]:
    if clause.previous and TERMS["note_marker"].search(clause.previous.folded):
        return []
    said = clause.answer.of(clause.text) if clause.answer else clause.text
    paths = named_paths(f'"{said}"' if clause.answer else "", context) or named_paths(said, context)
    tables = [path for path in paths if is_table(path) or path.is_dir() or clause.answer]
    if tables:
        return [Call({"path": path}) for path in tables]
    if paths or not (clause.answer or TERMS["table"].search(clause.folded)):
        return []
    is_named = clause.answer or TERMS["table_file"].search(clause.folded)
    text = context.say("table.not_found" if is_named else "table.which")
    return [Question({}, text=text, expects="text")]


@reads(resume_task)
def read_resumption(clause: Clause, context: Context) -> list[Reading]:
    if clause.answer:
        run = clause.text.partition(":")[0]
        return [Call({"run": run, "answer": clause.answer.of(clause.text)})]
    if TERMS["skip_step"].search(clause.folded):
        waiting = (run for run in recent_runs(context) if run.status in ("asking", "confirming"))
        return [Call({"run": run.id, "decline": True}) for run in islice(waiting, 1)]
    return _latest_unfinished(context)


@reads(cancel_task)
def read_cancellation(clause: Clause, context: Context) -> list[Reading]:
    return _latest_unfinished(context)


def _latest_unfinished(context: Context) -> list[Reading]:
    for run in recent_runs(context):
        if not run.is_over:
            return [Call({"run": run.id})]
    raise RefusalError(context.say("runs.none_open"))
