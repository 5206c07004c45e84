"""The light classifier, which picks a tool for a clause that no rule took."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from retinue.memory.index import Index


@dataclass(frozen=True)
class Guess:
    label: str
    confidence: float
    stage: Literal["n-grams", "meaning"]
    sure: bool


class Classifier:
    def __init__(self, examples: Callable[[], Mapping[str, Sequence[str]]], index: Index) -> None:
        raise NotImplementedError

    def guess(self, text: str) -> Guess:
        raise NotImplementedError

    def prepare(self) -> None:
        raise NotImplementedError
