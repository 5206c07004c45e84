"""Training linear classifiers. Only the index worker imports this."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression

from retinue.memory.linear import LinearModel, feature_key


def fit_vectors(vectors: Sequence[Sequence[float]], labels: list[str], c: float) -> LinearModel:
    names, bias, weights = _fit(np.array(vectors, np.float32), labels, c)
    return LinearModel(names, bias, _packed(weights), [])


def fit_features(samples: list[list[str]], labels: list[str], c: float) -> LinearModel:
    """Rare features count for more. That is folded into the weights, so the hub need not know."""
    vectorizer = CountVectorizer(analyzer=list, dtype=np.float32)
    present = vectorizer.fit_transform(samples)
    rarity = TfidfTransformer().fit(present).idf_
    rarity /= rarity.mean()
    lengths = np.sqrt([[len(sample) or 1] for sample in samples])
    names, bias, weights = _fit(present.multiply(rarity).multiply(1 / lengths).tocsr(), labels, c)
    keys = np.array([feature_key(name) for name in vectorizer.get_feature_names_out()], np.uint64)
    order = keys.argsort()
    packed = _packed((weights * rarity)[:, order])
    return LinearModel(names, bias, packed, array("Q", keys[order].tobytes()))


def _fit(matrix: Any, labels: list[str], c: float) -> tuple[list[str], list[float], Any]:
    fitted = LogisticRegression(C=c, solver="newton-cg", tol=1e-3).fit(matrix, labels)
    bias, weights = fitted.intercept_, fitted.coef_
    if len(fitted.classes_) == 2:  # scikit-learn then keeps only the second label's row
        bias, weights = np.append(0, bias), np.vstack([np.zeros_like(weights), weights])
    return fitted.classes_.tolist(), bias.tolist(), weights


def _packed(weights: Any) -> "array[float]":
    return array("f", weights.T.astype(np.float32).tobytes())
