import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_models.answer_text import AnswerText


def show(output, size):
    text, data = AnswerText(), output.encode()
    pieces = [text.feed(data[start : start + size]) for start in range(0, len(data), size)]
    return "".join(pieces) + text.finish()


@pytest.mark.parametrize("size", [1, 2, 5, 1000])
@pytest.mark.parametrize(
    ("output", "shown"),
    [
        ("午饭 35 块 🍜", "午饭 35 块 🍜"),
        ("<think>\n想一想\n</think>\n\nHello\n", "Hello"),
        ("one <think>a <tool_call> b</think>two", "one two"),
        ("Hello <think>never closed <", "Hello"),
        ("</think>Hello", "Hello"),
        ('Done. <tool_call>{"name": "rec', "Done."),
        ("1 < 2, <b>bold</b>, <thinking> and <", "1 < 2, <b>bold</b>, <thinking> and <"),
    ],
)
def test_visible_text(output, shown, size):
    assert show(output, size) == shown


def test_half_a_character_or_tag_is_held_back():
    assert AnswerText().feed("好饭".encode()[:-1]) == "好"
    assert AnswerText().feed(b"Hello <thi") == "Hello"


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["<think>", "</think>", "<", "think", ">", "/", " ", "饭"])),
    st.integers(1, 9),
)
def test_the_size_of_the_pieces_makes_no_difference(parts, size):
    assert show("".join(parts), size) == show("".join(parts), 10_000)
