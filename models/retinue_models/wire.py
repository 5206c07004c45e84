"""How a worker and its parent talk: pickled values on a pipe, each behind its length.

The parent sends `(factory, args)` once, then `(method, args)` for each call. The child answers with
`(Reply, value)`. After a PROGRESS reply it waits for True (go on) or False (cancel).
"""

import enum
from typing import IO

_LENGTH_BYTES = 8

# How long a child whose input has closed may take to finish its work and close its service.
GRACE_SECONDS = 5.0
# How long a child waits for another call before it lets its service use the pause.
PAUSE_SECONDS = 5.0


class Reply(enum.Enum):
    """The kinds of message that a child sends."""

    PROGRESS = enum.auto()
    RESULT = enum.auto()
    CANCELLED = enum.auto()
    FAILED = enum.auto()
    FAILED_TO_START = enum.auto()


def write_frame(pipe: IO[bytes], frame: bytes) -> None:
    """Write one pickled value."""
    pipe.write(len(frame).to_bytes(_LENGTH_BYTES) + frame)
    pipe.flush()


def read_frame(pipe: IO[bytes]) -> bytes | None:
    """Read one pickled value, or None when the other end has gone."""
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    frame = pipe.read(length)
    return frame if frame and len(frame) == length else None
