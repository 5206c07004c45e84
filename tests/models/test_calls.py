"""Whatever the grammar lets a model write is a call that points at the user's words."""

import random
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_models.calls import JsonCalls, ShortCalls, Slot, ToolCall
from retinue_models.constraint import Constraints
from retinue_models.runtime import Runtime

TOOLS = {
    "record": [Slot("amount", ("3", "35 dollars", '"4"')), Slot("date", ()), Slot("note")],
    "record_all": [Slot("title"), Slot("kind", ("a", "b"))],
    "not_my_job": [],
}
PIECES = [
    "午饭",
    "35",
    "lunch",
    " ",
    '"',
    "\\",
    "\n",
    "<think>",
    "<|im_end|>",
    "🍜",
    "é",
    "%regex {",
]


@pytest.fixture(scope="module")
def vocabulary(small_model):
    with closing(Runtime(small_model, context_tokens=256, batch_tokens=8)) as runtime:
        yield runtime.vocabulary


@pytest.fixture(scope="module")
def constraints(vocabulary):
    return Constraints(vocabulary)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join), st.integers())
def test_random_scores_give_a_valid_call(vocabulary, constraints, text, seed):
    calls, dice = ShortCalls(TOOLS, text), random.Random(seed)
    constraint = constraints.on(calls.shape)
    tokens = constraint.advance([])
    while not constraint.is_complete:
        allowed = np.flatnonzero(constraint.allowed(np.zeros(vocabulary.size)) == 0)
        if vocabulary.ends_answer(token := int(dice.choice(allowed))):
            break
        tokens += [token, *constraint.advance([token])]
    name, values = calls.read(b"".join(map(vocabulary.piece, tokens)).decode())
    assert name in TOOLS
    assert all(values.get(field, "") in text for field in ("note", "title"))


@pytest.mark.parametrize("notation", [ShortCalls, JsonCalls])
def test_a_call_is_read_as_it_was_spelled(notation):
    calls = notation(TOOLS, 'saw "Heat" for 35 dollars')
    call = ToolCall("record", {"amount": "35 dollars", "note": 'saw "Heat"'})
    assert calls.read(calls.spell(call)) == call


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ('{"tool": "record", "amount": 36}', "amount must be 3 or"),
        ('{"tool": "record", "note": "dinner"}', "own words"),
        ('{"tool": "record", "date": "lunch"}', "date must be left out"),
        ('{"tool": "record", "id": "1"}', "no field named id"),
        ('{"tool": "drop"}', "must be one of"),
        ('["record"]', "one JSON object"),
        ('{"tool": "rec', "Unterminated"),
    ],
)
def test_a_servers_answer_gets_the_same_checks(answer, fault):
    with pytest.raises(ValueError, match=fault):
        JsonCalls(TOOLS, "lunch 35 dollars").read(answer)
