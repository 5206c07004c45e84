"""Regular expressions over folded text, built from named terms."""

import re
from collections.abc import Mapping

from retinue_agents.language.text import HAN, Span

TIME_MARK = "◷"
MONEY_MARK = "¤"

_TERM = re.compile(r"\{([a-z][a-z0-9_]*)\}")
_COMMON_TERMS = {
    "time": TIME_MARK,
    "money": MONEY_MARK,
    "han": f"[{HAN}]",
    # A space or punctuation. In ASCII mode, \W would take Han characters too.
    "blank": rf"[^\w{HAN}{TIME_MARK}{MONEY_MARK}]",
}


class Patterns:
    """A term is a pattern or a list of alternatives, and may use other terms as `{name}`."""

    def __init__(self, terms: Mapping[str, str | list[str]]) -> None:
        self._terms = {**_COMMON_TERMS, **terms}
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, term: str) -> re.Pattern[str]:
        return self.compile(f"{{{term}}}")

    def compile(self, source: str) -> re.Pattern[str]:
        if source not in self._compiled:
            # ASCII, so that \b also falls between a Latin word and a Han character.
            self._compiled[source] = re.compile(self._expand(source), re.ASCII | re.DOTALL)
        return self._compiled[source]

    def spans(self, term: str, folded: str) -> list[Span]:
        return [Span(*match.span()) for match in self[term].finditer(folded)]

    def _expand(self, source: str | list[str]) -> str:
        joined = source if isinstance(source, str) else "|".join(source)
        return _TERM.sub(lambda term: f"(?:{self._expand(self._terms[term[1]])})", joined)
