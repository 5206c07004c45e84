"""What is saved of a run."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from retinue_agents.documents.charts import Chart
from retinue_agents.documents.markdown import Document
from retinue_agents.kit import Args
from retinue_agents.kit.tables import new_id
from retinue_agents.language.text import Language

RunId = Annotated[str, Field(pattern=r"^[0-9]{8}-[0-9]{6}-[0-9a-f]{6}$")]
Kind = Literal["goal", "table", "trip"]
RunStatus = Literal[
    "planned", "running", "asking", "confirming", "interrupted", "cancelled", "done", "failed"
]
StepStatus = Literal["waiting", "running", "asking", "confirming", "done", "failed", "skipped"]


class Data(BaseModel):
    """Its schema is built on first use, so that the hub starts quickly."""

    model_config = ConfigDict(defer_build=True)


class Proposal(Data):
    """A write that waits for a yes."""

    id: str = Field(default_factory=new_id)
    tool: str
    args: Args
    preview: str


class Turn(Data):
    """One round of thinking, acting and observing."""

    thought: str = ""
    args: Args | None = None
    """None when no tool was called."""
    question: str = ""
    proposal: Proposal | None = None
    observation: str = ""
    failed: bool = False
    """It ended an attempt."""


class Step(Data):
    number: int
    title: str
    tool: str
    input: str = ""
    """Given by the planner where it is known beforehand, so that the step needs no model."""
    after: list[int] = []
    done_when: str = ""
    plan: int = 1
    status: StepStatus = "waiting"
    turns: list[Turn] = []
    output: str = ""
    data: Any = None
    """A recipe's typed result."""
    by_model: bool = False
    charts: list[str] = []

    @property
    def failures(self) -> int:
        return sum(turn.failed for turn in self.turns)

    @property
    def is_over(self) -> bool:
        return self.status in ("done", "skipped")


class Run(Data):
    id: RunId
    kind: Kind
    goal: str
    language: Language
    started: datetime
    args: Args = {}
    """A recipe's."""
    files: list[Path] = []
    """The files and folders that the user gave it."""
    tables: list[Path] = []
    """Those that its code has loaded besides."""
    parts_unread: dict[str, set[int]] = {}
    """Of each long file that a step began to read."""
    status: RunStatus = "planned"
    steps: list[Step] = []
    plans: int = 0
    model_calls: int = 0
    markdown: str = ""
    """The result."""
    charts: dict[str, Chart] = {}
    problem: str = ""
    """Why it failed, or what the reviewer still objects to."""
    replay_of: RunId | None = None

    @property
    def paused_at(self) -> Step | None:
        return next((s for s in self.steps if s.status in ("asking", "confirming")), None)

    @property
    def is_over(self) -> bool:
        return self.status in ("done", "failed")

    @property
    def document(self) -> Document:
        return Document(self.markdown, self.language, self.charts)
