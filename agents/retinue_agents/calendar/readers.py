"""The calendar's readers."""
