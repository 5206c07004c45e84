"""Runs the examples of docs/things-to-say.md."""

import re
from pathlib import Path

import pytest

from retinue_agents.language.text import language_of

PAGE = Path(__file__).parents[1] / "docs" / "things-to-say.md"
ROWS = [
    [re.findall("`([^`]+)`", cell) for cell in line.split("|")[1:3]]
    for line in PAGE.read_text("utf-8").splitlines()
    if line.startswith("| `")
]


@pytest.mark.parametrize(("turns", "expected"), ROWS, ids=[turns[-1] for turns, _ in ROWS])
def test_example(talk, turns, expected):
    user = talk(language_of(turns[0], "en"))
    *_, last = [user.say(turn).reply for turn in turns]
    assert [part for part in expected if part not in last] == [], last
