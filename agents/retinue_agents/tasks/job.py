"""A run that is being worked on."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from retinue_agents.documents.markdown import as_markdown
from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import Context, RefusalError
from retinue_agents.tasks.access import FileAccess
from retinue_agents.tasks.analysis.reading import TableReader
from retinue_agents.tasks.lengths import shortened
from retinue_agents.tasks.record import Run, Step
from retinue_agents.tasks.sandbox.sql import Tables
from retinue_agents.tasks.sandbox.watch import Limits
from retinue_agents.tasks.settings import TaskSettings
from retinue_agents.tasks.store import RunFolder, load_run
from retinue_models.errors import ModelError, one_line
from retinue_models.messages import Message

T = TypeVar("T", bound=BaseModel)

MOST_MODEL_CALLS = 60

_MOST_MATTER_TOKENS = 2000


class Form(BaseModel):
    """What the model fills in. It may add no field, so its answer has a greatest length."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class StoppedError(Exception):
    """The user cancelled."""


class GivingUpError(Exception):
    """No retry and no new plan can help. The message is for the user."""


class Job:
    def __init__(self, context: Context, run: Run, resources: ExitStack) -> None:
        self.context = replace(context, language=run.language)
        self.run = run
        self.folder = RunFolder.of(context, run.id)
        self.settings = TaskSettings.of(context.settings)
        self.access = FileAccess.of(self.context, run)
        self.limits = Limits(self.settings.seconds, self.settings.megabytes, self.check)
        self.say = self.context.say
        self._resources = resources

    @cached_property
    def tables(self) -> Tables:
        tables = Tables(self.folder.path, self.limits, TableReader.of(self.context))
        return self._resources.enter_context(closing(tables))

    def save(self) -> None:
        self.folder.save(self.run)

    def check(self) -> None:
        """Tell how far the run is, and raise if the user has cancelled it."""
        steps = self.run.steps
        try:
            self.context.progress(sum(step.is_over for step in steps), max(len(steps), 1))
        except RefusalError as error:
            raise StoppedError from error
        if self.folder.stop_request.exists():
            raise StoppedError

    def generate(
        self,
        kind: type[T],
        instruction: str,
        matter: str,
        *,
        check: Callable[[T], None] | None = None,
        planning: bool = False,
    ) -> T:
        """`instruction` is cached on disk, so all that is the user's goes in `matter`."""
        self.check()
        if self.run.model_calls >= MOST_MODEL_CALLS:
            raise GivingUpError(self.say("run.too_long", count=MOST_MODEL_CALLS))
        self.run.model_calls += 1
        language = {"en": "English", "zh": "Chinese"}[self.run.language]
        messages = [
            Message("system", instruction, "fixed"),
            Message(
                "user", f"{shortened(matter, _MOST_MATTER_TOKENS)}\n\nThe language: {language}"
            ),
        ]
        try:
            return self.context.model.generate(
                kind, messages, check=check, planning=planning, recall=False
            )
        except (ModelError, RefusalError):
            self.check()
            raise

    def stage(self, number: int, kind: type[T], make: Callable[[], T]) -> T:
        """A recipe's step. One that is done is not made again."""
        step = self.run.steps[number - 1]
        if step.status != "done":
            self.check()
            step.status = "running"
            self.save()
            step.data, step.status = make().model_dump(mode="json"), "done"
            self.save()
        return kind.model_validate(step.data)

    def enrich(
        self,
        number: int,
        kind: type[T],
        instruction: str,
        matter: str,
        check: Callable[[T], None] | None = None,
    ) -> T | None:
        """A recipe's step that needs the model, and that the recipe can do without."""
        step = self.run.steps[number - 1]
        step.by_model = True
        try:
            if step.status == "done" and check:  # in a replay, it may no longer be true
                check(kind.model_validate(step.data))
            if step.status == "done" or (not self.run.replay_of and self.context.model.available):
                ask = partial(self.generate, kind, instruction, matter, check=check)
                return self.stage(number, kind, ask)
            step.output = self.say("step.no_model")
        except (ModelError, ValueError) as error:
            step.output = one_line(error)
        step.status, step.data = "skipped", None
        return None

    def finish(self, markdown: str) -> None:
        self.run.markdown, self.run.status = markdown, "done"
        replace_file(self.folder.result, as_markdown(self.run.document))


@contextmanager
def working_on(context: Context, run_id: str) -> Iterator[Job]:
    """However the work ends, the record says so."""
    load_run(context, run_id)
    folder = RunFolder.of(context, run_id)
    with folder.held() as is_ours, ExitStack() as resources:
        if not is_ours:
            raise RefusalError(context.say("run.busy"))
        run = folder.load()
        if run.is_over:
            raise RefusalError(context.say("run.over"))
        folder.stop_request.unlink(missing_ok=True)
        run.status, run.problem = "running", ""
        folder.save(run)
        try:
            yield Job(context, run, resources)
        except StoppedError:
            run.status = "cancelled"
        except GivingUpError as error:
            run.status, run.problem = "failed", str(error)
        except Exception as error:
            run.status = "failed" if isinstance(error, RefusalError) else "interrupted"
            run.problem = one_line(error)
            raise
        finally:
            for step in run.steps:
                if step.status == "running":
                    step.status = "failed" if run.status == "failed" else "waiting"
            folder.save(run)


def run_recipe(context: Context, run: Run, recipe: Callable[[Job], None]) -> Run:
    with working_on(context, run.id) as job:
        recipe(job)
    if job.run.status != "done":
        raise RefusalError(context.say(f"run.{job.run.status}", cause=job.run.problem))
    return job.run


def recipe_steps(*stages: tuple[str, str, list[int]]) -> list[Step]:
    """Each stage is a name, a title, and the numbers of the stages that it needs."""
    return [
        Step(number=number, tool=name, title=title, after=after)
        for number, (name, title, after) in enumerate(stages, 1)
    ]
