from contextlib import closing

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from retinue_models.embeddings import Embedder
from retinue_models.errors import ModelError

TRANSLATIONS = {
    "我明天要去看牙医": "I am seeing the dentist tomorrow",
    "这个月的房租涨了": "The rent went up this month",
    "猫在窗台上睡觉": "The cat is asleep on the windowsill",
}


@pytest.fixture(scope="module")
def embedder(embedding_model):
    with closing(Embedder(embedding_model)) as embedder:
        yield embedder


def test_a_sentence_is_close_to_its_translation_alone(embedder):
    closeness = embedder.embed(list(TRANSLATIONS)) @ embedder.embed([*TRANSLATIONS.values()]).T
    assert closeness.diagonal().min() > 0.8
    assert closeness[~np.eye(3, dtype=bool)].max() < 0.4


def test_a_vector_does_not_depend_on_its_batch_or_its_thread(embedding_model, monkeypatch):
    monkeypatch.setattr("retinue_models.embeddings.thread_count", lambda: 3)
    texts = [*TRANSLATIONS, "a long walk " * 60, *map(str, range(40)), "", *TRANSLATIONS.values()]
    with closing(Embedder(embedding_model)) as embedder:
        alone = np.vstack([embedder.embed([text]) for text in texts])
        assert (embedder.embed(texts) * alone).sum(axis=1).min() > 0.999


def test_a_long_text_is_read_from_its_start(embedder):
    start = "The rent went up this month. " * 100
    first, second = embedder.embed([start, start + "猫在睡觉" * 100_000])
    assert first @ second == pytest.approx(1)


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.lists(st.text(), max_size=3))
@example([])
@example(["", " \n", "\0", "\ud800", "</s><s><pad>", "㍿ﷺ" * 3])
def test_any_text_gives_a_unit_vector(embedder, texts):
    vectors = embedder.embed(texts)
    assert (vectors.shape, vectors.dtype) == ((len(texts), 384), np.float32)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)


def test_a_chat_model_is_refused(small_model):
    with closing(Embedder(small_model)) as wrong, pytest.raises(ModelError, match="embeddings"):
        wrong.embed(["hello"])
