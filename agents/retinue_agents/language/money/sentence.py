"""A sentence with its numbers, and the words around them."""

import re
from dataclasses import dataclass

from retinue_agents.language.money.figures import Figure, unit_after
from retinue_agents.language.money.word_lists import Found, words

_NEXT_WORD = re.compile("[ -]([a-z][a-z']{0,30})")
_LAST_WORD = re.compile("([a-z']+) $")
_CLAUSE_END = re.compile(r" ?(?:$|[^\w ])")


@dataclass(frozen=True)
class Sentence:
    raw: str
    text: str
    """Folded, with times, phone numbers and the like hidden."""
    figures: list[Figure]

    def figure(self, index: int) -> Figure | None:
        return self.figures[index] if index < len(self.figures) else None

    def follows(self, name: str, position: int) -> Found | None:
        """The phrase of that list in money.yaml which ends at this position."""
        return words(name).before(self.text, position)

    def precedes(self, name: str, position: int) -> Found | None:
        return unit_after(self.text, position, name)

    def has_unit(self, position: int) -> bool:
        return any(self.precedes(name, position) for name in ("measures", "other_units"))

    def ends_clause(self, position: int) -> bool:
        return _CLAUSE_END.match(self.text, position) is not None

    def noun_after(self, position: int) -> Found | None:
        """The next English word, if it could name a thing."""
        match = _NEXT_WORD.match(self.text, position)
        if not match or match[1] in words("function_words"):
            return None
        return Found(match[1], *match.span(1))

    def follows_noun(self, position: int) -> bool:
        match = _LAST_WORD.search(self.text, max(0, position - 20), position)
        return match is not None and match[1] not in words("function_words")
