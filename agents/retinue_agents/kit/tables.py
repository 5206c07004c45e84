"""The base of every agent's tables."""

import secrets

from sqlmodel import Field, SQLModel


def new_id() -> str:
    return secrets.token_hex(8)


class Row(SQLModel):
    """A table named `<agent>_<thing>`, whose changes the hub journals for undo.

    Undo restores rows one by one, so foreign keys must be DEFERRABLE INITIALLY DEFERRED.
    """

    id: str = Field(default_factory=new_id, primary_key=True)
