"""What has been said lately. It is stored, so that consecutive commands share it."""

from datetime import datetime, timedelta
from typing import Self

from pydantic import BaseModel
from sqlalchemy import Text, bindparam, type_coerce
from sqlmodel import Session, col, delete, insert, select

from retinue.dispatch.intent import Intent
from retinue.messages import Step
from retinue.storage.tables import ConversationRow
from retinue.storage.trace import abridged
from retinue_agents.kit.ports.memory import Turn

IDLE_LIMIT = timedelta(minutes=10)
_REMEMBERED_STEPS = 20

# Every request runs these, so they are built once, and pydantic alone reads and writes the JSON.
_LOAD = select(ConversationRow.spoken_at, type_coerce(col(ConversationRow.state), Text)).where(
    ConversationRow.id == bindparam("name")
)
_SAVE = (
    insert(ConversationRow).values(state=bindparam("json", type_=Text)).prefix_with("OR REPLACE")
)
_END = delete(ConversationRow).where(col(ConversationRow.touched_at) < bindparam("before"))


class Remembered(BaseModel):
    request_id: str
    text: str
    step: Step


class Conversation(BaseModel):
    steps: list[Remembered] = []
    open: list[Intent] = []
    """Questions and proposals that the next sentence may answer."""

    @classmethod
    def load(cls, db: Session, name: str, now: datetime) -> Self:
        for spoken_at, state in db.connection().execute(_LOAD, {"name": name}).all():
            if abs(now - spoken_at) <= IDLE_LIMIT:
                return cls.model_validate_json(state)
        return cls()

    def save(self, db: Session, name: str, now: datetime, wall_clock: datetime) -> None:
        end_idle_conversations(db, wall_clock)
        times = {"spoken_at": now, "touched_at": wall_clock}
        db.connection().execute(_SAVE, {"id": name, "json": self.model_dump_json(), **times})

    def after(self, request_id: str, outcomes: list[tuple[Intent, Step]]) -> "Conversation":
        done = [
            Remembered(
                request_id=request_id,
                text=intent.clause,
                step=step.model_copy(update={"result": abridged(step.result)}),
            )
            for intent, step in outcomes
            if step.status == "done"
        ]
        said = [intent for intent, _ in outcomes if intent.clause or intent.question]
        # Only a sentence lets a question lapse. A script's call or a click in a window does not.
        still_open = [intent for intent in said if intent.is_open] if said else self.open
        return Conversation(steps=(self.steps + done)[-_REMEMBERED_STEPS:], open=still_open)

    def turns_of(self, agent: str) -> list[Turn]:
        last_writer = next((r.request_id for r in reversed(self.steps) if r.step.writes), None)
        last_said = next((r.request_id for r in reversed(self.steps) if r.text), None)
        return [
            Turn(
                text=r.text,
                tool=r.step.tool.partition(".")[2],
                args=r.step.args,
                result=r.step.result or {},
                reply=r.step.reply,
                latest=r.step.writes and r.request_id == last_writer,
                just_said=r.request_id == last_said,
            )
            for r in self.steps
            if r.step.agent == agent
        ]


def end_idle_conversations(db: Session, wall_clock: datetime) -> None:
    db.connection().execute(_END, {"before": wall_clock - IDLE_LIMIT})
