"""The model's state after each fixed prompt, kept on disk so that it is worked out only once."""

import hashlib
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import llama_cpp
import numpy as np

from retinue_models.catalogue import prefix_folder
from retinue_models.runtime import Runtime

MOST_BYTES = 2 * 10**9  # a 14B model's state takes 160 kB a token
_CHECKSUM_BYTES = 4


class Prefixes:
    """Only a cache: a file that is missing, damaged or cannot be written costs time, no more."""

    def __init__(self, runtime: Runtime, model: Path) -> None:
        self._runtime = runtime
        self._folder = prefix_folder(model)
        stat = model.stat()
        self._identity = (llama_cpp.__version__, runtime.on_gpu, stat.st_size, stat.st_mtime_ns)

    def has(self, tokens: Sequence[int]) -> bool:
        return self._file(tokens).exists()

    def restore(self, tokens: Sequence[int]) -> bool:
        """Make the model remember exactly these tokens. False if the file cannot."""
        file = self._file(tokens)
        with suppress(OSError):
            os.utime(file)  # the least recently used files are the ones to go
            content = np.fromfile(file, np.uint8)
            checksum, state = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
            if state.size and checksum.tobytes() == _checksum(state.data):
                return self._runtime.restore(state)
        return False

    def keep(self, tokens: Sequence[int]) -> None:
        """Save the model's state, which must hold these tokens and no others."""
        state = self._runtime.state()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._file(tokens).open("wb") as file:
                file.writelines([_checksum(memoryview(state)), state])
            self._prune()

    def _file(self, tokens: Sequence[int]) -> Path:
        digest = hashlib.sha256(repr((self._identity, list(tokens))).encode()).hexdigest()
        return self._folder / f"{digest[:32]}.state"

    def _prune(self) -> None:
        files = {file: file.stat() for file in self._folder.parent.glob("*/*")}
        total = 0
        for file in sorted(files, key=lambda file: -files[file].st_mtime):
            total += files[file].st_size
            if total > MOST_BYTES:
                file.unlink()


def _checksum(state: memoryview) -> bytes:
    return zlib.crc32(state).to_bytes(_CHECKSUM_BYTES)
