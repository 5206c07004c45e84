"""What is asked for."""

from typing import Literal, Self

from pydantic import Field, model_validator

from retinue_agents.kit import Context, PeriodInput
from retinue_agents.language.text import Language
from retinue_agents.language.time import Period, format_period
from retinue_agents.report.periods import length_of

Topic = Literal["review", "spending", "work"]
Format = Literal["pdf", "html", "md", "txt"]

_YEARS = range(1900, 2200)
_MOST_YEARS = 50


class Order(PeriodInput):
    topic: Topic = Field("review", description="A work report leaves out money and private things")
    language: Language | None = Field(None, description="By default, that of the request")
    format: Format | None = Field(None, description="Also export it in this format")

    @model_validator(mode="after")
    def _within_reach(self) -> Self:
        first, last = self.first.year, self.last.year
        if first not in _YEARS or last not in _YEARS or last - first > _MOST_YEARS:
            limits = f"{_MOST_YEARS} years, between {_YEARS[0]} and {_YEARS[-1]}"
            raise ValueError(f"a report covers at most {limits}")
        return self

    @property
    def period(self) -> Period:
        return Period(self.first, self.last)

    def kind(self, context: Context) -> str:
        """As in "Weekly review"."""
        return kind_of(self.topic, length_of(self.period), context)

    def describe(self, context: Context) -> str:
        parts = [self.kind(context), format_period(self.period, context.today, context.language)]
        if self.language not in (None, context.language):
            parts.append(context.say(f"language.{self.language}"))
        return " · ".join([*parts, self.format.upper()] if self.format else parts)


def kind_of(topic: Topic, length: str, context: Context) -> str:
    key = f"title.{topic}.{length}"
    return context.say(key if key in context.phrases else f"title.{topic}")


def days_of(period: Period) -> dict[str, str]:
    """The period as any agent's tool takes it."""
    return {"from": period.first.isoformat(), "to": period.last.isoformat()}
