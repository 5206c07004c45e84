"""The validated fields that the tools share."""

from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from retinue_agents.calendar.moments import in_known_years
from retinue_agents.calendar.repeats import checked

LONGEST_LEAD = 366 * 24 * 60

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
RepeatRule = Annotated[str, StringConstraints(max_length=500), AfterValidator(checked)]
LeadMinutes = Annotated[int, Field(ge=0, le=LONGEST_LEAD)]
Day = Annotated[date, AfterValidator(in_known_years)]
