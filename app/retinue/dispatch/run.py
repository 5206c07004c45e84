"""Carrying out a plan.

All of a sentence's writes share one transaction with its undo record and its trace. Tools that
only read may be slow, so they run before or after it, and never hold the write lock.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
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


class Run:
    def __init__(self, plan: Plan, database: Database, clock: Callable[[], datetime]) -> None:
        self._scope = plan.scope
        self._intents = list(plan.intents)
        self._database = database
        self._clock = clock
        self._steps = [intent.as_step() for intent in plan.intents]
        self._loaded: dict[int, ToolInput] = {}
        self._results: dict[int, ToolResult] = {}
        self._follow_ups: list[int] = []

    def execute(self) -> Reply:
        planned = [n for n, intent in enumerate(self._intents) if intent.status == "planned"]
        writes = [n for n in planned if self._intents[n].writes]
        earlier_reads = [n for n in planned if not writes or n < writes[0]]
        later_reads = [n for n in planned if n not in writes and n not in earlier_reads]
        request = self._scope.request

        self._read(earlier_reads)
        writes = [position for position in writes if self._load(position)]
        with self._database.writing(request.id) as db:
            if earlier := earlier_reply(db, request):  # a retry that raced with the first attempt
                return earlier
            if writes and self._scope.conversation.open:
                self._check_still_open(db)
            for position in writes:
                self._run(position, db)
            self._record(db, undoable=bool(writes) and has_changes(db, request.id))
        for position in writes:
            self._settle(position)
        later_reads += self._follow_ups
        if later_reads:
            self._read(later_reads)
            with self._database.writing() as db:
                self._record(db)
        return Reply.merging(self._steps)

    def _check_still_open(self, db: Session) -> None:
        scope = self._scope
        if (
            Conversation.load(db, scope.request.conversation, scope.now).open
            != scope.conversation.open
        ):
            raise OvertakenError

    def _read(self, positions: list[int]) -> None:
        for position in positions:
            with self._database.reading() as db:
                self._run(position, db)

    def _load(self, position: int) -> bool:
        """Do a writing tool's slow work. False if its step ends there."""
        intent = self._intents[position]
        agent, tool = self._scope.roster.target(intent.tool)
        if not tool.is_slow:
            return True
        try:
            with self._database.reading() as db:
                context = self._scope.context(agent, db, writing=True)
                self._loaded[position] = tool.loaded(intent.args, context)
        except Exception as error:  # noqa: BLE001
            self._stop(position, error)
        return position in self._loaded

    def _settle(self, position: int) -> None:
        result = self._results.get(position)
        if result is None or type(result).settle is ToolResult.settle:
            return
        agent = self._scope.roster.target(self._intents[position].tool).agent
        try:
            with self._database.reading() as db:
                result.settle(self._scope.context(agent, db))
        except Exception as error:  # noqa: BLE001
            explain(error)  # which logs it. The write is committed, so its step stays done.

    def _stop(self, position: int, error: Exception) -> None:
        if isinstance(error, QuestionError):
            self._intents[position] = self._intents[position].asking(error.question)
            self._steps[position] = self._intents[position].as_step()
        else:
            self._steps[position].status, self._steps[position].reply = explain(error)

    def _run(self, position: int, db: Session) -> None:
        intent, step = self._intents[position], self._steps[position]
        agent, tool = self._scope.roster.target(intent.tool)
        context = self._scope.context(agent, db, writing=tool.writes)
        started = perf_counter()
        try:
            with db.begin_nested():
                tool_input = self._loaded.get(position) or tool.loaded(intent.args, context)
                result = tool.run(context, tool_input)
                db.flush()
                receipt, content = result.describe(context), result.as_json()
                follow_up = result.follow_up(context)
        except Exception as error:  # noqa: BLE001
            self._stop(position, error)
        else:
            step.status, step.result = "done", content
            self._results[position] = result
            step.reply = " ".join(filter(None, (receipt, intent.remark)))
            for added in following(self._scope, db, intent, follow_up) if follow_up else ():
                if added.status == "planned":
                    self._follow_ups.append(len(self._intents))
                self._intents.append(added)
                self._steps.append(added.as_step())
        took = round((perf_counter() - started) * 1000, 1)
        self._scope.trace.note(
            "tool",
            tool=step.tool,
            args=step.args,
            status=self._steps[position].status,
            result=step.result,
            took=took,
        )

    def _record(self, db: Session, *, undoable: bool = False) -> None:
        """A second call renews the trace and the reply, and leaves the rest."""
        scope, request = self._scope, self._scope.request
        reply = Reply.merging(self._steps)
        wrote = any(step.writes and step.status == "done" for step in self._steps)
        row = {
            "id": request.id,
            "client": request.client,
            "at": scope.now,
            "text": request.text or self._intents[0].line,  # a direct call, in words
            "trace": [*scope.trace.events, scope.trace.event("reply", text=reply.reply)],
            "reply": reply.model_dump(mode="json") if wrote else None,
            "undoable": undoable,
        }
        save_request(db, row)
        outcomes = list(zip(self._intents, self._steps, strict=True))
        conversation = scope.conversation.after(request.id, outcomes)
        conversation.save(db, request.conversation, scope.now, self._clock())
