"""For each tool, the function that reads a clause into its arguments."""

from retinue_agents.ledger.reading.accounts_and_rules import (
    read_balance,
    read_balance_query,
    read_forgetting,
    read_learned_query,
    read_rate,
)
from retinue_agents.ledger.reading.asking import read_queries
from retinue_agents.ledger.reading.budgeting import read_budget_removal, read_budgets
from retinue_agents.ledger.reading.editing import read_change, read_deletion
from retinue_agents.ledger.reading.files import read_export, read_import, read_merge
from retinue_agents.ledger.reading.recording import read_records
from retinue_agents.ledger.reading.repeating import (
    read_new_price,
    read_repeat,
    read_repeats_query,
    read_stop,
)

__all__ = [
    "read_balance",
    "read_balance_query",
    "read_budget_removal",
    "read_budgets",
    "read_change",
    "read_deletion",
    "read_export",
    "read_forgetting",
    "read_import",
    "read_learned_query",
    "read_merge",
    "read_new_price",
    "read_queries",
    "read_rate",
    "read_records",
    "read_repeat",
    "read_repeats_query",
    "read_stop",
]
