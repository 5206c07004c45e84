"""Remarks at the edges of a correction or an answer, as in "oops, fat fingers, it was 54"."""

from collections.abc import Iterator
from dataclasses import replace

from retinue.dispatch.route import Route, Router
from retinue.dispatch.words import WORDS
from retinue_agents.kit import Clause
from retinue_agents.kit.rules import CHANGE_STRENGTH, NOUN_STRENGTH
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import Span

_MOST_PIECES = 5


def order_among_asides(clause: Clause, router: Router) -> Route | None:
    """A request that the rules can read, or read plainly, only without the remarks around it."""
    whole = router.by_rule(clause)
    is_plain = whole is not None and whole.plain
    if not is_plain:
        for route in map(router.by_rule, without_asides(clause)):
            if route and route.plain and route.strength >= CHANGE_STRENGTH:
                return route
    for background, rest in _after_background(clause):
        # 看了眼账单，其实是68 is no question about the bill.
        only_reads = whole is not None and not whole.target.tool.writes
        if is_plain and not (only_reads or WORDS["consequence"].match(rest.folded)):
            continue
        # Alone, "make it 4pm" corrects the last entry. After a clause, it would correct that.
        route = router.by_rule(replace(rest, previous=None))
        if route and route.plain and route.rule:
            is_change = only_reads and route.strength == CHANGE_STRENGTH
            if route.rule.follows or is_change:
                return route
        route = None if is_plain and only_reads else router.by_rule(rest)
        if route and route.plain and _outweighs(route, background, whole):
            return route
    return None


def _after_background(clause: Clause) -> Iterator[tuple[Clause, Clause]]:
    """Each way to read the clause as "AC never stops. Paid the power bill, 380"."""
    for piece in _pieces(clause)[1:_MOST_PIECES]:
        background = replace(clause, text=clause.text[: piece.start])
        if background.amounts or WORDS["not_asserted"].search(background.folded):
            return
        yield background, replace(clause, text=clause.text[piece.start :], previous=background)


def _outweighs(rest: Route, background: Clause, whole: Route | None) -> bool:
    """The rest must be a whole request, and must not need the background's day."""
    needs_day = bool(background.times) and not rest.clause.times
    if needs_day or rest.strength < NOUN_STRENGTH or rest.leans or not rest.complete:
        return False
    return whole is None or not whole.plain or whole.target.label == rest.target.label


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
    found = WORDS.spans("pause", clause.folded)
    pauses = [pause for pause in found if not clause.is_inside_figure(pause.start)]
    edges = [0, *(at for pause in pauses for at in pause), len(clause.text)]
    return [Span(*ends) for ends in zip(edges[::2], edges[1::2], strict=True) if ends[0] < ends[1]]


def _is_aside(piece: Clause) -> bool:
    """Never a denial or a condition, which would change what the rest means."""
    if piece.times or piece.amounts:
        return False
    is_regret = WORDS["regret"].search(piece.folded) is not None
    is_filler = piece.mood != "negation" and not content_words(piece.text)
    return piece.mood == "statement" or is_regret or is_filler
