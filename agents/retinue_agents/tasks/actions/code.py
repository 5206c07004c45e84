"""Running code that the model wrote."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from pydantic import Field

from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import RefusalError
from retinue_agents.tasks.actions.action import Outcome, action
from retinue_agents.tasks.actions.files import text_of
from retinue_agents.tasks.analysis.reading import is_table
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.record import Step
from retinue_agents.tasks.sandbox.python import run_python
from retinue_agents.tasks.sandbox.shell import run_shell
from retinue_agents.tasks.sandbox.watch import CodeError, LimitError

_STATE = "python.state"
_MOST_TABLES = 20
_MOST_BOUND_FILES = 500
_GUIDE = """\
This is a subset of Python, with math, re, json and datetime, and no pandas, numpy or open().
Variables last from step to step. Print what you want to see.
sql(query) runs DuckDB SQL over the tables and returns a list of dicts: do the arithmetic there.
read_file(path) returns a file's text. load_table(path) adds a CSV or workbook to the tables.
The tables:
"""


class Code(Form):
    code: str = Field(min_length=1, max_length=2000)


def _tables_of(job: Job) -> list[Path]:
    found = job.access.files_in(*job.run.tables, *job.run.files, job.access.workspace)
    return list(dict.fromkeys(islice(filter(is_table, found), _MOST_TABLES)))


def _python_guide(job: Job) -> str:
    try:
        return _GUIDE + (job.tables.outline(_tables_of(job)) or "none")
    except (CodeError, LimitError) as error:
        return _GUIDE + _explained(job, error)


@action(guide=_python_guide, repeats=True)
def python(job: Job, step: Step, code: Code) -> Outcome:
    """Compute something with Python, and with SQL over the given tables."""
    limits_met: list[LimitError] = []

    def for_code(function: Callable[[str], object]) -> Callable[[str], object]:
        def call(argument: str) -> object:
            try:
                return function(str(argument))
            except LimitError as error:
                limits_met.append(error)
                raise

        return call

    def load_table(name: str) -> str:
        job.run.tables = list(dict.fromkeys([job.access.file(name), *job.run.tables]))
        return job.tables.outline(_tables_of(job))

    functions = {
        "sql": for_code(lambda query: job.tables.query(_tables_of(job), query)),
        "read_file": for_code(lambda name: text_of(job, name)),
        "load_table": for_code(load_table),
    }
    saved = job.folder.path / _STATE
    state = saved.read_bytes() if saved.exists() else None
    try:
        output, state = run_python(code.code, state, functions, job.limits)
    except (CodeError, LimitError) as error:
        raise RefusalError(_explained(job, next(iter(limits_met), error))) from error
    replace_file(saved, state)
    return output or job.say("code.silent")


@action(repeats=True)
def shell(job: Job, step: Step, code: Code) -> Outcome:
    """Run a shell command in the workspace, with full Python and no network."""
    files = list(islice(job.access.files_in(*job.access.granted), _MOST_BOUND_FILES))
    try:
        output = run_shell(code.code, job.access.workspace, files, job.limits)
    except (CodeError, LimitError) as error:
        raise RefusalError(_explained(job, error)) from error
    return output or job.say("code.silent")


def _explained(job: Job, error: Exception) -> str:
    if isinstance(error, LimitError):
        return job.say(str(error), seconds=job.limits.seconds, megabytes=job.limits.megabytes)
    return str(error)
