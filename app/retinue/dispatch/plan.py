"""Understanding a request. Nothing here writes."""

from dataclasses import replace

from pydantic import ValidationError
from pydantic_core import to_jsonable_python
from sqlmodel import Session

from retinue.dispatch import answers
from retinue.dispatch.asides import order_among_asides, without_asides
from retinue.dispatch.by_model.forms import forms_of
from retinue.dispatch.by_model.values import Filling
from retinue.dispatch.failures import explain
from retinue.dispatch.intent import Intent
from retinue.dispatch.route import Guesser, Route, Router
from retinue.dispatch.scope import Scope
from retinue.dispatch.split import split
from retinue.errors import RetinueError
from retinue.messages import Via
from retinue.roster import Roster, Target
from retinue_agents.kit import Args, Call, Clause, Question, Reading, RefusalError
from retinue_agents.kit.definition import Agent
from retinue_agents.language.text import fold
from retinue_models.errors import ModelError
from retinue_models.worker import CancelledError


def plan_call(scope: Scope, db: Session, tool: str, args: Args) -> list[Intent]:
    target = scope.roster.target(tool)
    return [_checked(scope, db, target, _draft(target, "direct", ""), Call(args))]


def plan_sentence(scope: Scope, db: Session, guess: Guesser, text: str) -> list[Intent]:
    addressee, text = _addressee(scope.roster, scope.request.agent, text)
    sentence = Clause(text, addressed=addressee is not None)
    planner = _Planner(scope, db, Router(scope, db, guess, addressee))
    return planner.as_answer(sentence, addressee) or planner.as_new(sentence)


def _addressee(roster: Roster, chosen: str | None, text: str) -> tuple[Agent | None, str]:
    folded = fold(text)
    for name, agent in roster.names():
        rest = text[len(name) + 1 :]
        runs_on = name.isascii() and rest[:1].isascii() and rest[:1].isalpha()
        if folded.startswith(f"@{name}") and not runs_on:
            if not (rest := rest.lstrip(" :：,，")):
                raise RetinueError(f"Nothing follows @{name}.")
            return agent, rest
    return roster.agent(chosen) if chosen else None, text


class _Planner:
    def __init__(self, scope: Scope, db: Session, router: Router) -> None:
        self._scope = scope
        self._db = db
        self._router = router

    def as_new(self, sentence: Clause) -> list[Intent]:
        by_model = self._scope.request.via == "model"
        clauses = [sentence] if by_model else split(sentence, self._router)
        self._scope.trace.note("split", clauses=[clause.text for clause in clauses])
        return [intent for clause in clauses for intent in self._understood(clause)]

    def as_answer(self, sentence: Clause, addressee: Agent | None) -> list[Intent]:
        """Empty when the sentence stands on its own, which lets open questions lapse."""
        waiting = [
            intent
            for intent in self._scope.conversation.open
            if addressee is None
            or self._target(intent).agent in (addressee, self._scope.roster.own)
        ]
        if not waiting:
            return []
        ruled = self._router.by_rule(sentence)
        is_firm = bool(ruled and ruled.complete and not ruled.doubtful and not ruled.leans)
        if ruled and is_firm and not ruled.target.tool.writes:
            return []
        for read in (self._reply_to, self._reply_and_request):
            if intents := read(waiting, sentence):
                return intents
        for wording in [] if is_firm else without_asides(sentence):
            is_hedged = answers.is_yes(wording) and not answers.opens_with_firm_yes(sentence)
            if not is_hedged and (intents := self._reply_to(waiting, wording)):
                return intents
        return waiting if not ruled and answers.is_hesitation(sentence) else []

    def _reply_and_request(self, waiting: list[Intent], sentence: Clause) -> list[Intent]:
        if not (parts := answers.before_request(sentence)):
            return []
        answer, request = parts
        route = self._router.by_rule(request)
        if not (route and route.plain and route.complete and not route.leans):
            return []
        # Any words answer a question for text, so a request among them is part of the answer.
        if any(intent.question and intent.question.expects == "text" for intent in waiting):
            return []
        replies = self._reply_to(waiting, answer)
        return replies and replies + self.as_new(request)

    def _reply_to(self, waiting: list[Intent], sentence: Clause) -> list[Intent]:
        if answers.declines(sentence, waiting[0].question):
            dropped = {"status": "refused", "line": self._scope.say("dropped"), "question": None}
            return [waiting[0].model_copy(update=dropped)]
        if answers.is_yes(sentence) and any(intent.status == "confirm" for intent in waiting):
            return [self._confirmed(i) if i.status == "confirm" else i for i in waiting]
        for asked in waiting:
            if asked.question and (answered := self._answered(asked, asked.question, sentence)):
                return answered + [intent for intent in waiting if intent is not asked]
        return []

    def _understood(self, clause: Clause) -> list[Intent]:
        try:
            order = None if self._scope.request.via else order_among_asides(clause, self._router)
            routes = [order] if order else self._router.routes(clause)
            return [intent for route in routes for intent in self._intents(route)]
        except CancelledError as error:
            raise RefusalError(self._scope.say("cancelled")) from error
        except ModelError as error:  # the clauses that need no model still go ahead
            draft = _draft(self._scope.roster.fallback, "model", clause.text)
            return [draft.model_copy(update={"line": str(error)})]

    def _confirmed(self, intent: Intent) -> Intent:
        self._scope.trace.note("route", clause=intent.clause, tool=intent.tool, why="confirmed")
        call = Call(intent.args, remark=intent.remark)
        return _checked(self._scope, self._db, self._target(intent), intent, call)

    def _answered(self, asked: Intent, question: Question, sentence: Clause) -> list[Intent]:
        target = self._target(asked)
        needs_yes = asked.via == "model" and target.tool.writes
        context = self._scope.context(target.agent, self._db)
        if choices := answers.chosen(question, sentence, context.viewpoint):
            calls = [Call(question.args | choice.args) for choice in choices]
            route = Route(Clause(asked.clause), target, asked.via, "a choice", calls)
            return self._intents(replace(route, needs_yes=needs_yes))
        answer = answers.bare_answer(question, asked.clause, sentence, self._scope.language)
        if question.expects == "text" and not self._stands_alone(sentence, question):
            answer = sentence.text
        if answer is None:
            return []
        form = forms_of(target.agent).get(target.tool.name) if asked.via == "model" else None
        if form and question.resume == "":  # what the model pointed at stands
            readings = Filling(form, Clause(answer), context).answering(question)
            route = Route(Clause(asked.clause), target, "model", "an answer", readings)
            return self._intents(replace(route, needs_yes=needs_yes))
        clause = answers.resumed(question, asked.clause, answer, addressed=asked.via == "direct")
        reread = self._router.read(clause, target, asked.via, "an answer")
        return self._intents(replace(reread, needs_yes=needs_yes)) if reread else []

    def _stands_alone(self, sentence: Clause, question: Question) -> bool:
        moods = ("statement", "negation") if question.takes_no else ("statement",)
        route = self._router.by_rule(sentence)
        return sentence.mood not in moods or bool(route and route.complete and not route.leans)

    def _target(self, intent: Intent) -> Target:
        return self._scope.roster.target(intent.tool)

    def _intents(self, route: Route) -> list[Intent]:
        target, text = route.target, route.clause.text
        self._scope.trace.note(
            "route", clause=text, tool=target.label, via=route.via, why=route.why
        )
        draft = _draft(target, route.via, text).model_copy(update={"for_model": route.for_model})
        if route.refusal is not None:
            return [draft.model_copy(update={"status": "refused", "line": route.refusal})]
        readings = [
            replace(reading, confirm=True)
            if route.needs_yes and isinstance(reading, Call)
            else reading
            for reading in route.readings
        ]
        return [_checked(self._scope, self._db, target, draft, reading) for reading in readings]


def _draft(target: Target, via: Via, clause: str) -> Intent:
    writes = target.tool.writes
    return Intent(
        tool=target.label, writes=writes, via=via, clause=clause, status="failed", line=""
    )


def _checked(scope: Scope, db: Session, target: Target, draft: Intent, reading: Reading) -> Intent:
    """Validate a reading, and put into words what would be done."""
    args = to_jsonable_python(reading.args)
    intent = draft.model_copy(update={"args": args, "shown_args": args})
    if isinstance(reading, Question):
        return intent.asking(reading)
    context = scope.context(target.agent, db)
    try:
        tool_input = target.tool.input_type.from_args(args, context)
        preview = " ".join(filter(None, (tool_input.describe(context), reading.remark)))
    except Exception as error:  # noqa: BLE001
        intent.status, intent.line = explain(error)
        if missing := _missing_fields(error):
            intent.status, intent.line = "question", scope.say("missing", fields=missing)
        return intent
    intent.shown_args, intent.remark = tool_input.as_json(), reading.remark
    intent.status = "confirm" if reading.confirm else "planned"
    intent.line = scope.say("confirm", preview=preview) if reading.confirm else preview
    return intent


def _missing_fields(error: Exception) -> str:
    problems = error.errors() if isinstance(error, ValidationError) else []
    if any(problem["type"] != "missing" for problem in problems):
        return ""
    return ", ".join(str(problem["loc"][0]) for problem in problems)
