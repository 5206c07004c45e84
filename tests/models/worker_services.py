"""Services that the worker's tests run in a child process."""

import os
import signal
import sys
import threading
import time
from pathlib import Path

from retinue_models.errors import ModelError


class Service:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.stream_closed = False

    def echo(self, value):
        return value

    def pid(self):
        return os.getpid()

    def surroundings(self):
        return {"cwd": Path.cwd(), "path": sys.path, "environment": dict(os.environ)}

    def count(self, limit):
        try:
            yield from range(limit)
            return "counted"
        finally:
            self.stream_closed = True

    def was_stream_closed(self):
        return self.stream_closed

    def fail(self):
        raise ValueError("first line\nsecond line")

    def refuse(self):
        raise ModelError("No.")

    def return_a_lock(self):
        return threading.Lock()

    def exit(self):
        os._exit(3)

    def get_killed(self):
        os.kill(os.getpid(), signal.SIGKILL)

    def use_standard_streams(self):
        print("noise", flush=True)
        os.write(1, b"noise")
        os.write(2, b"noise")
        return sys.stdin.read()

    def hang(self):
        sys.modules["__main__"].GRACE_SECONDS = 0.1
        yield os.getpid()
        threading.Event().wait()

    def close(self):
        (self.folder / "closed").touch()


class Restless(Service):
    """Works for the whole of every pause."""

    def __init__(self, folder):
        super().__init__(folder)
        sys.modules["__main__"].PAUSE_SECONDS = 0.01

    def use_pause(self, is_over):
        (self.folder / "pausing").touch()
        while not is_over():
            time.sleep(0.001)
        (self.folder / "pausing").unlink()


class Fragile(Service):
    """Fails to load for as long as a file in its folder says so."""

    def __init__(self, folder):
        super().__init__(folder)
        if (self.folder / "illegal").exists():
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            os.kill(os.getpid(), signal.SIGILL)
        if (self.folder / "raise").exists():
            raise ModelError("Cannot load.")
