"""The calendar's window."""

from retinue.desktop.windows.calendar.view import CalendarView

__all__ = ["CalendarView"]
