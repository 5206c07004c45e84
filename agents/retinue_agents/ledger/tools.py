"""The ledger's tools."""

from retinue_agents.ledger.accounts import list_accounts, set_balance
from retinue_agents.ledger.bills.exporting import export_file
from retinue_agents.ledger.bills.importing import import_file, merge_matches, preview_import
from retinue_agents.ledger.browsing import find_transactions, get_transactions
from retinue_agents.ledger.budgets import remove_budget, set_budget
from retinue_agents.ledger.changes import delete_transaction, update_transaction
from retinue_agents.ledger.learning import forget_learned, list_learned
from retinue_agents.ledger.queries import query_transactions
from retinue_agents.ledger.rates import set_rate
from retinue_agents.ledger.repeats import (
    add_repeat,
    change_repeat,
    list_repeats,
    post_repeats,
    stop_repeat,
)
from retinue_agents.ledger.summary import summarize
from retinue_agents.ledger.transactions import record_transaction

__all__ = [
    "add_repeat",
    "change_repeat",
    "delete_transaction",
    "export_file",
    "find_transactions",
    "forget_learned",
    "get_transactions",
    "import_file",
    "list_accounts",
    "list_learned",
    "list_repeats",
    "merge_matches",
    "post_repeats",
    "preview_import",
    "query_transactions",
    "record_transaction",
    "remove_budget",
    "set_balance",
    "set_budget",
    "set_rate",
    "stop_repeat",
    "summarize",
    "update_transaction",
]
