"""The calendar's tools."""

from retinue_agents.calendar.changing import delete_event, update_event
from retinue_agents.calendar.creating import create_event
from retinue_agents.calendar.reviewing import review_period
from retinue_agents.calendar.viewing import find_free_time, list_events

__all__ = [
    "create_event",
    "delete_event",
    "find_free_time",
    "list_events",
    "review_period",
    "update_event",
]
