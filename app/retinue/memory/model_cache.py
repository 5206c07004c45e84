"""Classifiers and their examples' vectors, in the platform's cache folder.

They hold no text of the user's.
"""

import hashlib
import json
import os
from array import array
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from retinue.memory.layout import Vector
from retinue.memory.linear import LinearModel
from retinue_agents.documents.saving import replace_file

_MODELS_KEPT = 16
_VECTOR_FILES_KEPT = 400

T = TypeVar("T")


def cached_model(recipe: object, train: Callable[[], LinearModel]) -> LinearModel:
    """`recipe` is JSON-like, and holds all that the result of `train` depends on."""
    path = _path("classifiers", recipe).with_suffix(".model")
    return _cached(path, _MODELS_KEPT, train, LinearModel.to_bytes, LinearModel.from_file)


def cached_vectors(recipe: object, embed: Callable[[], list[Vector]]) -> list[Vector]:
    """Of one label's examples, so that a change to another label's does not embed them again."""

    def dump(vectors: list[Vector]) -> bytes:
        encoded = [b64encode(array("f", vector).tobytes()).decode() for vector in vectors]
        return json.dumps(encoded).encode()

    def load(content: mmap) -> list[Vector]:
        return [array("f", b64decode(vector)) for vector in json.loads(content.read())]

    path = _path("examples", recipe).with_suffix(".json")
    return _cached(path, _VECTOR_FILES_KEPT, embed, dump, load)


def _path(kind: str, recipe: object) -> Path:
    name = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:32]
    return user_cache_path("retinue") / kind / name


def _cached(
    path: Path,
    kept: int,
    make: Callable[[], T],
    dump: Callable[[T], bytes],
    load: Callable[[mmap], T],
) -> T:
    with suppress(OSError, ValueError), path.open("rb") as file:
        value = load(mmap(file.fileno(), 0, access=ACCESS_READ))
        with suppress(OSError):
            os.utime(path)  # the longest unused go first
        return value
    value = make()
    with suppress(OSError):  # without a cache, the next process does the work again
        replace_file(path, dump(value))
        for old in sorted(path.parent.glob(f"*{path.suffix}"), key=os.path.getmtime)[:-kept]:
            old.unlink()
    return value
