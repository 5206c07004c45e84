"""The program that runs inside a worker process: build one service and answer calls to it.

A service may have `close()`, and `use_pause(is_over)`, which runs when calls have stopped for a few
seconds and should return soon after `is_over()` says that one waits.
"""

import os
import pickle
import pkgutil
import queue
import threading
import time
import traceback
from collections.abc import Generator
from contextlib import closing
from typing import Any

from retinue_models.errors import ModelError, one_line
from retinue_models.wire import GRACE_SECONDS, PAUSE_SECONDS, Reply, read_frame, write_frame


class _Parent:
    """The pipes to the parent, moved off stdin and stdout so that no library can disturb them."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._arrival = threading.Condition()
        threading.Thread(target=self._listen, daemon=True).start()

    def receive(self) -> Any:
        frame = self._inbox.get()
        if frame is None:
            raise SystemExit
        return pickle.loads(frame)

    def has_spoken(self, within: float = 0) -> bool:
        """Whether `receive` would return at once."""
        with self._arrival:
            return self._arrival.wait_for(lambda: not self._inbox.empty(), within)

    def reply(self, kind: Reply, value: object = None) -> None:
        write_frame(self._replies, pickle.dumps((kind, value)))

    def report(self, kind: Reply, error: Exception) -> None:
        cause = one_line(error)
        if not isinstance(error, ModelError):
            name = type(error).__name__
            cause = name if cause == name else f"{name}: {cause}"
        self.reply(kind, (cause, "".join(traceback.format_exception(error))))

    def _listen(self) -> None:
        """Read on a thread, so that the parent's death is noticed even during a long call."""
        while frame := read_frame(self._requests):
            self._deliver(frame)
        self._deliver(None)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    def _deliver(self, frame: bytes | None) -> None:
        with self._arrival:
            self._inbox.put(frame)
            self._arrival.notify()


def _stream(steps: Generator[Any, None, Any], parent: _Parent) -> tuple[Reply, Any]:
    with closing(steps):
        while True:
            try:
                progress = next(steps)
            except StopIteration as end:
                return Reply.RESULT, end.value
            parent.reply(Reply.PROGRESS, progress)
            if not parent.receive():
                return Reply.CANCELLED, None


def _answer_one_call(service: object, parent: _Parent) -> None:
    try:
        method, args = parent.receive()
        result = getattr(service, method)(*args)
        if isinstance(result, Generator):
            parent.reply(*_stream(result, parent))
        else:
            parent.reply(Reply.RESULT, result)
    except Exception as error:  # noqa: BLE001 - the parent raises it
        parent.report(Reply.FAILED, error)


def main() -> None:
    """Serve until the parent closes the pipe or dies."""
    parent = _Parent()
    try:
        factory, args = parent.receive()
        service = pkgutil.resolve_name(factory)(*args)
    except Exception as error:  # noqa: BLE001 - the parent raises it
        parent.report(Reply.FAILED_TO_START, error)
        return
    try:
        while True:
            _answer_one_call(service, parent)
            if hasattr(service, "use_pause") and not parent.has_spoken(within=PAUSE_SECONDS):
                service.use_pause(parent.has_spoken)
    finally:
        if hasattr(service, "close"):
            service.close()


if __name__ == "__main__":
    main()
