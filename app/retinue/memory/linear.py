"""Linear classifiers as the hub uses them: trained elsewhere, evaluated in plain Python."""

import json
import math
from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from mmap import mmap
from operator import mul
from typing import Self

Examples = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class LinearModel:
    labels: list[str]
    bias: list[float]
    weights: Sequence[float]
    """One row for each feature, one column for each label."""
    features: Sequence[int]
    """The `feature_key` of each row, ascending. Empty when the rows are dimensions."""

    def weigh_vector(self, vector: Sequence[float]) -> dict[str, float]:
        width = len(self.labels)
        return self._chances([sum(map(mul, vector, self.weights[i::width])) for i in range(width)])

    def weigh_features(self, features: Sequence[str]) -> dict[str, float]:
        """Unknown features dilute the known ones, so a strange text gets no confident label."""
        width = len(self.labels)
        known = self.features
        places = ((key, bisect_left(known, key)) for key in map(feature_key, features))
        starts = [row * width for key, row in places if row < len(known) and known[row] == key]
        rows = [self.weights[start : start + width] for start in starts]
        length = math.sqrt(len(features) or 1)
        return self._chances(
            [sum(column) / length for column in zip([0.0] * width, *rows, strict=True)]
        )

    def to_bytes(self) -> bytes:
        header = json.dumps([self.labels, self.bias, len(self.features), len(self.weights)])
        numbers = bytes(array("Q", self.features)) + bytes(array("f", self.weights))
        return f"{header}{' ' * (-(len(header) + 1) % 8)}\n".encode() + numbers

    @classmethod
    def from_file(cls, content: mmap) -> Self:
        """The numbers stay in the file, so an idle app holds none of them."""
        labels, bias, features, weights = json.loads(content.readline())
        numbers, middle = memoryview(content)[content.tell() :], features * 8
        if len(numbers) != middle + weights * 4:
            raise ValueError("cut short")
        return cls(labels, bias, numbers[middle:].cast("f"), numbers[:middle].cast("Q"))

    def _chances(self, sums: list[float]) -> dict[str, float]:
        scores = [total + bias for total, bias in zip(sums, self.bias, strict=True)]
        best = max(scores)
        return normalised({k: math.exp(v - best) for k, v in zip(self.labels, scores, strict=True)})


def feature_key(name: str) -> int:
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=8).digest())


def normalised(shares: Mapping[str, float]) -> dict[str, float]:
    total = sum(shares.values())
    return {label: share / total for label, share in shares.items()}


def flatten(examples: Examples) -> tuple[list[str], list[str]]:
    """The sentences, and the label of each."""
    pairs = [(text, label) for label, texts in examples.items() for text in texts]
    return [text for text, _ in pairs], [label for _, label in pairs]
