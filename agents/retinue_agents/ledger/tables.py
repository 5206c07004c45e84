"""The ledger's tables. Amounts are whole numbers of their currency's minor unit."""

from datetime import date
from typing import Literal

from sqlmodel import Field, String

from retinue_agents.kit import Row

Kind = Literal["expense", "income", "refund", "transfer"]
Claim = Literal["none", "owed", "settled"]
"""Whether someone is to pay an expense back, or has."""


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
    payee: str = ""
    tags: str = ""
    """With a space between them."""
    account: str = ""
    """For a transfer, the one that the money left."""
    to_account: str = ""
    claim: Claim = Field("none", sa_type=String)
    refund_of: str | None = None
    source: str | None = None
    """The fingerprints of the bills' rows that it came from, with a space between them."""


class Budget(Row, table=True):
    """A limit on each month's spending in one currency."""

    __tablename__ = "ledger_budget"

    category: str | None
    """None for all spending."""
    minor: int
    currency: str


class Balance(Row, table=True):
    """What an account held after the transaction `serial` of `day`."""

    __tablename__ = "ledger_balance"

    account: str
    currency: str
    minor: int
    day: date
    serial: int


class Rate(Row, table=True):
    """What one unit of `currency` is worth in `home`."""

    __tablename__ = "ledger_rate"

    currency: str
    home: str
    rate: str


class Repeat(Row, table=True):
    __tablename__ = "ledger_repeat"

    entry: str
    """The columns that each of its transactions gets, as JSON."""
    rrule: str
    start: date
    due: date
    """The first occurrence that has not been posted."""


class Layout(Row, table=True):
    """What the user answered about bills whose columns have this fingerprint."""

    __tablename__ = "ledger_layout"

    answers: str
