from contextlib import ExitStack, closing

import pytest

from retinue.dispatch.classifier import Classifier
from retinue.memory import model_cache
from retinue.memory.index import Index
from retinue_models import worker

EXAMPLES = {
    "garden.water": ["water the roses", "water the lawn", "the roses need water", "给花浇水"] * 9,
    "kitchen.cook": ["cook some rice", "cook the noodles", "fry an egg", "煮一锅米饭"] * 9,
    "music.play": ["play a song", "play some jazz", "turn up the music", "放一首歌"] * 9,
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(model_cache, "user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def open_index(tmp_path, cache):
    with ExitStack() as stack:
        yield lambda model=None: stack.enter_context(closing(Index(tmp_path, lambda: model)))


def break_workers(monkeypatch):
    monkeypatch.setattr(worker, "_COMMAND", ("no-such-program",))


def test_ngrams_are_sure_only_of_what_they_know(open_index):
    classifier = Classifier(lambda: EXAMPLES, open_index())
    for text, label in [("WATER the roses", "garden.water"), ("煮米饭", "kitchen.cook")]:
        guess = classifier.guess(text)
        assert (guess.label, guess.stage, guess.sure) == (label, "n-grams", True)
    assert classifier.guess("nooodles").label == "kitchen.cook"
    assert not any(classifier.guess(text).sure for text in ["", "?", "irrigate flowerbeds"])


def test_meaning_is_asked_only_when_ngrams_are_unsure(open_index, embedding_model, monkeypatch):
    Classifier(lambda: EXAMPLES, open_index(embedding_model)).prepare()
    classifier = Classifier(lambda: EXAMPLES, open_index(embedding_model))
    cold = classifier.guess("irrigate flowerbeds")
    assert (cold.label, cold.stage) == ("garden.water", "meaning")
    assert classifier.guess("irrigate flowerbeds") == cold
    assert classifier.guess("play a song").stage == "n-grams"

    break_workers(monkeypatch)
    classifier = Classifier(lambda: EXAMPLES, open_index(embedding_model))
    assert classifier.guess("play a song").sure
    assert not classifier.guess("irrigate flowerbeds").sure


def test_the_cache_follows_the_examples_and_survives_damage(open_index, cache):
    index = open_index()
    expected = Classifier(lambda: EXAMPLES, index).guess("play jazz")
    [saved] = cache.rglob("*.model")
    saved.write_bytes(saved.read_bytes()[:-9])
    assert Classifier(lambda: EXAMPLES, index).guess("play jazz") == expected

    two = {"radio.play": EXAMPLES["music.play"], "other": EXAMPLES["kitchen.cook"]}
    assert Classifier(lambda: two, index).guess("play jazz").label == "radio.play"


def test_a_cache_that_cannot_be_written_is_done_without(open_index, cache):
    cache.write_text("a file where the folder should be")
    assert Classifier(lambda: EXAMPLES, open_index()).guess("play a song").label == "music.play"


def test_a_failing_worker_gives_an_unsure_guess(open_index, monkeypatch):
    break_workers(monkeypatch)
    classifier = Classifier(lambda: EXAMPLES, open_index())
    classifier.prepare()
    guess = classifier.guess("play a song")
    assert (guess.confidence, guess.sure) == (0, False)


def test_meaning_weighs_any_examples_across_languages(open_index, embedding_model):
    examples = {"drink": ["coffee", "orange juice", "beer"], "ride": ["bus", "taxi", "train"]}
    assert open_index().meaning.weigh("绿茶", examples) == {}
    meaning = open_index(embedding_model).meaning
    tea, subway = meaning.weigh("绿茶", examples), meaning.weigh("坐地铁", examples)
    assert tea["drink"] > 0.5 < subway["ride"]
    assert sum(tea.values()) == pytest.approx(1)
