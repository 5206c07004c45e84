"""The `[reports]` table of the settings file."""

from datetime import time
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from retinue_agents.kit import Section
from retinue_agents.report.orders import Topic

_FRIDAY = 5


class Schedule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    topic: Topic = "review"
    every: Literal["day", "week", "month"] = "week"
    day: int = Field(
        default=_FRIDAY, ge=1, le=31, description="Of the month, or of the week: 1 is Monday"
    )
    at: time = time(16)

    @model_validator(mode="after")
    def _comes_round(self) -> Self:
        if self.every == "week" and self.day > 7:
            raise ValueError("a week's days are 1 (Monday) to 7")
        if self.at.tzinfo:
            raise ValueError("give the time without an offset")
        return self

    @property
    def key(self) -> str:
        """There is one schedule for each kind of report."""
        return f"{self.topic} {self.every}"


class ReportSettings(Section):
    table = "reports"

    scheduled: tuple[Schedule, ...] = ()
