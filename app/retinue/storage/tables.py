"""The hub's tables. Those named `hub_*` are bookkeeping, which undo leaves alone."""

from datetime import datetime
from typing import Any

from sqlmodel import JSON, Field, SQLModel

from retinue_agents.kit import Row


class RequestRow(SQLModel, table=True):
    __tablename__ = "hub_request"

    seq: int | None = Field(default=None, primary_key=True)
    id: str
    client: str
    at: datetime
    text: str
    trace: list[dict[str, Any]] = Field(sa_type=JSON)
    reply: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """Kept when the request wrote something, to answer a retry with."""
    undoable: bool = False


class RowChange(SQLModel, table=True):
    __tablename__ = "hub_row_change"

    seq: int | None = Field(default=None, primary_key=True)
    request_id: str
    table_name: str
    row_id: str
    before: str | None
    """The row as a JSON object, or None where there was no row."""
    after: str | None


class FileChange(SQLModel, table=True):
    __tablename__ = "hub_file_change"

    seq: int | None = Field(default=None, primary_key=True)
    request_id: str | None
    """None for a change made by undo, which is not undone in its turn."""
    path: str
    """Relative to the data folder, which may be moved. Absolute for a file outside it."""
    before: bytes | None
    after: bytes | None
    before_ns: int | None = None
    after_ns: int | None = None
    """The time of last change to give the file. None is the time at which it is written."""
    applied: bool = False


class ConversationRow(SQLModel, table=True):
    __tablename__ = "hub_conversation"

    id: str = Field(primary_key=True)
    spoken_at: datetime
    """By the request's clock, which a script may set."""
    touched_at: datetime
    state: dict[str, Any] = Field(sa_type=JSON)


class Preference(Row, table=True):
    __tablename__ = "memory_preference"

    area: str
    key: str
    text: str
