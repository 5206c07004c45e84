"""Limits on a sandbox's processes. They are watched from outside, since their own are soft."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process

MOST_OUTPUT = 20_000

_POLL_SECONDS = 0.03
_MOST_PROCESSES = 64


class CodeError(Exception):
    """The code failed. The message is for the model, which may mend it."""


class LimitError(Exception):
    """Its argument is the key of a phrase."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: int
    check: Callable[[], None]
    """Raises once the user has cancelled."""


@contextmanager
def watched(pid: int, limits: Limits) -> Iterator[None]:
    """Kill the process and its children at a limit, and raise that instead of what follows."""
    import psutil

    process, over = psutil.Process(pid), threading.Event()
    deadline = time.monotonic() + limits.seconds
    causes: list[Exception] = []

    def watch() -> None:
        while not over.wait(_POLL_SECONDS):
            family = [process]
            try:
                with suppress(psutil.Error):
                    family += process.children(recursive=True)
                _check(family, limits, deadline)
            except Exception as cause:  # noqa: BLE001 - raised on the caller's thread
                causes.append(cause)
                for member in family:
                    with suppress(psutil.Error):
                        member.kill()
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
        if causes:
            raise causes[0]


def _check(family: list["Process"], limits: Limits, deadline: float) -> None:
    import psutil

    limits.check()
    if time.monotonic() > deadline:
        raise LimitError("limit.time")
    used = 0
    for member in family:
        with suppress(psutil.Error):
            used += member.memory_info().rss
    if used > limits.megabytes * 2**20 or len(family) > _MOST_PROCESSES:
        raise LimitError("limit.memory")
