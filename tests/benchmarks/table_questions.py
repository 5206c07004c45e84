"""Score the configured base model on questions about tables.

    python tests/benchmarks/table_questions.py FOLDER [--limit N] [--least PERCENT]

FOLDER holds `questions.jsonl`. Each line has `question`, `table` (a path within FOLDER) and
`answers` (name to value), and may have `constraints` and `format`. An answer is given as
`@name[value]`. The model is RETINUE_MODEL's, or that of the settings. Runs are kept in a scratch
folder; plans are accepted, and questions and writes declined.
"""

import argparse
import json
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from decimal import Decimal, InvalidOperation
from graphlib import TopologicalSorter
from pathlib import Path

import tomlkit

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request
from retinue_agents.tasks.goal.acting import MOST_RETRIES
from retinue_agents.tasks.goal.planning import MOST_PLANS, MOST_STEPS
from retinue_agents.tasks.job import MOST_MODEL_CALLS
from retinue_agents.tasks.record import Run


def same(given, expected):
    """Numbers agree to as many decimals as the expected one has."""
    given, expected = (str(value).strip(" \"'").casefold() for value in (given, expected))
    try:
        wanted = Decimal(expected)
        places = max(-wanted.as_tuple().exponent, 2)
        return round(Decimal(given.replace(",", "")), places) == wanted
    except (InvalidOperation, TypeError):
        return given == expected


def is_right(text, answers):
    given = dict(re.findall(r"@(\w+)\[([^\]]*)\]", text))
    return all(name in given and same(given[name], value) for name, value in answers.items())


def carried_through(hub, case, folder):
    def call(tool, **args):
        (step,) = hub.handle(Request(tool=f"tasks.{tool}", args=args)).steps
        if step.status == "refused":
            sys.exit(step.reply)
        latest = hub.look("tasks.list_runs", {"limit": 1})["runs"][0]["id"]
        return Run(**hub.look("tasks.show_run", {"run": latest})["record"])

    form = case.get("format") or " ".join(f"@{name}[value]" for name in case["answers"])
    goal = f"{case['question']} {case.get('constraints', '')}\nAnswer in this form: {form}"
    run = call("start_task", goal=goal, files=[str(folder / case["table"])])
    while run.status in ("planned", "asking", "confirming"):
        run = call("resume_task", run=run.id, decline=run.status != "planned")
    return run


def kept_its_bounds(run):
    TopologicalSorter({step.number: step.after for step in run.steps}).prepare()
    return (
        run.is_over
        and run.plans <= MOST_PLANS
        and run.model_calls <= MOST_MODEL_CALLS
        and all(size <= MOST_STEPS for size in Counter(step.plan for step in run.steps).values())
        and all(step.failures <= MOST_RETRIES + 1 for step in run.steps)
    )


def scratch_home(path):
    """It has the user's choice of model, and none of their records or granted folders."""
    home, own = Home(Path(path)), Home.from_environment().settings
    settings = tomlkit.parse(own.read_text("utf-8-sig")) if own.exists() else {}
    home.settings.parent.mkdir()
    chosen = {key: settings[key] for key in ("model", "models") if key in settings}
    home.settings.write_text(tomlkit.dumps(chosen), "utf-8")
    return home


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--limit", type=int, help="only the first so many questions")
    parser.add_argument("--least", type=float, default=0, help="fail below this score")
    options = parser.parse_args()
    lines = (options.folder / "questions.jsonl").read_text("utf-8").splitlines()
    cases = [json.loads(line) for line in lines if line.strip()][: options.limit]
    right = bounded = planned = 0
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Hub(scratch_home(scratch), reminders_ring=False)) as hub,
    ):
        for number, case in enumerate(cases, 1):
            started = time.perf_counter()
            run = carried_through(hub, case, options.folder.resolve())
            verdict = is_right(run.markdown, case["answers"])
            right, bounded = right + verdict, bounded + kept_its_bounds(run)
            planned += run.plans > 0
            print(
                f"{case.get('id', number)}: {'right' if verdict else 'wrong'}, {run.status}, "
                f"{run.plans} plans, {run.model_calls} model calls, "
                f"{time.perf_counter() - started:.0f} s {run.problem[:120]!r}",
                flush=True,
            )
    print(f"Of {len(cases)}: {right} right, {planned} planned, {bounded} within bounds")
    return bounded < len(cases) or 100 * right < options.least * len(cases)


if __name__ == "__main__":
    sys.exit(main())
