"""Finding the tool for a clause: rules, then the classifier, then the base model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from sqlmodel import Session

from retinue.dispatch.by_model.calling import propose
from retinue.dispatch.by_model.routing import SEVERAL, parts_of, whose_job
from retinue.dispatch.classifier import Guess
from retinue.dispatch.scope import Scope
from retinue.messages import Via
from retinue.roster import Target
from retinue_agents.kit import Call, Clause, Reading, RefusalError
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.rules import QUESTION_STRENGTH, VERB_STRENGTH, Rule

Guesser = Callable[[str], Guess]

# With no base model to pass it to, a likely guess is better than none.
_LIKELY = 0.5
_LIKELY_TO_READ = 0.35


@dataclass(frozen=True)
class Route:
    clause: Clause
    target: Target
    via: Via
    why: str
    readings: Sequence[Reading] = ()
    refusal: str | None = None
    rule: Rule | None = None
    needs_yes: bool = False
    for_model: bool = False
    """Nothing took the clause, and a base model might."""

    @property
    def strength(self) -> int:
        return self.rule.strength if self.rule else 0

    @property
    def doubtful(self) -> bool:
        return any(reading.doubtful for reading in self.readings)

    @property
    def plain(self) -> bool:
        """It was read, with neither a doubt nor a need for a yes."""
        wavers = any(isinstance(reading, Call) and reading.confirm for reading in self.readings)
        return bool(self.readings) and not (self.doubtful or wavers)

    @property
    def leans(self) -> bool:
        return any(reading.leans for reading in self.readings)

    @property
    def complete(self) -> bool:
        return bool(self.readings) and all(isinstance(r, Call) for r in self.readings)


class Router:
    """Routes the clauses of one sentence. With `addressee`, to that agent alone."""

    def __init__(self, scope: Scope, db: Session, guess: Guesser, addressee: Agent | None) -> None:
        self._scope = scope
        self._db = db
        self._guess = guess
        self._addressee = addressee
        self._by_rule: dict[Clause, Route | None] = {}
        self._writers = {
            agent.name
            for agent in scope.roster.agents
            if any(turn.latest for turn in scope.conversation.turns_of(agent.name))
        }

    def routes(self, clause: Clause, *, may_split: bool = True) -> list[Route]:
        """One, unless the base model finds several requests in the clause."""
        if self._scope.request.via != "model" and (route := self._by_code(clause)):
            return [route]
        model = self._scope.base_model()
        job = self._addressee or (
            model and whose_job(self._scope, model, clause, may_split=may_split)
        )
        if job == SEVERAL:
            assert model
            parts = parts_of(self._scope, model, clause)
            self._scope.trace.note("split", clauses=[part.text for part in parts])
            routes = (route for part in parts for route in self.routes(part, may_split=False))
            return [replace(r, via="model", needs_yes=r.target.tool.writes) for r in routes]
        return [(job and self._by_model(clause, job)) or self._unread(clause)]

    def _by_code(self, clause: Clause) -> Route | None:
        """None leaves the clause to the base model."""
        ruled = self.by_rule(clause)
        if ruled and (self._addressee or not ruled.doubtful):
            return ruled
        if self._addressee:
            return self._within(self._addressee, clause)
        guess = self._guess(clause.text)
        if ruled and not (guess.sure and guess.label != ruled.target.label):
            return ruled
        target = self._scope.roster.targets[guess.label]
        if guess.sure:
            route = self._by_guess(clause, guess) or ruled or self._by_model(clause, target.agent)
            return route or self._unread(clause)
        least = _LIKELY if target.tool.writes else _LIKELY_TO_READ
        is_likely = guess.confidence >= least and not self._scope.base_model()
        return self._by_guess(clause, guess) if is_likely else None

    def by_rule(self, clause: Clause) -> Route | None:
        if clause not in self._by_rule:
            self._by_rule[clause] = self._first_taker(clause, self._addressee)
        return self._by_rule[clause]

    def may_keep(self, clause: Clause) -> bool:
        """A quick look, with no reader run, for a rule that would forbid splitting."""
        return any(rule.keeps and rule.matches(clause) for _, rule in self._rules(self._addressee))

    def read(self, clause: Clause, target: Target, via: Via, why: str) -> Route | None:
        """None when the tool's reader declines."""
        reader = target.agent.readers.get(target.tool.name)
        route = Route(clause, target, via, why)
        try:
            context = self._scope.context(target.agent, self._db)
            readings = reader.read(clause, context) if reader else ()
        except RefusalError as refusal:
            return replace(route, refusal=str(refusal))
        return replace(route, readings=readings) if readings else None

    def _first_taker(self, clause: Clause, only: Agent | None) -> Route | None:
        refused: Route | None = None
        for target, rule in self._rules(only):
            # "Cancel lunch at 1" with no such entry must not become a new one, or an expense.
            if refused and rule.strength < refused.strength:
                is_plainly_anothers = (
                    target.tool.writes and VERB_STRENGTH <= rule.strength < QUESTION_STRENGTH
                )
                if target.agent is refused.target.agent or not is_plainly_anothers:
                    continue
            suits = clause.mood in rule.moods if rule.moods else _suits(clause, target)
            if not (suits and rule.matches(clause)):
                continue
            route = self.read(clause, target, "direct" if only else "rule", rule.name)
            if route and route.refusal is None:
                return replace(route, rule=rule)
            if route and not refused:
                refused = replace(route, rule=rule)
        return refused

    def _rules(self, only: Agent | None) -> Iterator[tuple[Target, Rule]]:
        roster = self._scope.roster
        for target, rule in roster.rules:
            is_offered = only is None or target.agent is only or target.agent is roster.own
            if is_offered and (not rule.follows or target.agent.name in self._writers):
                yield target, rule

    def _by_guess(self, clause: Clause, guess: Guess) -> Route | None:
        target = self._scope.roster.targets.get(guess.label)
        if target is None or not _suits(clause, target):
            return None
        route = self.read(clause, target, "classifier", f"{guess.stage}, {guess.confidence:.0%}")
        return route and replace(route, needs_yes=target.tool.writes and not guess.sure)

    def _by_model(self, clause: Clause, agent: Agent) -> Route | None:
        scope = self._scope
        model = None if agent is scope.roster.fallback.agent else scope.base_model()
        proposal = model and propose(scope, model, agent, clause, scope.context(agent, self._db))
        if not proposal:
            return None
        target = Target(agent, agent.tools[proposal.tool])
        route: Route | None = Route(clause, target, "model", "called", proposal.readings or ())
        if proposal.readings is None:
            route = self.read(clause, target, "model", "named")
        return route and replace(route, needs_yes=target.tool.writes)

    def _within(self, agent: Agent, clause: Clause) -> Route | None:
        """No rule of the chosen agent fits. It declines what is plainly another's job."""
        if agent is self._scope.roster.fallback.agent:
            return None
        other = self._first_taker(replace(clause, addressed=False), None)
        if other and not other.doubtful:
            return self._declined(agent, clause)
        guess = self._guess(clause.text)
        guessed = self._by_guess(clause, guess)
        if guessed and guessed.target.agent is agent:
            return guessed
        first = _first_tool(agent)
        route = self.read(clause, first, "direct", "addressed") if _suits(clause, first) else None
        return route and replace(route, needs_yes=first.tool.writes and guess.sure)

    def _unread(self, clause: Clause) -> Route:
        if self._addressee is self._scope.roster.fallback.agent:
            return replace(self._fall_back(clause), via="direct", why="addressed")
        agent = self._addressee
        route = self._declined(agent, clause) if agent else self._fall_back(clause)
        return replace(route, for_model=True)

    def _declined(self, agent: Agent, clause: Clause) -> Route:
        refusal = self._scope.say("not_my_job", agent=agent.definition.title[self._scope.language])
        return Route(clause, _first_tool(agent), "direct", "declined", refusal=refusal)

    def _fall_back(self, clause: Clause) -> Route:
        target, why = self._scope.roster.fallback, "no agent took it"
        return self.read(clause, target, "rule", why) or Route(clause, target, "rule", why)


def _first_tool(agent: Agent) -> Target:
    return Target(agent, next(iter(agent.tools.values())))


def _suits(clause: Clause, target: Target) -> bool:
    return clause.mood == "statement" or not target.tool.writes
