"""Remarks at the edges of a correction or an answer, as in "oops, fat fingers, it was 54"."""

from collections.abc import Iterator
from dataclasses import replace

from retinue.dispatch.route import Route, Router
from retinue.dispatch.words import WORDS
from retinue_agents.kit import Clause
from retinue_agents.kit.rules import CHANGE_STRENGTH
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import Span

_MOST_PIECES = 5


def order_among_asides(clause: Clause, router: Router) -> Route | None:
    """A correction or a command that the rules can read only without the remarks around it."""
    whole = router.by_rule(clause)
    if whole and whole.readings and not whole.doubtful:
        return None
    for route in map(router.by_rule, without_asides(clause)):
        if route and route.readings and route.strength >= CHANGE_STRENGTH:
            return route
    # A correction of the last entry may follow any reason: "Tuesday is no good, make it Friday".
    pieces = _pieces(clause)
    if len(pieces) > 1 and clause.mood != "wish":
        route = router.by_rule(replace(clause, text=pieces[-1].of(clause.text)))
        if route and route.readings and route.rule and route.rule.follows:
            return route
    return None


def without_asides(clause: Clause) -> Iterator[Clause]:
    """The clause less more and more of them."""
    pieces = _pieces(clause)
    if not 1 < len(pieces) <= _MOST_PIECES:
        return
    is_aside = [_is_aside(Clause(piece.of(clause.text))) for piece in pieces]
    for dropped in range(1, len(pieces)):
        for first in range(dropped + 1):
            last = len(pieces) - 1 - (dropped - first)
            if all(is_aside[:first] + is_aside[last + 1 :]):
                yield replace(clause, text=clause.text[pieces[first].start : pieces[last].end])


def _pieces(clause: Clause) -> list[Span]:
    figures = [*clause.times, *(amount.span for amount in clause.amounts)]
    pauses = [
        pause
        for pause in WORDS.spans("pause", clause.folded)
        if not any(figure.start < pause.start < figure.end for figure in figures)
    ]
    edges = [0, *(at for pause in pauses for at in pause), len(clause.text)]
    return [Span(*ends) for ends in zip(edges[::2], edges[1::2], strict=True) if ends[0] < ends[1]]


def _is_aside(piece: Clause) -> bool:
    """Never a denial or a condition, which would change what the rest means."""
    if piece.times or piece.amounts:
        return False
    is_regret = WORDS["regret"].search(piece.folded) is not None
    is_filler = piece.mood != "negation" and not content_words(piece.text)
    return piece.mood == "statement" or is_regret or is_filler
