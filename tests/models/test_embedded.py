import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from retinue_models.embedded import EmbeddedModel
from retinue_models.messages import Message
from retinue_models.worker import WorkerError

CAPITAL = [Message("user", "What is the capital of France?")]
STORY = [Message("user", "Tell me a long story about a lighthouse.")]


@pytest.fixture(scope="module")
def model(small_model):
    with closing(EmbeddedModel(small_model)) as model:
        model.warm()
        yield model


def test_chat_streams_its_answer(model):
    pieces = []
    answer = model.chat(CAPITAL, max_tokens=10, on_text=pieces.append)
    assert "Paris" in answer
    assert "".join(pieces) == answer
    assert all(pieces)
    assert 1 < len(pieces) <= 10


def test_chat_stops_when_the_model_does(model):
    greeting = [Message("user", "Hello!")]
    answer = model.chat(greeting, max_tokens=100)
    assert answer == model.chat(greeting, max_tokens=100_000)
    assert "<|" not in answer


def test_cancel_returns_the_text_so_far(model):
    cancel, pieces = threading.Event(), []

    def watch(piece):
        pieces.append(piece)
        if len(pieces) == 3:
            cancel.set()

    assert model.chat(STORY, max_tokens=500, on_text=watch, cancel=cancel) == "".join(pieces)
    assert len(pieces) == 3
    assert "Paris" in model.chat(CAPITAL, max_tokens=10)


def test_a_background_answer_gives_way_and_then_goes_on_where_it_was(model):
    pieces = []
    with ThreadPoolExecutor() as pool:

        def interrupt(piece):
            pieces.append(piece)
            if len(pieces) == 3:
                pool.submit(
                    model.chat, CAPITAL, max_tokens=1, on_text=lambda _: pieces.append(None)
                )
                while len(model._worker._queue) < 2:
                    time.sleep(0.001)

        answer = model.chat(CAPITAL, max_tokens=7, on_text=interrupt, background=True)
    assert pieces.index(None) == 3
    assert answer == "".join(filter(None, pieces)) == "The capital of France is Paris."


@pytest.mark.parametrize(("country", "capital"), [("France", "Paris"), ("Japan", "Tokyo")])
@pytest.mark.parametrize("shared_start", ["", "The capital is "])
def test_choose(model, country, capital, shared_start):
    options = [shared_start + city for city in ("London", "Paris", "Tokyo")]
    choice = model.choose([Message("user", f"What is the capital of {country}?")], options)
    assert choice.option == shared_start + capital
    assert 0.5 < choice.confidence <= 1


@pytest.mark.parametrize(
    ("messages", "options", "reason"),
    [
        (CAPITAL, [], "needs options"),
        (CAPITAL, ["yes", ""], "needs options"),
        ([], ["yes", "no"], "no message"),
        ([Message("user", "word " * 5000)], ["yes", "no"], "^The text is too long"),
    ],
)
def test_a_bad_request_is_refused(model, messages, options, reason):
    with pytest.raises(WorkerError, match=reason):
        model.choose(messages, options)


def test_a_file_that_cannot_chat_is_explained(small_model, embedding_model, tmp_path):
    with small_model.open("rb") as file:
        (tmp_path / "half.gguf").write_bytes(file.read(5_000_000))
    for path, reason in [
        (tmp_path / "gone.gguf", "no model file"),
        (tmp_path / "half.gguf", "damaged"),
        (embedding_model, "not a chat model"),
    ]:
        with closing(EmbeddedModel(path)) as model, pytest.raises(WorkerError, match=reason):
            model.chat(CAPITAL, max_tokens=1)
