"""Trained classifiers, in the platform's cache folder. They hold no text of the user's."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from retinue.memory.linear import LinearModel
from retinue.storage.files import replace_file

_MODELS_KEPT = 16


def cached_model(recipe: object, train: Callable[[], LinearModel]) -> LinearModel:
    """`recipe` is JSON-like, and holds all that the result of `train` depends on."""
    name = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:32]
    path = user_cache_path("retinue") / "classifiers" / f"{name}.json"
    with suppress(OSError, ValueError):
        return LinearModel.from_json(path.read_bytes())
    model = train()
    with suppress(OSError):  # without a cache, the next process trains again
        _save(model, path)
    return model


def _save(model: LinearModel, path: Path) -> None:
    replace_file(path, model.to_json())
    for old in sorted(path.parent.glob("*.json"), key=os.path.getmtime)[:-_MODELS_KEPT]:
        old.unlink()
