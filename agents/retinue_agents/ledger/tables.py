"""The ledger's tables. Amounts are whole numbers of their currency's minor unit."""

from datetime import date
from typing import Literal

from sqlmodel import Field, String

from retinue_agents.kit import Row

Kind = Literal["expense", "income", "refund", "transfer"]


class Transaction(Row, table=True):
    __tablename__ = "ledger_transaction"

    serial: int
    """The order of recording. Unlike SQLite's rowid, it survives a deletion and its undo."""
    kind: Kind = Field(sa_type=String)
    minor: int
    currency: str
    day: date
    category: str
    note: str


class Budget(Row, table=True):
    """A limit on each month's spending in one currency."""

    __tablename__ = "ledger_budget"

    category: str | None
    """None for all spending."""
    minor: int
    currency: str
