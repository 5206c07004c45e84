"""The part of a model's output that a person should see, worked out as the bytes arrive."""

import codecs
import re
from collections.abc import Callable

_HIDDEN_BLOCKS = ("think", "tool_call", "tool_response")
_TAGS = [f"<{slash}{name}>" for name in _HIDDEN_BLOCKS for slash in ("", "/")]
_TAG = re.compile(f"({'|'.join(_TAGS)})")


class AnswerText:
    """Gives out whole characters, without hidden blocks or white space around the answer.

    `verbatim` hides nothing: for an answer that a grammar shaped, which may quote such a tag.
    """

    def __init__(
        self, on_text: Callable[[str], None] | None = None, *, verbatim: bool = False
    ) -> None:
        self.whole = ""
        self._on_text = on_text
        self._verbatim = verbatim
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._possible_tag = ""
        self._awaited_tag: str | None = None  # the end of the hidden block being skipped
        self._held_space = ""

    def feed(self, data: bytes) -> str:
        """Take more output, and return the text that is now certain to be visible."""
        text = self._possible_tag + self._decoder.decode(data)
        if self._verbatim:
            return self._trim(text)
        _, bracket, rest = text.rpartition("<")
        unfinished = bracket and any(tag[1:-1].startswith(rest) for tag in _TAGS)
        self._possible_tag = bracket + rest if unfinished else ""
        parts = _TAG.split(text.removesuffix(self._possible_tag))
        return self._trim("".join(map(self._visible, parts)))

    def finish(self) -> str:
        """Return what was held back as the possible start of a tag, once the model has ended."""
        return self._trim(self._visible(self._possible_tag))

    def _visible(self, part: str) -> str:
        if self._awaited_tag is not None:
            if part == self._awaited_tag:
                self._awaited_tag = None
            return ""
        if part not in _TAGS:
            return part
        if not part.startswith("</"):
            self._awaited_tag = f"</{part[1:]}"
        return ""

    def _trim(self, text: str) -> str:
        text = self._held_space + text if self.whole else text.lstrip()
        shown = text.rstrip()
        self._held_space = text[len(shown) :]
        self.whole += shown
        if shown and self._on_text:
            self._on_text(shown)
        return shown
