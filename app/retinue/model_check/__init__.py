"""Scoring the base model on built-in sentences, as dry runs that skip the rules."""

import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import perf_counter
from typing import Literal, NamedTuple

from retinue.errors import RetinueError
from retinue.link.client import Json
from retinue_agents.language.data import read_yaml
from retinue_agents.language.text import language_of

SENTENCES = Path(__file__).with_name("sentences.yaml")
NOW = "2027-03-10T12:30"

_WORDING = ("title", "note", "text", "query")

Verdict = Literal["right", "missed", "wrong"]
"""Wrong is a write that the user would have had to turn down."""


class Result(NamedTuple):
    text: str
    verdict: Verdict
    seconds: float


def check_model(send: Callable[[Json], Json]) -> Iterator[Result]:
    for text, expected in read_yaml(SENTENCES).items():
        started = perf_counter()
        steps = send({"text": text, "via": "model", "dry_run": True, "now": NOW})["steps"]
        if failed := next((step for step in steps if step["status"] == "failed"), None):
            raise RetinueError(failed["reply"])
        yield Result(text, _verdict(expected, steps), perf_counter() - started)


def summary(results: Sequence[Result]) -> str:
    lines = []
    for language, name in (("zh", "Chinese"), ("en", "English")):
        counts = Counter(r.verdict for r in results if language_of(r.text, "en") == language)
        lines.append(
            f"{name}: {counts['right']} of {counts.total()} right "
            f"({counts['right'] / counts.total():.0%}), {counts['wrong']} wrong proposals"
        )
    seconds = [result.seconds for result in results]
    speed = f"Median {statistics.median(seconds):.1f} s a sentence; slowest {max(seconds):.1f} s"
    return "\n".join([*lines, f"{speed}, which may include loading and caching prompts"])


def _verdict(expected: list[Json], steps: list[Json]) -> Verdict:
    if len(steps) == len(expected) and all(map(_fits, expected, steps)):
        return "right"
    proposals = (step for step in steps if step["status"] == "confirm")
    is_harmless = all(any(_fits(want, step) for want in expected) for step in proposals)
    return "missed" if is_harmless else "wrong"


def _fits(expected: Json, step: Json) -> bool:
    got = step["args"] | {"tool": step["tool"], "asks": step["status"] == "question"}

    def agrees(key: str, want: object) -> bool:
        if key == "amount":
            return float(got.get(key) or 0) == want
        said = str(got.get(key))
        return str(want) in said if key in _WORDING else said.startswith(str(want))

    wanted = {"asks": False} | expected
    return step["status"] != "refused" and all(agrees(*pair) for pair in wanted.items())
