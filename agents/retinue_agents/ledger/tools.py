"""The ledger's tools."""

from retinue_agents.ledger.browsing import find_transactions, get_transactions
from retinue_agents.ledger.budgets import remove_budget, set_budget
from retinue_agents.ledger.changes import delete_transaction, update_transaction
from retinue_agents.ledger.queries import query_transactions
from retinue_agents.ledger.rates import set_rate
from retinue_agents.ledger.summary import summarize
from retinue_agents.ledger.transactions import record_transaction

__all__ = [
    "delete_transaction",
    "find_transactions",
    "get_transactions",
    "query_transactions",
    "record_transaction",
    "remove_budget",
    "set_budget",
    "set_rate",
    "summarize",
    "update_transaction",
]
