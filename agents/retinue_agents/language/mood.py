"""Whether a clause states or orders something, and so may be written down."""

from functools import cache
from typing import Literal

from retinue_agents.language.data import word_list
from retinue_agents.language.patterns import Patterns

Mood = Literal["statement", "question", "negation", "wish"]

_OTHER_MOODS: tuple[Mood, ...] = ("negation", "question", "wish")


@cache
def _terms() -> Patterns:
    return Patterns(word_list("mood"))


def mood_of(outline: str) -> Mood:
    """A polite request is a statement. Hypotheses and mere plans count as wishes."""
    terms = _terms()
    plain = terms["idiom"].sub("_", outline)
    if terms["polite_request"].search(plain):
        plain = terms["question_ending"].sub("", terms["polite_request"].sub("", plain))
    return next((mood for mood in _OTHER_MOODS if terms[mood].search(plain)), "statement")
