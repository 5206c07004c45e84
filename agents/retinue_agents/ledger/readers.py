"""For each tool, the function that reads a clause into its arguments."""

from retinue_agents.ledger.reading.asking import read_queries
from retinue_agents.ledger.reading.budgeting import read_budgets
from retinue_agents.ledger.reading.editing import read_change, read_deletion
from retinue_agents.ledger.reading.recording import read_records

__all__ = ["read_budgets", "read_change", "read_deletion", "read_queries", "read_records"]
