import os
import re
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.documents.text_naming import file_name


def create(user, text):
    return Path(user.call("notes.create_note", {"text": text})["path"])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ola's shoe size: 39", "olas shoe size 39.md"),
        ("# Packing list\n\n- tent", "packing list.md"),
        ("周五要把报销发票交给财务，用PDF格式", "周五要把报销发票交给财务 用pdf格.md"),
        (
            "the quick brown fox jumps over the lazy sleeping dog",
            "the quick brown fox jumps over the lazy sleeping.md",
        ),
        (
            "the quick brown fox jumps over the very sleepiest dog",
            "the quick brown fox jumps over the very.md",
        ),
        ("../../outside", "outside.md"),
        ("NUL", "nul note.md"),
        ("🎉!!", "note.md"),
    ],
)
def test_file_names(text, name):
    assert file_name(text, lambda name: False) == name


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_gives_a_safe_name(text):
    assert re.fullmatch(r"\w[\w ]{0,47}\.md", file_name(text, lambda name: False))


def test_a_note_is_kept_whole_and_overwrites_none(talk):
    user = talk("en")
    texts = ["  Plan\r\n\n<b>{one}</b>\n", "plan\ntwo", "PLAN\nthree"]
    paths = [create(user, text) for text in texts]
    assert [path.name for path in paths] == ["plan.md", "plan (2).md", "plan (3).md"]
    assert [path.read_bytes().decode() for path in paths] == texts


def test_undo_takes_a_note_out_of_the_search(talk):
    user = talk("en")
    path = Path(user.say("note: the attic key is blue").steps[0].result["path"])
    hits = user.call("notes.search_notes", {"query": "attic"})["hits"]
    assert hits == [hits[0] | {"path": str(path), "text": "the attic key is blue"}]
    assert path.is_absolute()
    user.say("undo")
    assert not path.exists()
    assert user.say("search notes attic").reply == "No note fits “attic”."


@pytest.mark.parametrize("query", ["发票", "发票报销", "PDF"])
def test_a_chinese_note_is_found(talk, query):
    user = talk("zh")
    create(user, "周五要把报销发票交给财务，用PDF格式")
    assert "交给财务" in user.say(f"搜索笔记 {query}").reply


def test_the_reply_shows_the_part_that_matched(talk):
    user = talk("en")
    create(user, "Nothing much happened. " * 20 + "Then a heron landed.")
    assert "a heron landed" in user.say("search notes heron").reply


def test_listing_is_newest_first_and_by_days(talk):
    user = talk("en")
    assert user.call("notes.list_notes", {}) == {"count": 0, "notes": [], "tags": []}
    for day in (5, 9, 1):
        stamp = datetime.fromisoformat(f"2027-03-0{day}T12:00Z").timestamp()
        os.utime(create(user, f"# Day {day}\nbody"), (stamp, stamp))

    def titles(args):
        return [note["title"] for note in user.call("notes.list_notes", args)["notes"]]

    assert titles({}) == ["Day 9", "Day 5", "Day 1"]
    assert titles({"limit": 1}) == ["Day 9"]
    assert titles({"from": "2027-03-01", "to": "2027-03-05"}) == ["Day 5", "Day 1"]
    assert titles({"from": "2027-03-06"}) == ["Day 9"]


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("create_note", {"text": " \n"}),
        ("search_notes", {"query": " "}),
        ("search_notes", {"query": "key", "limit": 0}),
        ("list_notes", {"from": "2027-03-09", "to": "2027-03-01"}),
    ],
)
def test_bad_input_fails(talk, tool, args):
    assert talk("en").attempt(f"notes.{tool}", args).status == "failed"
