"""Real Chroma, on the real embedding model."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from retinue.memory.index import Index
from retinue_models.worker import Worker
from tests.app.memory.conftest import NOTES, Texts


def first(index, source, query):
    return next((hit.key for hit in index.search(source, query, 5)), None)


@pytest.fixture
def embedded(monkeypatch):
    """Each call to a worker, as the list of the texts that it embedded for storing."""
    calls, call = [], Worker.call

    def watched(worker, method, *args, **options):
        calls.append(list(args[1].values()) if method == "add" else [])
        return call(worker, method, *args, **options)

    monkeypatch.setattr(Worker, "call", watched)
    return calls


def test_meaning_and_keywords_work_together(open_index, embedding_model, notes, folder):
    index = open_index(embedding_model)
    expected = {
        "猫什么时候打疫苗": "cat",
        "router admin password": "router",
        "发票": "invoice",
        "Müller": "cafe",
        "quantum chromodynamics": None,
    }
    assert {query: first(index, notes, query) for query in expected} == expected
    stored = b"".join(p.read_bytes() for p in (folder / "vectors").rglob("*") if p.is_file())
    assert b"notes_docs" in stored
    assert b"vaccination" not in stored

    del notes.texts["cat"]
    assert first(index, notes, "猫什么时候打疫苗") is None
    shutil.rmtree(folder)
    assert first(index, notes, "router admin password") == "router"


@pytest.fixture(scope="module")
def built(tmp_path_factory, embedding_model):
    """Starting a worker takes seconds, so the tests that need vectors copy these."""
    folder = tmp_path_factory.mktemp("built")
    with closing(Index(folder, lambda: embedding_model)) as index:
        index.catch_up(Texts(dict(NOTES)))
    return folder


@pytest.fixture
def indexed(built, folder):
    return shutil.copytree(built, folder)


def test_only_what_changed_is_embedded_and_a_search_leaves_most_of_it(
    open_index, embedding_model, notes, embedded, indexed
):
    index = open_index(embedding_model)
    embedded.clear()
    index.catch_up(notes)
    assert embedded == []

    notes.texts["cat"] = "The dog was groomed"
    index.catch_up(notes)
    assert list(filter(None, embedded)) == [["The dog was groomed"]]

    embedded.clear()
    notes.texts |= {f"shelf {n}": f"shelf {n}" for n in range(60)}
    assert first(index, notes, "发票") == "invoice"
    assert 0 < sum(map(len, embedded)) < 60
    index.catch_up(notes)
    assert sum(map(len, embedded)) == 60


def test_another_model_means_one_rebuild(open_index, embedding_model, notes, embedded, indexed):
    [old] = (indexed / "vectors").iterdir()
    other = indexed.with_name("other.gguf")
    other.symlink_to(embedding_model)
    embedded.clear()
    index = open_index(other)
    index.catch_up(notes)
    assert first(index, notes, "router admin password") == "router"
    assert sum(map(len, embedded)) == len(notes.texts)
    assert not old.exists()


@pytest.mark.parametrize(
    ("files", "spoil"),
    [
        ("*.bin", lambda content: content[: len(content) // 3]),
        ("*.sqlite3", lambda content: b"\xff" * len(content)),
    ],
    ids=["truncated", "overwritten"],
)
def test_damaged_vectors_are_rebuilt(
    open_index, embedding_model, notes, indexed, embedded, files, spoil
):
    for path in indexed.rglob(files):
        path.write_bytes(spoil(path.read_bytes()))
    embedded.clear()
    index = open_index(embedding_model)
    assert first(index, notes, "发票") == "invoice"
    assert first(index, notes, "router admin password") == "router"
    assert sum(map(len, embedded)) == len(notes.texts)


def test_two_workers_take_turns(open_index, embedding_model, notes):
    def ask(index):
        return [first(index, notes, "router admin password") for _ in range(5)]

    with ThreadPoolExecutor() as pool:
        found = list(pool.map(ask, [open_index(embedding_model), open_index(embedding_model)]))
    assert found == [["router"] * 5] * 2


def test_a_broken_model_leaves_keywords(open_index, notes, tmp_path):
    broken = tmp_path / "broken.gguf"
    broken.write_bytes(b"not a model")
    index = open_index(broken)
    index.catch_up(notes)
    assert first(index, notes, "发票") == "invoice"
    assert index.meaning.weigh("tea", {"drink": ["coffee"], "ride": ["bus"]}) == {}


def test_a_closed_index_embeds_no_more(open_index, embedding_model, notes):
    index = open_index(embedding_model)
    index.close()
    index.catch_up(notes)
    assert first(index, notes, "router admin password") is None


def test_an_empty_source_needs_no_worker(open_index, embedding_model, notes, embedded):
    notes.texts.clear()
    index = open_index(embedding_model)
    index.catch_up(notes)
    assert first(index, notes, "anything") is None
    assert embedded == []
