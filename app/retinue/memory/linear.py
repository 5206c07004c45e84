"""Linear classifiers as the hub uses them: trained elsewhere, evaluated in plain Python."""

import json
import math
from array import array
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul
from typing import Self

Examples = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class LinearModel:
    labels: list[str]
    bias: list[float]
    weights: "array[float]"
    """One row for each feature, one column for each label."""
    features: list[str]
    """The name of each row. Empty when the rows are the dimensions of a vector."""

    def weigh_vector(self, vector: Sequence[float]) -> dict[str, float]:
        width = len(self.labels)
        return self._chances([sum(map(mul, vector, self.weights[i::width])) for i in range(width)])

    def weigh_features(self, features: Sequence[str]) -> dict[str, float]:
        """Unknown features dilute the known ones, so a strange text gets no confident label."""
        width = len(self.labels)
        starts = [self._starts[name] for name in features if name in self._starts]
        rows = [self.weights[start : start + width] for start in starts]
        length = math.sqrt(len(features) or 1)
        return self._chances(
            [sum(column) / length for column in zip([0.0] * width, *rows, strict=True)]
        )

    def to_json(self) -> str:
        return json.dumps([self.labels, self.bias, b64encode(self.weights).decode(), self.features])

    @classmethod
    def from_json(cls, content: bytes) -> Self:
        labels, bias, weights, features = json.loads(content)
        return cls(labels, bias, array("f", b64decode(weights)), features)

    @cached_property
    def _starts(self) -> dict[str, int]:
        return dict(zip(self.features, range(0, len(self.weights), len(self.labels)), strict=True))

    def _chances(self, sums: list[float]) -> dict[str, float]:
        scores = [total + bias for total, bias in zip(sums, self.bias, strict=True)]
        best = max(scores)
        return normalised({k: math.exp(v - best) for k, v in zip(self.labels, scores, strict=True)})


def normalised(shares: Mapping[str, float]) -> dict[str, float]:
    total = sum(shares.values())
    return {label: share / total for label, share in shares.items()}


def flatten(examples: Examples) -> tuple[list[str], list[str]]:
    """The sentences, and the label of each."""
    pairs = [(text, label) for label, texts in examples.items() for text in texts]
    return [text for text, _ in pairs], [label for _, label in pairs]
