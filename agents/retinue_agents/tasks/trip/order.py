"""What is asked of a trip."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from retinue_agents.kit import Args, Context, Day, ToolInput
from retinue_agents.kit.settings import Currency
from retinue_agents.language.money import decimals, format_money
from retinue_agents.language.time import format_day

MOST_DAYS = 90
MOST_PEOPLE = 200

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


def _listed(value: object) -> object:
    if isinstance(value, str):
        return [part for part in value.replace("，", ",").split(",") if part.strip()]
    return value or []


class TripOrder(ToolInput):
    destination: Name
    days: int = Field(ge=1, le=MOST_DAYS)
    budget: Decimal = Field(gt=0, le=10**12, description="For everyone, and all the days")
    currency: Currency
    people: int = Field(ge=1, le=MOST_PEOPLE)
    interests: Annotated[list[Name], BeforeValidator(_listed)] = Field([], max_length=12)
    start: Day | None = Field(None, le=date(9000, 1, 1))

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"currency": context.settings.currency, "people": 1}

    @model_validator(mode="after")
    def _in_whole_coins(self) -> Self:
        rounded = round(self.budget, decimals(self.currency))
        if rounded != self.budget:
            raise ValueError(f"the budget has more decimals than {self.currency} has")
        self.budget = rounded
        return self

    def day(self, number: int) -> date | None:
        return self.start + timedelta(number - 1) if self.start else None

    def title(self, context: Context) -> str:
        return context.say("trip.title", destination=self.destination, count=self.days)

    def particulars(self, context: Context) -> str:
        parts = [context.say("trip.people", count=self.people)]
        parts += [format_money(self.budget, self.currency, context.language)]
        return " · ".join([*parts, *self.interests])

    def describe(self, context: Context) -> str:
        start = [format_day(self.start, context.today, context.language)] if self.start else []
        return " · ".join([self.title(context), *start, self.particulars(context)])
