"""The ledger's tools."""

from retinue_agents.ledger.budgets import set_budget
from retinue_agents.ledger.queries import query_transactions
from retinue_agents.ledger.transactions import (
    delete_transaction,
    record_transaction,
    update_transaction,
)

__all__ = [
    "delete_transaction",
    "query_transactions",
    "record_transaction",
    "set_budget",
    "update_transaction",
]
