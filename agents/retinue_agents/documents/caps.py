"""Caps for a worker that parses files. They end the process, and so cost that one file."""

import signal
import sys
from contextlib import suppress

_MOST_MEMORY = 1500 * 2**20
_MOST_SECONDS = 120


def cap_this_process() -> None:
    """The processor time counts from now. Windows has neither cap."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # there is a lower cap already
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
