"""Following a request while it runs, and stopping it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Observer:
    on_text: Callable[[str], None] | None = None
    """Gets the base model's words as they come."""
    on_progress: Callable[[int, int], None] | None = None
    """Gets how much of long work is done, of how much."""
    cancel: threading.Event | None = None


NOBODY = Observer()
