"""The calendar's readers."""

from retinue_agents.calendar.reading.changes import read_change
from retinue_agents.calendar.reading.deletions import read_deletion
from retinue_agents.calendar.reading.entries import read_entry
from retinue_agents.calendar.reading.queries import read_query, read_search

__all__ = ["read_change", "read_deletion", "read_entry", "read_query", "read_search"]
