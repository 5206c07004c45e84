"""The calendar's readers."""

from retinue_agents.calendar.reading.changes import read_change
from retinue_agents.calendar.reading.deletions import read_deletion
from retinue_agents.calendar.reading.entries import read_entry
from retinue_agents.calendar.reading.files import (
    read_export,
    read_import,
    read_keeping,
    read_link,
    read_links,
    read_unlink,
)
from retinue_agents.calendar.reading.queries import read_query, read_search

__all__ = [
    "read_change",
    "read_deletion",
    "read_entry",
    "read_export",
    "read_import",
    "read_keeping",
    "read_link",
    "read_links",
    "read_query",
    "read_search",
    "read_unlink",
]
