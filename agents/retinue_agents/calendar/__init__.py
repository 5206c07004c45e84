"""The calendar agent: events, reminders and todos."""
