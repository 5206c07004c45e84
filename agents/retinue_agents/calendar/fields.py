"""The validated fields that the tools share."""

from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from retinue_agents.calendar.moments import in_known_years
from retinue_agents.calendar.repeats import checked

LONGEST_LEAD = 366 * 24 * 60
LONGEST_TITLE = 2000


def _in_full(path: Path) -> Path:
    if not path.expanduser().is_absolute():
        raise ValueError("give the full path")
    return path.expanduser()


Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TITLE)
]
RepeatRule = Annotated[str, AfterValidator(checked)]
LeadMinutes = Annotated[int, Field(ge=0, le=LONGEST_LEAD)]
Day = Annotated[date, AfterValidator(in_known_years)]
FullPath = Annotated[Path, AfterValidator(_in_full)]
