import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retinue_agents.documents.text_passages import passages_of, pieces_of


def keys(index, source, query, limit=5):
    return [hit.key for hit in index.search(source, query, limit)]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("发票", ["invoice"]),
        ("发票报销", ["invoice"]),
        ("PDF", ["invoice"]),
        ("ｐｄｆ格式", ["invoice"]),
        ("票", ["invoice"]),
        ("务", ["invoice"]),
        ("路由器密码是什么", ["router"]),
        ("vaccinations", ["cat"]),
        ("when is the cat's vaccination?", ["cat"]),
        ("cafe muller", ["cafe"]),
        ('cat" OR NEAR(', ["cat"]),
        ("terms:cat*", ["cat"]),
        ("the harbour in winter", []),
        ("火车票价", []),
        ("***", []),
        (" ", []),
    ],
)
def test_keywords(open_index, notes, query, found):
    assert keys(open_index(), notes, query) == found


def test_changes_are_found_at_once_and_nothing_else_is_read_again(open_index, notes):
    open_index().catch_up(notes)
    notes.reads.clear()
    notes.texts |= {"cat": "The dog was groomed", "new": "A cat flap for the door"}
    del notes.texts["invoice"]
    index = open_index()
    assert keys(index, notes, "cat") == ["new"]
    assert keys(index, notes, "dog") == ["cat"]
    assert keys(index, notes, "发票") == []
    assert sorted(notes.reads) == ["cat", "new"]


def test_sources_stay_apart(open_index, notes):
    index = open_index()
    other = replace(notes, name="ledger_docs", texts={"policy": "A cat is not an expense"})
    assert keys(index, notes, "cat") == ["cat"]
    assert keys(index, other, "cat") == ["policy"]


def test_a_long_text_gives_one_hit_with_the_passage_that_matched(open_index, notes):
    filler = "Nothing much happened. " * 300
    notes.texts["diary"] = f"A heron flew by. {filler}The heron caught an eel. {filler}"
    [hit] = open_index().search(notes, "heron eel", 5)
    assert "caught an eel" in hit.text
    assert "flew by" not in hit.text


def test_limit(open_index, notes):
    notes.texts |= {f"copy {n}": "the same words" for n in range(250)}
    assert len(keys(open_index(), notes, "words", 3)) == 3
    assert len(keys(open_index(), notes, "words", 1000)) == 250


def test_a_text_that_goes_while_being_read_is_left_out(open_index, notes):
    stamps = notes.stamps() | {"ghost": "1"}
    notes.stamps = lambda: stamps
    assert keys(open_index(), notes, "cat") == ["cat"]


@pytest.mark.parametrize("keep", [0, 10, 5000, 20000])
def test_a_truncated_index_is_rebuilt(open_index, notes, folder, keep):
    index = open_index()
    index.catch_up(notes)
    [database] = folder.glob("*.db")
    database.write_bytes(database.read_bytes()[:keep])
    assert keys(index, notes, "发票") == ["invoice"]


def test_the_folder_may_be_deleted(open_index, notes, folder):
    index = open_index()
    index.catch_up(notes)
    shutil.rmtree(folder)
    assert keys(index, notes, "发票") == ["invoice"]


def test_threads_share_an_index(open_index, notes):
    index = open_index()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda _: keys(index, notes, "发票"), range(32)))
    assert found == [["invoice"]] * 32


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.text('"*:^()-+{}\0 ANDORT发票é_1') | st.text())
def test_any_text_can_be_stored_and_asked_for(open_index, notes, text):
    notes.texts["any"] = f"{text} aardvark"
    assert keys(open_index(), notes, f"aardvark {text}")[0] == "any"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("ab 字。.\n", max_size=6), st.integers(1, 400)), max_size=8))
def test_cutting_loses_nothing_and_leaves_nothing_long(runs):
    text = "".join(run * times for run, times in runs)
    pieces = [piece for passage in passages_of(text) for piece in pieces_of(passage)]
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece.encode()) <= 900 for piece in pieces)
