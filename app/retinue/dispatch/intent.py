"""What a clause was understood to ask for, before anything is done."""

from pydantic import BaseModel

from retinue.messages import Status, Step, Via
from retinue_agents.kit import Args, Question


class Intent(BaseModel):
    tool: str
    writes: bool
    via: Via
    clause: str
    status: Status
    line: str
    """What the user is told: the preview, the question or the refusal."""
    args: Args = {}
    """As they were read. Defaults are filled in when they are validated."""
    shown_args: Args = {}
    remark: str = ""
    question: Question | None = None
    for_model: bool = False
    """Nothing took the clause, so a preview of it must not stand in for the base model."""

    @property
    def is_open(self) -> bool:
        return self.status in ("question", "confirm")

    def asking(self, question: Question) -> "Intent":
        asked = {"status": "question", "question": question, "line": question.with_choices}
        return self.model_copy(update=asked)

    def as_step(self) -> Step:
        return Step(
            tool=self.tool,
            via=self.via,
            status=self.status,
            writes=self.writes,
            args=self.shown_args,
            reply=self.line,
            choices=[choice.label for choice in self.question.choices] if self.question else [],
        )
