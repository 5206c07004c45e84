"""Carrying out a plan.

All of a sentence's writes share one transaction with its undo record and its trace. Tools that
only read may be slow, so they run before or after it, and never hold the write lock.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from time import perf_counter

from sqlmodel import Session, col, insert, update

from retinue.dispatch.failures import explain
from retinue.dispatch.intent import Intent
from retinue.dispatch.scope import Scope
from retinue.messages import Reply
from retinue.storage.database import Database
from retinue.storage.tables import RequestRow
from retinue.storage.trace import find_request
from retinue.storage.undo import has_changes


@dataclass(frozen=True)
class Plan:
    scope: Scope
    intents: list[Intent]

    @property
    def reply(self) -> Reply:
        return Reply.merging([intent.as_step() for intent in self.intents])


class Run:
    def __init__(self, plan: Plan, database: Database, clock: Callable[[], datetime]) -> None:
        self._scope = plan.scope
        self._intents = plan.intents
        self._database = database
        self._clock = clock
        self._steps = [intent.as_step() for intent in plan.intents]

    def execute(self) -> Reply:
        planned = [n for n, intent in enumerate(self._intents) if intent.status == "planned"]
        writes = [n for n in planned if self._intents[n].writes]
        earlier_reads = [n for n in planned if not writes or n < writes[0]]
        later_reads = [n for n in planned if n not in writes and n not in earlier_reads]
        request_id = self._scope.request.id

        self._read(earlier_reads)
        with self._database.writing(request_id) as db:
            known = find_request(db, request_id)
            if known and known.reply:  # a retry that raced with the first attempt
                return Reply.model_validate(known.reply)
            for position in writes:
                self._run(position, db)
            self._record(db, undoable=bool(writes) and has_changes(db, request_id), new=not known)
        if later_reads:
            self._read(later_reads)
            with self._database.writing() as db:
                self._record(db, undoable=None, new=False)
        return Reply.merging(self._steps)

    def _read(self, positions: list[int]) -> None:
        for position in positions:
            with self._database.reading() as db:
                self._run(position, db)

    def _run(self, position: int, db: Session) -> None:
        intent, step = self._intents[position], self._steps[position]
        agent, tool = self._scope.roster.target(intent.tool)
        context = self._scope.context(agent, db)
        started = perf_counter()
        try:
            with db.begin_nested():
                result = tool.run(context, tool.input_type.from_args(intent.args, context))
                db.flush()
                receipt, content = result.describe(context), result.as_json()
        except Exception as error:  # noqa: BLE001
            step.status, step.reply = explain(error)
        else:
            step.status, step.result = "done", content
            step.reply = " ".join(filter(None, (receipt, intent.remark)))
        took = round((perf_counter() - started) * 1000, 1)
        self._scope.trace.note(
            "tool",
            tool=step.tool,
            args=step.args,
            status=step.status,
            result=step.result,
            took=took,
        )

    def _record(self, db: Session, *, undoable: bool | None, new: bool) -> None:
        scope, request = self._scope, self._scope.request
        reply = Reply.merging(self._steps)
        wrote = any(step.writes and step.status == "done" for step in self._steps)
        values = {
            "trace": [*scope.trace.events, scope.trace.event("reply", text=reply.reply)],
            "reply": reply.model_dump(mode="json") if wrote else None,
        } | ({} if undoable is None else {"undoable": undoable})
        if new:
            text = request.text or self._intents[0].line  # a direct call, in words
            about = {"id": request.id, "client": request.client, "at": scope.now, "text": text}
            db.exec(insert(RequestRow), params=about | values)
        else:
            db.exec(update(RequestRow).where(col(RequestRow.id) == request.id).values(values))
        outcomes = list(zip(self._intents, self._steps, strict=True))
        conversation = scope.conversation.after(request.id, outcomes)
        conversation.save(db, request.conversation, scope.now, self._clock())
