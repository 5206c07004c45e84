"""The parts of a sentence about notes, by the terms of `rules.yaml`."""

import re

from retinue_agents.kit import Args, Clause, Context, rules_of
from retinue_agents.language.text import without
from retinue_agents.language.time import read_time

TERMS = rules_of("retinue_agents.notes").terms

_QUOTED = re.compile("[\"'“‘「《](.*)[\"'”’」》]", re.DOTALL)


def parts_of(term: str, clause: Clause) -> list[str]:
    """What the term's groups hold, as the user wrote it. Empty if it does not match."""
    if (found := TERMS[term].match(clause.folded)) is None:
        return []
    return [clause.text[start:end].strip() for start, end in found.regs[1:] if start >= 0]


def days_in(clause: Clause, context: Context) -> Args | None:
    """None for days that do not exist."""
    reading = read_time(clause.text, context.viewpoint, "past")
    if reading.problem:
        return None
    if not (periods := [when.days for when in reading.whens if when.days]):
        return {}
    return {"from": min(days.first for days in periods), "to": max(days.last for days in periods)}


def loose_name(clause: Clause) -> str | None:
    """In a wording that no rule knows, any word may name the note. None if none is spoken of."""
    if TERMS["that_note"].search(clause.folded):
        return ""
    spans = list(TERMS.spans("any_note", clause.folded))
    return without(clause.text, spans) if spans else None


def unquoted(text: str) -> str:
    """A mark at one end alone stays: it may mean inches."""
    found = _QUOTED.fullmatch(text := text.strip())
    return found[1] if found else text
