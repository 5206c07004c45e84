"""Run a heavy or fragile service in a child process that starts on demand and exits when idle."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from retinue_models.errors import ModelError
from retinue_models.wire import GRACE_SECONDS, Reply, read_frame, write_frame

# A plain subprocess: forking is unsafe beside Qt's threads, and multiprocessing's spawn leaves a
# resource tracker behind. -P keeps the working directory off the import path.
_COMMAND = (sys.executable, "-P", "-m", "retinue_models.worker_main")
ENVIRONMENT = {
    "ORT_DISABLE_TELEMETRY": "1",
    # Waiting threads spin for long by default, which makes llama.cpp many times slower on a busy
    # machine. Sleeping at once would cost a wake-up at each of a token's hundreds of barriers.
    "OMP_WAIT_POLICY": "passive",
    "GOMP_SPINCOUNT": "2000",
}
_CANCEL_POLL_SECONDS = 0.05
_EXIT_CAUSES: dict[int, str] = {
    -signal.SIGILL: "illegal instruction; one of its libraries was built for another processor",
    -9: "it was killed, perhaps for lack of memory",  # Windows has no name for SIGKILL
}


class WorkerError(ModelError):
    """A call failed, or the process behind it died. The message is one line."""


class CancelledError(WorkerError):
    """A call was cancelled through its `cancel` event."""

    def __init__(self) -> None:
        super().__init__("The request was cancelled.")


class PreemptedError(WorkerError):
    """A background call was stopped at a yield, so that another could have its turn."""

    def __init__(self) -> None:
        super().__init__("The request gave way to another.")


@dataclass(frozen=True, eq=False)
class _Ticket:
    background: bool


class Worker:
    """One service, named "module:Class" and built with `args` in a child process on first use.

    Any thread may call it; calls run one at a time, in order of arrival, background calls last.
    Arguments and results are pickled, so a result should hold only types that the parent is
    willing to import.
    """

    def __init__(
        self, factory: str, *args: object, idle_seconds: float, cwd: Path | None = None
    ) -> None:
        self._recipe = pickle.dumps((factory, args))
        self._idle_seconds = idle_seconds
        self._cwd = cwd
        self._state = threading.Condition()  # guards the three fields below
        self._queue: list[_Ticket] = []  # a ticket per call; the first is being served
        self._child: _Child | None = None
        self._idle_timer: threading.Timer | None = None

    @property
    def running(self) -> bool:
        """Whether the child process is alive."""
        child = self._child
        return child is not None and child.alive

    def call(
        self,
        method: str,
        *args: object,
        on_progress: Callable[[Any], None] | None = None,
        cancel: threading.Event | None = None,
        background: bool = False,
    ) -> Any:
        """Call a method of the service and return its result, or raise WorkerError.

        If the method is a generator, `on_progress` gets each yield on the calling thread, and the
        result is its return value. Setting `cancel` raises CancelledError at the next yield, or at
        once while the call is still queued. A `background` call raises PreemptedError at the next
        yield once a call that is not in the background waits.
        """
        cancel = cancel or threading.Event()

        def go_on(progress: Any) -> bool:
            if on_progress is not None and not cancel.is_set():
                on_progress(progress)
            with self._state:
                gives_way = background and not all(ticket.background for ticket in self._queue)
            return not (cancel.is_set() or gives_way)

        request = pickle.dumps((method, args))
        with self._turn(_Ticket(background), cancel) as child:
            kind, value = child.converse(request, go_on)
        if kind is Reply.RESULT:
            return value
        if kind is Reply.CANCELLED:
            raise CancelledError if cancel.is_set() else PreemptedError
        cause, remote_traceback = value
        raise WorkerError(cause) from RuntimeError(remote_traceback)

    def warm(self) -> None:
        """Start the child without waiting for it. Any failure is left for the next call to tell."""
        with self._state, suppress(WorkerError):
            self._live_child()
            self._restart_idle_timer()

    def close(self) -> None:
        """Stop the child and fail the calls still waiting. A later call starts afresh."""
        with self._state:
            self._queue.clear()
            self._state.notify_all()
            self._stop_child()
            self._restart_idle_timer()

    @contextmanager
    def _turn(self, ticket: _Ticket, cancel: threading.Event) -> Iterator["_Child"]:
        try:
            with self._state:
                self._queue.append(ticket)
                self._queue[1:] = sorted(self._queue[1:], key=lambda waiting: waiting.background)
                self._wait_until_first(ticket, cancel)
                child = self._live_child()
            yield child
        finally:
            with self._state:
                if ticket in self._queue:
                    self._queue.remove(ticket)
                self._state.notify_all()
                self._restart_idle_timer()

    def _wait_until_first(self, ticket: _Ticket, cancel: threading.Event) -> None:
        while not cancel.is_set():
            if ticket not in self._queue:
                raise WorkerError("The worker was closed.")
            if self._queue[0] is ticket:
                return
            self._state.wait(_CANCEL_POLL_SECONDS)
        raise CancelledError

    def _live_child(self) -> "_Child":
        if self._child is None or not self._child.alive:
            self._stop_child()
            self._child = _Child(self._recipe, self._cwd)
        return self._child

    def _stop_child(self) -> None:
        # Done under the lock, so two children never hold the service's files at once.
        if self._child is not None:
            self._child.stop()
            self._child = None

    def _restart_idle_timer(self) -> None:
        if self._idle_timer is not None:
            self._idle_timer.cancel()
            self._idle_timer = None
        if self._child is not None:
            self._idle_timer = threading.Timer(self._idle_seconds, self._stop_if_idle)
            self._idle_timer.daemon = True
            self._idle_timer.start()

    def _stop_if_idle(self) -> None:
        # The parent decides, under the queue's lock, so no call can meet a child that is leaving.
        with self._state:
            if threading.current_thread() is self._idle_timer and not self._queue:
                self._stop_child()


class _Child:
    """One life of the child process."""

    def __init__(self, recipe: bytes, cwd: Path | None) -> None:
        try:
            self._process = subprocess.Popen(
                _COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=cwd,
                env={**os.environ, **ENVIRONMENT},
                start_new_session=True,  # Ctrl+C in a terminal is for the parent to handle
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise WorkerError(f"The worker could not start: {error}") from error
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._send(recipe)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def converse(self, request: bytes, go_on: Callable[[Any], bool]) -> tuple[Reply, Any]:
        """Send a request, pass on its progress, and return the reply that ends it."""
        try:
            self._send(request)
            kind, value = self._receive()
            while kind is Reply.PROGRESS:
                self._send(pickle.dumps(go_on(value)))
                kind, value = self._receive()
        except BaseException:
            self.stop()  # its next reply would be taken for the answer to another call
            raise
        if kind is Reply.FAILED_TO_START:
            self.stop()
        return kind, value

    def stop(self) -> None:
        """Close the child's input, which tells it to leave, and wait until it has."""
        with suppress(OSError):
            self._requests.close()
        try:
            self._process.wait(GRACE_SECONDS + 1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._replies.close()

    def _send(self, frame: bytes) -> None:
        with suppress(OSError, ValueError):  # a broken or closed pipe; the next read explains it
            write_frame(self._requests, frame)

    def _receive(self) -> Any:
        frame = None
        with suppress(ValueError):  # another thread has closed the pipe
            frame = read_frame(self._replies)
        if frame is not None:
            return pickle.loads(frame)
        if self._requests.closed:
            raise WorkerError("The worker was closed.")
        self.stop()
        raise WorkerError(f"The worker stopped: {_explain_exit(self._process.returncode)}.")


def _explain_exit(status: int) -> str:
    if status >= 0:
        return f"it exited with status {status}"
    return _EXIT_CAUSES.get(status) or str(signal.strsignal(-status)).lower()
