"""The notes window."""

from retinue.desktop.windows.notes.view import NotesView

__all__ = ["NotesView"]
