"""The hub's own error."""


class RetinueError(Exception):
    """Its message is one line, and is shown to the user as it is."""
