"""Starting the tray app, once per data folder. Qt is imported only when it can run."""

import os
import sys
from contextlib import closing, suppress

from filelock import FileLock, Timeout

from retinue.desktop.linux import check_desktop, reach_fcitx
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import raise_app

_TRIES = 100
_SECONDS_PER_TRY = 0.1


def launch(home: Home) -> int:
    """Run until the user quits, and return the exit status."""
    lock = FileLock(home.app_lock)
    # Whoever holds the lock is starting, and will answer, or quitting, and will let go.
    for _ in range(_TRIES):
        with suppress(Timeout):
            lock.acquire(timeout=_SECONDS_PER_TRY)
        if lock.is_locked:
            try:
                return _run(home)
            finally:
                lock.release()
        if raise_app(home):
            return 0
    raise RetinueError(f"Retinue is already running on {home.path}, but does not answer.")


def _run(home: Home) -> int:
    if sys.platform == "linux":
        check_desktop()
        reach_fcitx(os.environ)

    from retinue.desktop.application import run
    from retinue.hub import Hub

    with closing(Hub(home, reminders_ring=True)) as hub:
        return run(hub)
