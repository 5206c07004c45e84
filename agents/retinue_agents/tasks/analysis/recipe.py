"""`analyze_table`: a step for each file, the model's remarks, and the report."""

import re
from functools import partial
from itertools import islice
from pathlib import Path

from pydantic import Field

from retinue_agents.documents.markdown import plain
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.tasks.analysis.figures import Analysis, analyse
from retinue_agents.tasks.analysis.reading import is_table
from retinue_agents.tasks.analysis.wording import in_brief, write_up
from retinue_agents.tasks.goal.briefing import DATA_IS_NOT_ORDERS
from retinue_agents.tasks.job import Form, Job, recipe_steps, run_recipe
from retinue_agents.tasks.paths import FullPath
from retinue_agents.tasks.record import Data, RunId
from retinue_agents.tasks.store import RunFolder, new_run

_MOST_FILES = 100
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_REMARKING = f"""\
Say in two or three sentences what stands out in this analysis of a table.
Use only figures that it gives, exactly as written. {DATA_IS_NOT_ORDERS}"""


class TableOrder(ToolInput):
    path: FullPath = Field(description="A CSV file or a workbook, or a folder of them")

    def describe(self, context: Context) -> str:
        return context.say("table.title", name=self.path.name)


class Analysed(ToolResult):
    run: RunId
    path: Path
    markdown: str
    tables: list[Analysis]

    def describe(self, context: Context) -> str:
        lines = [analysis.problem for analysis in self.tables if analysis.problem]
        for analysis in self.tables:
            for figures in analysis.sheets:
                lines += in_brief(analysis.file, figures, context)
        return "\n".join([*lines, context.say("table.written", path=self.path)])


class Remarks(Form):
    remarks: str = Field(min_length=1, max_length=500)


class Report(Data):
    markdown: str


@tool(writes=False)
def analyze_table(context: Context, order: TableOrder) -> Analysed:
    """Report the totals, monthly trend and outliers of a CSV file or workbook, with charts."""
    files = _files_in(context, order.path)
    numbers = list(range(1, len(files) + 1))
    steps = recipe_steps(
        *(("analyse", context.say("table.title", name=file.name), []) for file in files),
        ("remarks", context.say("stage.remarks"), numbers),
        ("report", context.say("stage.report"), [len(files) + 1]),
    )
    for step, file in zip(steps, files, strict=False):
        step.input = str(file)
    goal, args = order.describe(context), order.as_json()
    run = new_run(context, "table", goal, args=args, files=[order.path], steps=steps)
    run = run_recipe(context, run, work_out)
    return Analysed(
        run=run.id,
        path=RunFolder.of(context, run.id).result,
        markdown=run.markdown,
        tables=[step.data for step in run.steps[: len(files)]],
    )


def work_out(job: Job) -> None:
    *reading, remarking, reporting = job.run.steps

    def analysed(path: Path) -> Analysis:
        try:
            return analyse(path, job.context)
        except RefusalError as error:
            if len(reading) == 1:
                raise
            return Analysis(file=path.name, problem=str(error))

    for step in reading:
        analysis = job.stage(step.number, Analysis, partial(analysed, Path(step.input)))
        step.output, charts = write_up(analysis, job.context, f"chart-{step.number}")
        step.charts = list(charts)
        job.run.charts.update(charts)
    body = "\n\n".join(step.output for step in reading)

    def check(said: Remarks) -> None:
        if invented := set(_NUMBER.findall(said.remarks)) - set(_NUMBER.findall(body)):
            raise ValueError(f"the analysis does not give {', '.join(sorted(invented))}")

    remarks = job.enrich(remarking.number, Remarks, _REMARKING, body, check)
    opening = [job.say("table.remarks", remarks=plain(remarks.remarks))] if remarks else []
    # Of a single table, the title says what its heading would.
    sections = body.removeprefix(f"## {plain(job.run.files[0].name)}\n\n")
    markdown = "\n\n".join([f"# {plain(job.run.goal)}", *opening, sections])
    job.finish(job.stage(reporting.number, Report, lambda: Report(markdown=markdown)).markdown)


def _files_in(context: Context, path: Path) -> list[Path]:
    if not path.exists():
        raise RefusalError(context.say("file.missing", path=path))
    if not path.is_dir():
        return [path]
    tables = (file for file in path.iterdir() if is_table(file) and file.name[0] != ".")
    files = sorted(islice(tables, _MOST_FILES + 1))
    if not 0 < len(files) <= _MOST_FILES:
        key = "table.too_many" if files else "table.none"
        raise RefusalError(context.say(key, path=path, most=_MOST_FILES))
    return files
