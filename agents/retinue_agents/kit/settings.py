"""The global area: settings that every agent reads and only the hub writes."""

from datetime import time
from typing import Annotated, ClassVar, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from retinue_agents.language.money import is_currency
from retinue_agents.language.text import Language
from retinue_models.catalogue import DEFAULT_BASE_MODEL


def _known_currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise ValueError(f"{code!r} is not an ISO 4217 currency code")
    return code.upper()


def _wall_time(clock: time) -> time:
    if clock.tzinfo:
        raise ValueError("give it without an offset")
    return clock


Currency = Annotated[str, AfterValidator(_known_currency)]
WallTime = Annotated[time, AfterValidator(_wall_time)]


class Section(BaseModel):
    """A table of the settings file, declared in an agent's `settings.py`. All has a default."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    table: ClassVar[str]

    @classmethod
    def of(cls, settings: "Settings") -> Self:
        found = settings.sections.get(cls.table)
        return found if isinstance(found, cls) else cls()


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    language: Language
    currency: Currency
    zone: ZoneInfo
    month_first: bool
    week_start: int = Field(0, ge=0, le=6, description="0 is Monday")
    morning: WallTime = time(9)
    lead_minutes: int = Field(15, ge=0, le=7 * 24 * 60)
    hotkey: str = "Ctrl+Alt+Space"
    model: str = DEFAULT_BASE_MODEL
    sections: dict[str, Section] = Field({}, exclude=True)
