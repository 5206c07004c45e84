"""Word lists and other YAML data."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from retinue_resources import RESOURCES


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def word_list(name: str) -> Any:
    return read_yaml(RESOURCES / "words" / f"{name}.yaml")
