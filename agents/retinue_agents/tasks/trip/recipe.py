"""`plan_trip`, and putting its plan into the calendar and a note."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from pydantic import Field

from retinue_agents.documents.chat import as_text
from retinue_agents.documents.markdown import Document
from retinue_agents.kit import (
    Call,
    Choice,
    Context,
    Day,
    FollowUp,
    Question,
    QuestionError,
    RefusalError,
    ToolInput,
    ToolResult,
    tool,
)
from retinue_agents.tasks.job import Job, recipe_steps, run_recipe
from retinue_agents.tasks.record import Run, RunId
from retinue_agents.tasks.store import RunFolder, load_run, new_run
from retinue_agents.tasks.trip import stages
from retinue_agents.tasks.trip.budget import Budget, budget_for
from retinue_agents.tasks.trip.order import TripOrder

SAVED = "saved"
"""Names the receipt of a trip that is in the calendar."""

_STAGES = {
    "planner": [],
    "destination": [1],
    "food": [1],
    "budget": [1],
    "reviewer": [2, 3, 4],
    "final": [5],
}
_SURE = "Name only what you are sure exists there, with no prices or hours. If unsure, name none."
_SIGHTS = f"List well-known sights for this trip, two a day, with neighbours together. {_SURE}"
_FOOD = f"List a few local dishes for this trip, and no restaurants. {_SURE}"


class TripPlanned(ToolResult):
    run: RunId
    path: Path
    markdown: str
    budget: Budget

    def describe(self, context: Context) -> str:
        text = as_text(Document(self.markdown, context.language)).strip()
        if context.client != "desktop":
            return text
        # The window has the days, and a longer receipt would push the offer out of sight.
        parts = " · ".join(map(" ".join, stages.budget_rows(self.budget, context)))
        return "\n".join([" · ".join(text.splitlines()[:2]), parts])

    def follow_up(self, context: Context) -> FollowUp:
        return FollowUp(save_trip.name, Call({"run": self.run}))


@tool(writes=False)
def plan_trip(context: Context, order: TripOrder) -> TripPlanned:
    """Plan a trip day by day, and share out its budget."""
    steps = recipe_steps(*((n, context.say(f"stage.{n}"), after) for n, after in _STAGES.items()))
    run = new_run(context, "trip", order.title(context), args=order.as_json(), steps=steps)
    run = run_recipe(context, run, work_out)
    budget = next(step.data for step in run.steps if step.tool == "budget")
    path = RunFolder.of(context, run.id).result
    return TripPlanned(run=run.id, path=path, markdown=run.markdown, budget=budget)


def work_out(job: Job) -> None:
    context, order = job.context, TripOrder.model_validate(job.run.args)
    matter = f"{order.title(context)}\n{order.particulars(context)}"
    frame = job.stage(1, stages.Frame, lambda: stages.frame_for(order, context))
    sights = job.enrich(2, stages.Sights, _SIGHTS, matter)
    food = job.enrich(3, stages.Food, _FOOD, matter)
    budget = job.stage(4, Budget, lambda: budget_for(order))
    review = job.stage(
        5, stages.Review, lambda: stages.review_of(order, budget, sights, food, context)
    )
    final = job.stage(
        6, stages.Final, lambda: stages.final_of(order, frame, budget, review, context)
    )
    job.finish(final.markdown)


class TripToSave(ToolInput):
    run: RunId
    start: Day | None = Field(None, description="If the plan has no first day, or another")
    undated: bool = Field(False, description="Keep it as a todo")

    def describe(self, context: Context) -> str:
        return context.say("trip.save", title=_planned(context, self.run).goal)


class TripSaved(ToolResult):
    run: RunId
    receipts: list[str]

    def describe(self, context: Context) -> str:
        return "\n".join(self.receipts)


@tool(writes=True)
def save_trip(context: Context, trip: TripToSave) -> TripSaved:
    """Put a planned trip into the calendar, and its plan into a note."""
    run = _planned(context, trip.run)
    receipt_name = RunFolder.of(context, run.id).receipt_name(SAVED)
    if context.files.exists(receipt_name):
        raise RefusalError(context.say("trip.saved_already"))
    order = TripOrder.model_validate(run.args)
    order.start = trip.start or order.start
    entry: dict[str, object] = {"kind": "todo", "title": run.goal}
    if order.start:
        last = order.start + timedelta(order.days - 1)
        entry |= {"kind": "event", "start": order.start.isoformat(), "end": last.isoformat()}
        entry |= {"location": order.destination}
    elif not trip.undated:
        raise _WhenError(context, run)
    data = {step.tool: step.data for step in run.steps}
    frame, review = stages.Frame(**data["planner"]), stages.Review(**data["reviewer"])
    for day in frame.days:
        day.day = order.day(day.number)
    in_its_language = replace(context, language=run.language)
    note = stages.final_of(order, frame, Budget(**data["budget"]), review, in_its_language)
    receipts = [
        context.colleagues.receipt("calendar.create_event", entry),
        context.colleagues.receipt("notes.create_note", {"text": note.markdown}),
    ]
    context.files.write(receipt_name, "\n".join(receipts))
    return TripSaved(run=run.id, receipts=receipts)


class _WhenError(QuestionError):
    """Any day may be the answer, besides the choice on offer."""

    def __init__(self, context: Context, run: Run) -> None:
        text, later = context.say("trip.when"), Choice(context.say("trip.later"), {"undated": True})
        super().__init__(text, {}, [])
        self.question = Question({"run": run.id}, text=text, expects="time", choices=(later,))


def _planned(context: Context, run_id: str) -> Run:
    run = load_run(context, run_id)
    if (run.kind, run.status) != ("trip", "done"):
        raise RefusalError(context.say("trip.not_planned"))
    return run
