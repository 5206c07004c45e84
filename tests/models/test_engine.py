import json
import shutil
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import llama_cpp
import pytest

from retinue_models import prefixes
from retinue_models.engine import Engine
from retinue_models.messages import Message
from retinue_models.runtime import Runtime
from retinue_models.vocabulary import Vocabulary

SYSTEM = Message(
    "system", "You answer questions about geography briefly and exactly. " * 5, "fixed"
)
POET = Message("system", "You write verse.", "fixed")
CITIES = ["London", "Paris", "Tokyo"]
MAPPED, REPACKED, GIVEN_UP = (False, True), (True, True), (True, False)


def question(country, system=SYSTEM):
    return [system, Message("user", f"What is the capital of {country}?")]


def result(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def text(steps):
    return b"".join(piece for _, piece in steps).decode()


@pytest.fixture
def cache(small_model, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path / "prefixes"


@pytest.fixture
def engine(small_model, cache):
    with closing(Engine(small_model, context_tokens=128)) as engine:
        yield engine


@pytest.fixture
def passes(monkeypatch):
    """The number of tokens in each forward pass."""
    sizes, evaluate = [], Runtime.evaluate

    def counting(runtime, sequences, *rest):
        sizes.append(len(sequences[0]))
        evaluate(runtime, sequences, *rest)

    monkeypatch.setattr(Runtime, "evaluate", counting)
    return sizes


def test_a_restart_or_a_switch_costs_one_short_pass_and_changes_nothing(
    engine, small_model, passes
):
    uncached = result(engine.choose(question("Japan"), CITIES))
    assert uncached.option == "Tokyo"
    assert sum(passes) > 60
    result(engine.choose(question("France", POET), CITIES))
    with closing(Engine(small_model, context_tokens=128)) as restarted:
        for each in (engine, restarted):
            passes.clear()
            assert result(each.choose(question("Japan"), CITIES)) == uncached
            assert len(passes) == 1
            assert passes[0] < 15


def test_cached_state_holds_nothing_of_the_users(engine, cache):
    def saved_after(country):
        shutil.rmtree(cache, ignore_errors=True)
        result(engine.choose([Message("user", "Start afresh.")], CITIES))
        text(engine.write(question(country), 4))
        (file,) = cache.glob("*/*")
        return file.name, file.read_bytes()

    assert saved_after("Japan") == saved_after("the country where I hid my savings")


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[::-1]])
def test_a_damaged_state_is_worked_out_again(engine, cache, damage):
    expected = result(engine.choose(question("Japan"), CITIES))
    (file,) = cache.glob("*/*")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    result(engine.choose(question("France", POET), CITIES))
    assert result(engine.choose(question("Japan"), CITIES)) == expected
    assert file.read_bytes() == whole


def test_the_cache_keeps_within_its_size(engine, cache, monkeypatch):
    result(engine.prepare([SYSTEM]))
    (older,) = cache.glob("*/*")
    monkeypatch.setattr(prefixes, "MOST_BYTES", older.stat().st_size)
    result(engine.prepare([POET]))
    (newer,) = cache.glob("*/*")
    assert newer != older


def test_an_unusable_cache_folder_costs_only_time(engine, cache):
    cache.touch()
    assert result(engine.choose(question("Japan"), CITIES)).option == "Tokyo"


def test_forced_tokens_share_a_pass_and_the_last_ones_need_none(engine, passes):
    result(engine.prepare([SYSTEM]))
    passes.clear()
    grammar = 'start: "The capital is" (" London" | " Tokyo") ", as everyone knows."'
    answer = text(engine.write(question("Japan"), 30, grammar))
    assert answer == "The capital is Tokyo, as everyone knows."
    assert len(passes) == 1


@pytest.mark.parametrize(
    ("draft", "needed"),
    [("The capital of Japan is Tokyo.", 1), ("The capital of Japan is Paris.", 2), ("No idea", 7)],
)
def test_a_draft_saves_passes_and_never_changes_the_answer(engine, passes, draft, needed):
    expected = text(engine.write(question("Japan"), 7))
    passes.clear()
    assert text(engine.write(question("Japan"), 7, None, draft)) == expected
    assert len(passes) == needed


def test_an_interrupted_answer_goes_on_within_its_shape(engine):
    fields = {"city": {"enum": CITIES}, "stars": {"type": "integer", "minimum": 1, "maximum": 5}}
    shape = {"properties": fields, "required": [*fields], "additionalProperties": False}
    steps = list(engine.write(question("Japan"), 30, shape | {"type": "object"}))
    begun = [step for step in steps if step[0]][:2]
    written = [token for tokens, _ in begun for token in tokens]
    rest = engine.write(question("Japan"), 30, shape | {"type": "object"}, "", written)
    assert text(begun) + text(rest) == text(steps)
    assert json.loads(text(steps))["stars"] in range(1, 6)


@pytest.fixture
def loads(monkeypatch):
    """Any model counts as large. For each load: whether it repacked, and whether it finished."""
    load, outcomes = llama_cpp.llama_model_load_from_file, []

    def watched(path, params):
        model = load(path, params)
        outcomes.append((params.use_extra_bufts, model is not None))
        return model

    monkeypatch.setattr(llama_cpp, "llama_model_load_from_file", watched)
    monkeypatch.setattr("retinue_models.engine._WORTH_REPACKING", 0)
    return outcomes


def test_after_free_text_the_model_is_repacked_in_the_first_pause_that_lasts(loads, engine):
    def call():
        return text(engine.write(question("Japan", POET), 9, 'start: "It is " ("Tokyo" | "Oslo")'))

    assert call() == "It is Tokyo"
    engine.use_pause(lambda: False)
    assert text(engine.write(question("Japan", POET), 2))
    assert loads == [MAPPED]

    polls = count()
    engine.use_pause(lambda: next(polls) > 20)
    assert call() == "It is Tokyo"
    assert loads == [MAPPED, GIVEN_UP, MAPPED]

    for _ in range(2):
        engine.use_pause(lambda: False)
        assert call() == "It is Tokyo"
    assert loads == [MAPPED, GIVEN_UP, MAPPED, REPACKED]


def test_a_model_stays_mapped_where_memory_is_short(loads, engine, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**8))
    for _ in range(2):
        assert text(engine.write(question("Japan", POET), 2))
        engine.use_pause(lambda: False)
    assert loads == [MAPPED, MAPPED]


def test_a_request_dropped_while_reading_does_no_harm(engine, passes):
    steps = engine.write(question("France"), 8)
    next(steps)
    steps.close()
    assert len(passes) == 1
    assert "Tokyo" in text(engine.write(question("Japan"), 12))


def test_an_answer_ends_with_the_context(small_model, cache, passes, monkeypatch):
    monkeypatch.setattr(Vocabulary, "ends_answer", lambda *_: False)
    with closing(Engine(small_model, context_tokens=40)) as engine:
        assert result(engine.write([POET, Message("user", "Go")], 10_000)) is False
    assert sum(passes) == 39


@pytest.mark.parametrize("room", [20, 0])
def test_what_the_gpu_has_no_room_for_runs_on_the_cpu(small_model, monkeypatch, room):
    load, gpu_layers = llama_cpp.llama_model_load_from_file, []

    def load_on_a_full_gpu(path, params):
        gpu_layers.append(params.n_gpu_layers)
        return load(path, params) if 0 <= params.n_gpu_layers <= room else None

    monkeypatch.setattr(llama_cpp, "llama_supports_gpu_offload", lambda: True)
    monkeypatch.setattr(llama_cpp, "llama_model_load_from_file", load_on_a_full_gpu)
    with closing(Engine(small_model)) as engine:
        assert result(engine.choose(question("Japan"), CITIES)).option == "Tokyo"
    assert (gpu_layers[0], gpu_layers[-1]) == (-1, 16 if room else 0)
