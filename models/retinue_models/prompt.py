"""Turn a conversation into the tokens of a prompt, through the model's own chat template."""

import bisect
import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NoReturn

from jinja2.sandbox import ImmutableSandboxedEnvironment

from retinue_models.choosing import shared_length
from retinue_models.errors import ModelError
from retinue_models.messages import Message, alternating
from retinue_models.vocabulary import Vocabulary

# Put inside any marker that a message spells out. The prompt is tokenized in pieces cut here, so
# only the template's own markers reach the tokenizer whole. No valid text holds a lone surrogate.
_CUT = "\ud800"


class PromptBuilder:
    """Builds prompts with thinking off. What a message says is always plain text."""

    def __init__(self, template: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._prefixes: dict[tuple[Message, ...], list[int]] = {}
        self._marker_start = re.compile(
            f"(?={'|'.join(map(re.escape, vocabulary.markers()))}).", re.DOTALL
        )
        # A template is code from a downloaded file, hence the sandbox.
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        self._template = environment.from_string(
            template,
            globals={
                "add_generation_prompt": True,
                "enable_thinking": False,
                "bos_token": vocabulary.start_text,
                "eos_token": vocabulary.end_text,
                "raise_exception": _refuse,
            },
        )

    def build(self, messages: Sequence[Message], limit: int) -> list[int]:
        """Return at most `limit` tokens, leaving out what was recalled and then old exchanges.

        System messages, fixed ones, and the last user message with all after it, always stay.
        """
        if not messages:
            raise ModelError("There is no message for the model to answer.")
        if len(tokens := self._tokenize(messages)) <= limit:
            return tokens
        spare = _spare(messages)

        def without(count: int) -> list[int]:
            gone = {index for group in spare[:count] for index in group}
            return self._tokenize([m for index, m in enumerate(messages) if index not in gone])

        counts = range(len(spare) + 1)
        fewest = bisect.bisect_left(counts, True, lo=1, key=lambda n: len(without(n)) <= limit)
        if fewest not in counts:
            raise ModelError(f"The text is too long for the model, which can read {limit} tokens.")
        return without(fewest)

    def prefix(self, messages: Sequence[Message]) -> list[int]:
        """The tokens that the fixed messages give a prompt, whatever the user goes on to say."""
        fixed = tuple(takewhile(lambda message: message.part == "fixed", messages))
        if fixed and fixed not in self._prefixes:
            one, other = (self._tokenize([*fixed, Message("user", text)]) for text in "ab")
            self._prefixes[fixed] = one[: shared_length(one, other)]
        return self._prefixes.get(fixed, [])

    def _tokenize(self, messages: Sequence[Message]) -> list[int]:
        turns = [
            turn | {"content": self._defuse(turn["content"])} for turn in alternating(messages)
        ]
        text = self._template.render(messages=turns)
        if self._vocabulary.needs_start and not text.startswith(self._vocabulary.start_text):
            text = self._vocabulary.start_text + text
        pieces = (self._vocabulary.tokenize(piece, markers=True) for piece in text.split(_CUT))
        return [token for piece in pieces for token in piece]

    def _defuse(self, text: str) -> str:
        return self._marker_start.sub(lambda start: start[0] + _CUT, text)


def _spare(messages: Sequence[Message]) -> list[list[int]]:
    """The positions of the messages that may be left out, in groups, the least needed first."""
    recalled = [[at] for at, message in enumerate(messages) if message.part == "recalled"]
    starts = [at for at, m in enumerate(messages) if (m.role, m.part) == ("user", "said")]
    exchanges = [
        [at for at in range(start, end) if messages[at].role != "system"]
        for start, end in pairwise(starts)
    ]
    return [*reversed(recalled), *exchanges]


def _refuse(reason: str) -> NoReturn:
    raise ModelError(f"The model's chat template refused the conversation: {reason}")
