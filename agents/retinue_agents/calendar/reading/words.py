"""A piece of text with its times read, and the calendar's vocabulary to test it against."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, Self

from retinue_agents.kit import Context
from retinue_agents.language.data import read_yaml, word_list
from retinue_agents.language.patterns import TIME_MARK, Patterns
from retinue_agents.language.text import Span, fold
from retinue_agents.language.time import TimeReading, read_time
from retinue_agents.language.time.reading import Direction


@cache
def terms() -> Patterns:
    shared = read_yaml(Path(__file__).parents[1] / "rules.yaml")["terms"]
    return Patterns(shared | word_list("calendar"))


def says(text: str, *names: str) -> bool:
    folded = fold(text)
    return any(terms()[name].search(folded) for name in names)


def is_only(text: str, name: str) -> bool:
    return terms()[name].fullmatch(fold(text)) is not None


def cut(text: str, *names: str) -> str:
    """With a space in place of whatever the terms match."""
    spans = [span for name in names for span in terms().spans(name, fold(text))]
    return " ".join(replaced(text, spans, " ").split())


def replaced(text: str, spans: Iterable[Span], mark: str) -> str:
    """With one mark for each run of spans."""
    parts: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if not parts or text[position:start].strip():
            parts += [text[position:start], mark]
        position = max(position, end)
    return "".join([*parts, text[position:]])


@dataclass(frozen=True)
class Words:
    text: str
    time: TimeReading

    @classmethod
    def read(
        cls,
        text: str,
        context: Context,
        direction: Direction = "future",
        half_hint: Literal["am", "pm"] | None = None,
    ) -> Self:
        masked = terms()["part_of_name"].sub(lambda word: "x" * len(word[0]), fold(text))
        return cls(text, read_time(masked, context.viewpoint, direction, half_hint=half_hint))

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def requests(self) -> list[Span]:
        return [span for term in ("remind", "call_me") for span in terms().spans(term, self.folded)]

    @cached_property
    def marked(self) -> str:
        return replaced(self.text, self.time.spans, TIME_MARK).strip()

    def says(self, *names: str) -> bool:
        return says(self.marked, *names)
