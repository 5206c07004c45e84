"""What has been shown to the user. No row holds any of the user's words."""

from datetime import datetime
from typing import Literal

from sqlmodel import Field, SQLModel, String

Reaction = Literal["opened", "dismissed"]


class Shown(SQLModel, table=True):
    """A recent ring, which a clock that is set back must not bring round again."""

    __tablename__ = "hub_shown"

    key: str = Field(primary_key=True)
    mark: str = Field(primary_key=True)
    at: datetime
    named: bool
    """False if it was only counted, in a summary of several."""


class Told(SQLModel, table=True):
    """A finding that passed the gate. Those of one notice share `at`."""

    __tablename__ = "hub_told"

    fact: str = Field(primary_key=True)
    """A hash of the agent, the kind and the fact."""
    kind: str
    at: datetime
    reaction: Reaction | None = Field(default=None, sa_type=String)
