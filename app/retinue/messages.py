"""Requests and replies, as `docs/scripting.md` describes them."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from retinue_agents.kit.tables import new_id

MAX_SENTENCE_LENGTH = 2000

Via = Literal["rule", "classifier", "model", "direct"]
Status = Literal["done", "planned", "confirm", "question", "refused", "failed"]
Client = Literal["desktop", "cli", "background"]


def _iso_moment(value: object) -> datetime:
    """pydantic alone would take "2027" for a Unix time."""
    return datetime.fromisoformat(str(value))


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    text: str | None = Field(default=None, min_length=1, max_length=MAX_SENTENCE_LENGTH)
    tool: str | None = None
    args: dict[str, Any] = {}
    agent: str | None = None
    via: Literal["model"] | None = None
    now: Annotated[datetime, BeforeValidator(_iso_moment)] | None = None
    tz: str | None = None
    """The sender's TZ variable."""
    dry_run: bool = False
    no_model: bool = False
    id: str = Field(default_factory=new_id, min_length=1)
    """A request that wrote something is never carried out again under the same id."""
    client: Client = "desktop"
    conversation: str = "desktop"

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if (self.text is None) == (self.tool is None):
            raise ValueError("a request needs either `text` or `tool`")
        return self


class Step(BaseModel):
    tool: str
    via: Via
    status: Status
    writes: bool
    args: dict[str, Any] = {}
    result: dict[str, Any] | None = None
    reply: str
    choices: list[str] = []
    """For a question: the answers on offer. The next sentence may be one, or its number."""

    @property
    def agent(self) -> str:
        return self.tool.partition(".")[0]


class Reply(BaseModel):
    reply: str
    steps: list[Step]

    @property
    def wrote(self) -> bool:
        return any(step.writes and step.status == "done" for step in self.steps)

    @classmethod
    def merging(cls, steps: list[Step]) -> Self:
        return cls(reply="\n".join(step.reply for step in steps), steps=steps)

    @classmethod
    def failure(cls, cause: str) -> Self:
        step = Step(tool="hub.request", via="direct", status="failed", writes=False, reply=cause)
        return cls.merging([step])
