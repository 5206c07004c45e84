"""The calendar's tools."""

from retinue_agents.calendar.changing import delete_event, update_event
from retinue_agents.calendar.creating import create_event
from retinue_agents.calendar.exporting import export_file, keep_exported
from retinue_agents.calendar.importing import (
    import_file,
    link_calendar,
    list_links,
    refresh_link,
    unlink_calendar,
)
from retinue_agents.calendar.reviewing import review_period
from retinue_agents.calendar.todos import list_todos
from retinue_agents.calendar.viewing import find_free_time, list_events

__all__ = [
    "create_event",
    "delete_event",
    "export_file",
    "find_free_time",
    "import_file",
    "keep_exported",
    "link_calendar",
    "list_events",
    "list_links",
    "list_todos",
    "refresh_link",
    "review_period",
    "unlink_calendar",
    "update_event",
]
