"""The tasks window."""

from retinue.desktop.windows.tasks.view import TasksView

__all__ = ["TasksView"]
