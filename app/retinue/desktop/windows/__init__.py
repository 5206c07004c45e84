"""A window per agent: its data, with its own input line beneath."""
