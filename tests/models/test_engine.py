from contextlib import closing

import llama_cpp
import pytest

from retinue_models.engine import Engine
from retinue_models.messages import Message
from retinue_models.runtime import Runtime
from retinue_models.vocabulary import Vocabulary

SYSTEM = Message("system", "You answer questions about geography briefly and exactly. " * 8)
CITIES = ["London", "Paris", "Tokyo"]


def question(country):
    return [SYSTEM, Message("user", f"What is the capital of {country}?")]


@pytest.fixture
def engine(small_model):
    with closing(Engine(small_model, context_tokens=256)) as engine:
        yield engine


@pytest.fixture
def passes(monkeypatch):
    """The number of tokens in each forward pass."""
    sizes, evaluate = [], Runtime.evaluate

    def counting(runtime, sequences, start):
        sizes.append(len(sequences[0]))
        evaluate(runtime, sequences, start)

    monkeypatch.setattr(Runtime, "evaluate", counting)
    return sizes


def test_reused_and_fresh_prefixes_agree(engine, small_model):
    with closing(Engine(small_model)) as fresh:
        expected = fresh.choose(question("Japan"), CITIES)
    expected_answer = "".join(engine.chat(question("Japan"), 8))
    list(engine.chat(question("France"), 8))
    choice = engine.choose(question("Japan"), CITIES)
    assert choice.option == expected.option == "Tokyo"
    assert choice.confidence == pytest.approx(expected.confidence, abs=0.02)
    assert "".join(engine.chat(question("Japan"), 8)) == expected_answer


def test_a_choice_after_a_known_prefix_is_one_short_pass(engine, passes):
    engine.choose(question("France"), CITIES)
    assert sum(passes) > 80
    passes.clear()
    engine.choose(question("Japan"), CITIES)
    assert len(passes) == 1
    assert passes[0] < 10


def test_a_request_dropped_while_reading_does_no_harm(engine, passes):
    steps = engine.chat(question("France"), 8)
    next(steps)
    steps.close()
    assert len(passes) == 1
    assert "Tokyo" in "".join(engine.chat(question("Japan"), 12))


def test_an_answer_ends_with_the_context(engine, passes, monkeypatch):
    monkeypatch.setattr(Vocabulary, "ends_answer", lambda *_: False)
    story = [SYSTEM, Message("user", "Write a very long story about a river, in ten chapters.")]
    assert "".join(engine.chat(story, 10_000))
    assert sum(passes) == 255


def test_a_model_too_large_for_the_gpu_runs_on_the_cpu(small_model, monkeypatch):
    load, gpu_layers = llama_cpp.llama_model_load_from_file, []

    def load_on_a_full_gpu(path, params):
        gpu_layers.append(params.n_gpu_layers)
        return None if params.n_gpu_layers else load(path, params)

    monkeypatch.setattr(llama_cpp, "llama_supports_gpu_offload", lambda: True)
    monkeypatch.setattr(llama_cpp, "llama_model_load_from_file", load_on_a_full_gpu)
    with closing(Engine(small_model)) as engine:
        assert engine.choose(question("Japan"), CITIES).option == "Tokyo"
    assert gpu_layers == [-1, 0]
