"""Turn a conversation into the tokens of a prompt, through the model's own chat template."""

import bisect
import re
from collections.abc import Sequence
from typing import NoReturn

from jinja2.sandbox import ImmutableSandboxedEnvironment

from retinue_models.errors import ModelError
from retinue_models.messages import Message
from retinue_models.vocabulary import Vocabulary

# Put inside any marker that a message spells out. The prompt is tokenized in pieces cut here, so
# only the template's own markers reach the tokenizer whole. No valid text holds a lone surrogate.
_CUT = "\ud800"


class PromptBuilder:
    """Builds prompts with thinking off. What a message says is always plain text."""

    def __init__(self, template: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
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
        """Return at most `limit` tokens, leaving out the oldest exchanges if need be.

        System messages and the last user message, with what follows it, are never left out.
        """
        if not messages:
            raise ModelError("There is no message for the model to answer.")
        if len(tokens := self._tokenize(messages)) <= limit:
            return tokens

        def from_turn(start: int) -> list[int]:
            instructions = [message for message in messages[:start] if message.role == "system"]
            return self._tokenize([*instructions, *messages[start:]])

        starts = [index for index, message in enumerate(messages) if message.role == "user"]
        first_fit = bisect.bisect_left(starts, True, key=lambda at: len(from_turn(at)) <= limit)
        if first_fit == len(starts):
            raise ModelError(f"The text is too long for the model, which can read {limit} tokens.")
        return from_turn(starts[first_fit])

    def _tokenize(self, messages: Sequence[Message]) -> list[int]:
        text = self._template.render(
            messages=[{"role": role, "content": self._defuse(said)} for role, said in messages]
        )
        if self._vocabulary.needs_start and not text.startswith(self._vocabulary.start_text):
            text = self._vocabulary.start_text + text
        pieces = (self._vocabulary.tokenize(piece, markers=True) for piece in text.split(_CUT))
        return [token for piece in pieces for token in piece]

    def _defuse(self, text: str) -> str:
        return self._marker_start.sub(lambda start: start[0] + _CUT, text)


def _refuse(reason: str) -> NoReturn:
    raise ModelError(f"The model's chat template refused the conversation: {reason}")
