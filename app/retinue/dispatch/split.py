"""Cutting a sentence into one clause per intent.

Punctuation and conjunctions only offer places to cut. A cut is made where the rules can
read both sides on their own, so "约了老王吃饭，明天7点" stays whole.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from retinue.dispatch.route import Route, Router
from retinue.dispatch.words import WORDS
from retinue_agents.kit import Clause
from retinue_agents.kit.rules import QUESTION_STRENGTH
from retinue_agents.language.text import Span

_MOST_BREAKS = 40
_LOOKAHEAD = 3
_MARKER_REACH = 100


@dataclass(frozen=True)
class _Break:
    span: Span
    kind: Literal["firm", "soft", "unmarked"]


def split(sentence: Clause, router: Router) -> list[Clause]:
    for link in WORDS.spans("turning_link", sentence.folded)[-1:]:
        before = replace(sentence, text=sentence.text[: link.start])
        after = replace(sentence, text=sentence.text[link.end :])
        request = router.by_rule(after) if router.may_keep(before) else None
        if request and request.rule and request.rule.interrupts and request.complete:
            return [*_split(before, router), after]
    return _split(sentence, router)


def _split(sentence: Clause, router: Router) -> list[Clause]:
    breaks = _breaks(sentence)
    if not breaks or _kept(sentence, router):
        return [sentence]
    text = sentence.text
    ends = [*(later.span.start for later in breaks[1:]), len(text)]
    clauses: list[Clause] = []
    start = 0

    def clause(first: int, last: int, previous: Clause | None) -> Clause:
        return replace(sentence, text=text[first:last].strip(), previous=previous)

    for position, candidate in enumerate(breaks):
        previous = clauses[-1] if clauses else None
        left = clause(start, candidate.span.start, previous)
        opening = clause(candidate.span.end, candidate.span.end + _MARKER_REACH, left)
        if _kept(opening, router) and _stands(router.by_rule(left)):
            return [*clauses, left, clause(candidate.span.end, len(text), left)]
        rights = [clause(candidate.span.end, end, left) for end in ends[position:][:_LOOKAHEAD]]
        right = _opening_clause(rights, router)
        joined = clause(start, ends[position], previous)
        if right and _fits(candidate, right) and _ends_here(left, joined, right, router):
            clauses.append(left)
            start = candidate.span.end
    return [*clauses, clause(start, len(text), clauses[-1] if clauses else None)]


def _breaks(sentence: Clause) -> list[_Break]:
    """In order, none inside another or inside a time or an amount, and none at an edge."""
    amounts = [amount.span for amount in sentence.amounts]
    found = [_Break(span, "firm") for span in WORDS.spans("firm_break", sentence.folded)]
    found += [_Break(span, "soft") for span in WORDS.spans("soft_break", sentence.folded)]
    found += [_Break(Span(span.end, span.end), "unmarked") for span in amounts]
    inside = {at for start, end in sentence.figures for at in range(start + 1, end)}
    breaks: list[_Break] = []
    taken: set[int] = {0, len(sentence.text)}
    for candidate in found:
        reach = set(range(candidate.span.start, candidate.span.end + 1))
        if reach.isdisjoint(taken) and reach.isdisjoint(inside):
            breaks.append(candidate)
            taken |= reach
    return sorted(breaks, key=lambda candidate: candidate.span)[:_MOST_BREAKS]


def _kept(clause: Clause, router: Router) -> bool:
    route = router.by_rule(clause) if router.may_keep(clause) else None
    return bool(route and route.rule and route.rule.keeps and not route.leans)


def _stands(route: Route | None) -> bool:
    return route is not None and not route.leans and (route.complete or not route.doubtful)


def _opening_clause(rights: list[Clause], router: Router) -> Route | None:
    """The clause that would begin at a break. `rights` reach further and further."""
    route = router.by_rule(rights[0])
    if _stands(route):
        return route
    # "明天3点，提醒我交周报": the words after the break may be what a later piece lacks.
    for shorter, longer in pairwise(rights):
        added = replace(longer, text=longer.text[len(shorter.text) :].lstrip(" ,，;；。、"))
        alone = router.by_rule(added)
        if alone and alone.complete and _stands(alone):
            return None
        route = router.by_rule(longer)
        if route and route.complete and _stands(route):
            return route
    return None


def _fits(candidate: _Break, right: Route) -> bool:
    """The fainter the break, the plainer must be what follows."""
    if candidate.kind == "unmarked":
        return right.strength >= QUESTION_STRENGTH
    if candidate.kind == "soft" and _is_one_word(right.clause):
        return False  # as in "delete my alarms and reminders"
    opens_with_time = any(span.start == 0 for span in right.clause.times)
    return candidate.kind == "firm" or not right.doubtful or (opens_with_time and right.complete)


def _is_one_word(clause: Clause) -> bool:
    return clause.text.isascii() and clause.text.isalpha()


def _ends_here(left: Clause, joined: Clause, right: Route, router: Router) -> bool:
    route = router.by_rule(left)
    if route is None or not _stands(route):
        return False
    if route.complete:
        return True
    # What follows may be just what the left side lacks: "买了个键盘，京东499".
    whole = router.by_rule(joined)
    same_tool = whole is not None and whole.target.label == route.target.label == right.target.label
    return not (whole and whole.complete and (same_tool or route.doubtful))
