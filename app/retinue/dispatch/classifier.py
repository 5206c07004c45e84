"""The light classifier, which picks a tool for a clause that no rule took."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from retinue.dispatch.ngrams import VERSION, ngrams
from retinue.memory.index import Index
from retinue.memory.linear import Examples, LinearModel, flatten, normalised
from retinue.memory.model_cache import cached_model
from retinue_agents.kit.ports.memory import Meaning
from retinue_models.worker import WorkerError

Stage = Literal["n-grams", "meaning"]

_REGULARISATION = 50.0
_SURE: dict[Stage, float] = {"n-grams": 0.85, "meaning": 0.65}


@dataclass(frozen=True)
class Guess:
    label: str
    confidence: float
    stage: Stage
    sure: bool


class Classifier:
    """Labels are those of `examples`, which is called once, when first needed."""

    def __init__(self, examples: Callable[[], Examples], index: Index) -> None:
        self._load_examples = examples
        self._index = index
        self._training = threading.Lock()
        self._model: LinearModel | None = None
        self.preparing = False

    def guess(self, text: str, meaning: Meaning | None = None) -> Guess:
        """By n-grams alone if they are sure, and otherwise with meaning too, if installed."""
        try:
            by_ngrams = self._first_stage().weigh_features(ngrams(text))
        except WorkerError:
            commonest = max(self._examples, key=lambda label: len(self._examples[label]))
            return Guess(commonest, 0.0, "n-grams", sure=False)
        first = _best(by_ngrams, "n-grams")
        meaning = meaning or self._index.meaning
        if first.sure or not (by_meaning := meaning.weigh(text, self._examples)):
            return first
        both = {label: (chance * by_meaning[label]) ** 0.5 for label, chance in by_ngrams.items()}
        return _best(normalised(both), "meaning")

    def prepare(self) -> None:
        """Train whatever is missing, so that no guess has to wait for it."""
        self.preparing = True
        try:
            with suppress(WorkerError):
                self._first_stage()
            self._index.meaning.prepare(self._examples)
        finally:
            self.preparing = False

    @cached_property
    def _examples(self) -> Examples:
        return self._load_examples()

    def _first_stage(self) -> LinearModel:
        with self._training:
            if self._model is None:
                texts, labels = flatten(self._examples)
                self._model = cached_model(
                    [VERSION, _REGULARISATION, texts, labels],
                    lambda: self._index.worker.fit_features(ngrams, texts, labels, _REGULARISATION),
                )
            return self._model


def _best(chances: Mapping[str, float], stage: Stage) -> Guess:
    label = max(chances, key=chances.__getitem__)
    return Guess(label, chances[label], stage, sure=chances[label] >= _SURE[stage])
