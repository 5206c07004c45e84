"""A lock between processes that its holder keeps until another asks for it."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_PATIENCE_SECONDS = 15
_POLL_SECONDS = 0.1


class Lease:
    """For something that is slow to open. `on_release` must close it.

    Whoever wants the lease waits for it holding a second lock, the bell, which the holder watches.
    """

    def __init__(self, folder: Path, on_release: Callable[[], None]) -> None:
        self._lock = FileLock(folder / "vectors.lock", _PATIENCE_SECONDS, thread_local=False)
        self._bell = FileLock(folder / "bell.lock", _PATIENCE_SECONDS, thread_local=False)
        self._holder = folder / "holder"
        self._name = secrets.token_bytes(16)
        self._on_release = on_release
        self._in_use = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._in_use:
            self._give_way()
            if not self._lock.is_locked:
                with self._bell:
                    self._lock.acquire()
                self._holder.write_bytes(self._name)
            yield

    def _watch(self) -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            with self._in_use:
                self._give_way()

    def _give_way(self) -> None:
        if self._lock.is_locked and not self._may_keep():
            try:
                self._on_release()
            finally:
                self._lock.release()

    def _may_keep(self) -> bool:
        # If the folder was deleted, the lock that we hold no longer keeps anyone out.
        with suppress(OSError, Timeout):
            if self._holder.read_bytes() == self._name:
                with self._bell.acquire(blocking=False):
                    return True
        return False
