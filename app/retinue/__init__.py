"""The hub: dispatcher, storage, memory, reminders, command line and desktop."""
