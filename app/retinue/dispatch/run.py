"""Carrying out a plan.

All of a sentence's writes share one transaction with its undo record and its trace. Tools that
only read may be slow, so they run before or after it, and never hold the write lock.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from time import perf_counter

from sqlmodel import Session

from retinue.dispatch.conversation import Conversation
from retinue.dispatch.failures import explain
from retinue.dispatch.follow_ups import following
from retinue.dispatch.intent import Intent
from retinue.dispatch.scope import Scope
from retinue.errors import RetinueError
from retinue.messages import Reply, Request
from retinue.storage.database import Database
from retinue.storage.trace import find_request, save_request
from retinue.storage.undo import has_changes
from retinue_agents.kit import QuestionError, ToolInput, ToolResult


class OvertakenError(Exception):
    """Another request has answered the open question meanwhile, so this one must be read anew."""


def earlier_reply(db: Session, request: Request) -> Reply | None:
    """What was answered when a request with this id wrote something."""
    known = find_request(db, request.id)
    if known is None or known.reply is None:
        return None
    reply = Reply.model_validate(known.reply)
    if request.text not in (None, known.text) or request.tool not in (None, reply.steps[0].tool):
        raise RetinueError(f"The id {request.id!r} belongs to another request.")
    return reply


@dataclass(frozen=True)
class Plan:
    scope: Scope
    intents: list[Intent]
    provisional: bool = False
    """It was read without the embedding model, which might change it. It is never committed."""

    @property
    def reply(self) -> Reply:
        return Reply.merging([intent.as_step() for intent in self.intents])


class _Job:
    """One intent on its way to being done."""

    def __init__(self, intent: Intent, scope: Scope) -> None:
        self.intent = intent
        self.step = intent.as_step()
        self.agent, self.tool = scope.roster.target(intent.tool)
        self.loaded: ToolInput | None = None
        self.result: ToolResult | None = None

    @property
    def is_due(self) -> bool:
        return self.step.status == "planned"

    def stop(self, error: Exception) -> None:
        if isinstance(error, QuestionError):
            self.intent = self.intent.asking(error.question)
            self.step = self.intent.as_step()
        else:
            self.step.status, self.step.reply = explain(error)


class Run:
    def __init__(self, plan: Plan, database: Database, clock: Callable[[], datetime]) -> None:
        self._scope = plan.scope
        self._database = database
        self._clock = clock
        self._jobs = [_Job(intent, plan.scope) for intent in plan.intents]

    def execute(self) -> Reply:
        request = self._scope.request
        self._read(list(takewhile(lambda job: not job.tool.writes, self._due())))
        for job in self._due():
            if job.tool.writes and job.tool.is_slow:
                self._load(job)
        writes = [job for job in self._due() if job.tool.writes]
        with self._database.writing(request.id) as db:
            if earlier := earlier_reply(db, request):  # a retry that raced with the first attempt
                return earlier
            if writes and self._scope.conversation.open:
                self._check_still_open(db)
            for job in writes:
                self._run(job, db)
            self._record(db, undoable=bool(writes) and has_changes(db, request.id))
        for job in writes:
            self._settle(job)
        if later_reads := self._due():
            self._read(later_reads)
            with self._database.writing() as db:
                self._record(db)
        return self._reply()

    def _due(self) -> list[_Job]:
        return [job for job in self._jobs if job.is_due]

    def _reply(self) -> Reply:
        return Reply.merging([job.step for job in self._jobs])

    def _check_still_open(self, db: Session) -> None:
        scope = self._scope
        stored = Conversation.load(db, scope.request.conversation, scope.now)
        if stored.open != scope.conversation.open:
            raise OvertakenError

    def _read(self, jobs: list[_Job]) -> None:
        for job in jobs:
            with self._database.reading() as db:
                self._run(job, db)

    def _load(self, job: _Job) -> None:
        """Do a writing tool's slow work, before the write lock is taken."""
        try:
            with self._database.reading() as db:
                context = self._scope.context(job.agent, db, writing=True)
                job.loaded = job.tool.loaded(job.intent.args, context)
        except Exception as error:  # noqa: BLE001
            job.stop(error)

    def _settle(self, job: _Job) -> None:
        if job.result is None or type(job.result).settle is ToolResult.settle:
            return
        try:
            with self._database.reading() as db:
                job.result.settle(self._scope.context(job.agent, db))
        except Exception as error:  # noqa: BLE001
            explain(error)  # which logs it. The write is committed, so its step stays done.

    def _run(self, job: _Job, db: Session) -> None:
        scope, intent, tool = self._scope, job.intent, job.tool
        context = scope.context(job.agent, db, writing=tool.writes)
        started = perf_counter()
        try:
            with db.begin_nested():
                result = tool.run(context, job.loaded or tool.loaded(intent.args, context))
                db.flush()
                receipt, content = result.describe(context), result.as_json()
                follow_up = result.follow_up(context)
                next_intents = following(scope, db, intent, follow_up) if follow_up else []
        except Exception as error:  # noqa: BLE001
            job.stop(error)
        else:
            job.result = result
            job.step.status, job.step.result = "done", content
            job.step.reply = " ".join(filter(None, (receipt, intent.remark)))
            self._jobs += [_Job(added, scope) for added in next_intents]
        step, took = job.step, round((perf_counter() - started) * 1000, 1)
        outcome = {"status": step.status, "result": step.result, "took": took}
        scope.trace.note("tool", tool=step.tool, args=step.args, **outcome)

    def _record(self, db: Session, *, undoable: bool = False) -> None:
        """A second call renews the trace and the reply, and leaves the rest."""
        scope, request, reply = self._scope, self._scope.request, self._reply()
        row = {
            "id": request.id,
            "client": request.client,
            "at": scope.now,
            "text": request.text or self._jobs[0].intent.line,  # a direct call, in words
            "trace": [*scope.trace.events, scope.trace.event("reply", text=reply.reply)],
            "reply": reply.model_dump(mode="json") if reply.wrote else None,
            "undoable": undoable,
        }
        save_request(db, row)
        outcomes = [(job.intent, job.step) for job in self._jobs]
        conversation = scope.conversation.after(request.id, outcomes)
        conversation.save(db, request.conversation, scope.now, self._clock())
