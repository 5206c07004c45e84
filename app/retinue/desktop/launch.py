"""Starting the tray app, once per data folder. Qt is imported only when it can run."""

import builtins
import os
import sys
from contextlib import closing, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from retinue.desktop.linux import check_desktop, reach_fcitx, share_one_heap
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.lasting import loading_for_good
from retinue.link.client import raise_app

if TYPE_CHECKING:
    from retinue.hub import Hub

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


def check_system() -> None:
    """Prepare for Qt, or raise an error that says why it cannot start."""
    if sys.platform == "linux":
        check_desktop()
        reach_fcitx(os.environ)
        share_one_heap()


def _run(home: Home) -> int:
    check_system()
    with loading_for_good():
        _import_qt()
        from retinue.desktop.application import run
        from retinue.desktop.theme import qt_application

        qt_application()
        hub = _open_hub(home)
    with closing(hub):
        return run(hub)


def _import_qt() -> None:
    """Without its import hook, which reads and keeps the source of every later module."""
    plain = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain


def _open_hub(home: Home) -> "Hub":
    from retinue.hub import Hub

    while True:
        try:
            return Hub(home, reminders_ring=True)
        except RetinueError as error:
            from retinue.desktop.start_fault import StartFault

            if not StartFault(home, error).exec():
                raise
