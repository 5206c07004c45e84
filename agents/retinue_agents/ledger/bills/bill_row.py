"""A bill's row, on its way into the ledger."""

from dataclasses import dataclass
from datetime import date

from retinue_agents.ledger.tables import Claim, Kind


@dataclass(slots=True)
class BillRow:
    """The fields up to `source` are columns of the ledger's table."""

    id: str
    kind: Kind
    minor: int
    currency: str
    day: date
    category: str
    """At first the bill's own, if it has any."""
    note: str
    payee: str
    tags: str
    account: str
    to_account: str
    claim: Claim
    refund_of: str | None
    source: str | None
    line: int
    order: str
    skipped: str | None
    """The reason, as the end of a phrase's key."""
    is_own: bool
    is_incoming: bool
