"""Actions that make something for the user to look at, or turn to the user."""

from typing import Annotated, Literal, Self

from pydantic import Field, FiniteFloat, model_validator

from retinue_agents.documents.charts import Chart, Point
from retinue_agents.documents.chat import as_text
from retinue_agents.documents.markdown import Document
from retinue_agents.tasks.actions.action import Asking, Outcome, action
from retinue_agents.tasks.actions.files import Place
from retinue_agents.tasks.analysis.figures import analyse
from retinue_agents.tasks.analysis.wording import in_figures, write_up
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.record import Step

_MOST_POINTS = 36


class ChartSpec(Form):
    kind: Literal["bar", "ranked", "line"]
    title: str = Field(max_length=80)
    labels: list[Annotated[str, Field(max_length=40)]] = Field(
        min_length=1, max_length=_MOST_POINTS
    )
    values: list[Annotated[FiniteFloat, Field(ge=-1e18, le=1e18)]] = Field(max_length=_MOST_POINTS)

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if len(self.labels) != len(self.values):
            raise ValueError("give one value for each label")
        return self


class Query(Form):
    question: str = Field(min_length=1, max_length=200)


class Prose(Form):
    text: str = Field(min_length=1, max_length=2000)


@action()
def chart(job: Job, step: Step, spec: ChartSpec) -> Outcome:
    """Draw a chart of figures that an earlier step found."""
    language = job.run.language
    pairs = zip(spec.labels, spec.values, strict=True)
    points = [Point(label, value, in_figures(value)) for label, value in pairs]
    step.charts = [f"chart-{step.number}"]
    job.run.charts[step.charts[0]] = Chart(spec.kind, points, spec.title, language)
    return f"{spec.title}: " + ", ".join(f"{point.label} {point.text}" for point in points)


@action(direct=True, parallel=True)
def analyze_table(job: Job, step: Step, place: Place) -> Outcome:
    """Totals, monthly trend and outliers of a CSV or workbook, with charts. input: its path."""
    analysis = analyse(job.access.file(place.path), job.context)
    markdown, charts = write_up(analysis, job.context, f"chart-{step.number}")
    step.charts = list(charts)
    job.run.charts.update(charts)
    return as_text(Document(markdown, job.run.language))


@action()
def write(job: Job, step: Step, prose: Prose) -> Outcome:
    """Summarise, compare or draft, from what earlier steps found."""
    return prose.text


@action(direct=True)
def ask_user(job: Job, step: Step, query: Query) -> Outcome:
    """Ask for a fact that only the user knows. input: the question."""
    return Asking(query.question)
