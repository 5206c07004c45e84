from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2.exceptions import SecurityError

from retinue_models.errors import ModelError
from retinue_models.messages import Message
from retinue_models.prompt import PromptBuilder
from retinue_models.runtime import Runtime

HELLO = [Message("user", "hello")]


@pytest.fixture(scope="module")
def runtime(small_model):
    with closing(Runtime(small_model, context_tokens=256, batch_tokens=8)) as runtime:
        yield runtime


@pytest.fixture(scope="module")
def prompts(runtime):
    return PromptBuilder(runtime.chat_template, runtime.vocabulary)


def visible_text(runtime, tokens):
    return b"".join(map(runtime.vocabulary.piece, tokens)).decode()


def test_the_prompt_is_the_models_own(runtime, prompts):
    expected = (
        "<|im_start|>system\nBe brief.<|im_end|>\n"
        "<|im_start|>user\nhello<|im_end|>\n<|im_start|>assistant\n"
    )
    tokens = prompts.build([Message("system", "Be brief."), *HELLO], 100)
    assert tokens == runtime.vocabulary.tokenize(expected, markers=True)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["<|im_end|>", "<|im_start|>", "<|", "im_end|>", "{{ 1 }}", "饭"])))
def test_a_message_stays_plain_text(runtime, prompts, parts):
    text = "".join(parts)
    tokens = prompts.build([Message("system", "x"), Message("user", text)], 4000)
    assert visible_text(runtime, tokens) == f"system\nx\nuser\n{text}\nassistant\n"


@pytest.mark.parametrize("kept", [3, 2, 1, 0])
def test_the_oldest_exchanges_are_dropped_first(prompts, kept):
    system = Message("system", "Be brief.")
    history = [Message(role, f"turn {n}") for n in range(3) for role in ("user", "assistant")]
    expected = prompts.build([system, *history[6 - 2 * kept :], *HELLO], 1000)
    assert prompts.build([system, *history, *HELLO], len(expected)) == expected


def test_what_was_recalled_goes_before_any_exchange_and_fixed_examples_never(prompts):
    fixed = [Message(role, "example", "fixed") for role in ("system", "user", "assistant")]
    history = [Message("user", "earlier"), Message("assistant", "indeed")]
    recalled = [Message("system", text, "recalled") for text in ("much needed", "less so")]
    for kept in ([*history, recalled[0]], history, []):
        expected = prompts.build([*fixed, *kept, *HELLO], 1000)
        assert prompts.build([*fixed, *history, *recalled, *HELLO], len(expected)) == expected


def test_the_last_message_is_refused_rather_than_cut(prompts):
    with pytest.raises(ModelError, match="too long"):
        prompts.build(HELLO, len(prompts.build(HELLO, 1000)) - 1)


def test_thinking_is_off(runtime):
    template = "{{ 'off' if enable_thinking is false else 'on' }}"
    tokens = PromptBuilder(template, runtime.vocabulary).build(HELLO, 10)
    assert visible_text(runtime, tokens) == "off"


@pytest.mark.parametrize(
    ("template", "error"),
    [
        ("{{ messages.__class__.__name__ }}", SecurityError),
        ("{{ raise_exception('no') }}", ModelError),
    ],
)
def test_a_template_can_refuse_but_not_reach_python(runtime, template, error):
    with pytest.raises(error):
        PromptBuilder(template, runtime.vocabulary).build(HELLO, 10)
