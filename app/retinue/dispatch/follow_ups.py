"""What a finished tool wants next."""

from sqlmodel import Session

from retinue.dispatch.intent import Intent
from retinue.dispatch.plan import plan_call
from retinue.dispatch.scope import Scope
from retinue_agents.kit import FollowUp, Question


def following(scope: Scope, db: Session, done: Intent, follow_up: FollowUp) -> list[Intent]:
    """A write always waits for a yes. A script's call is asked nothing: it can call again."""
    agent, _ = scope.roster.target(done.tool)
    reading = follow_up.reading
    (intent,) = plan_call(scope, db, f"{agent.name}.{follow_up.tool}", reading.args)
    intent.clause, intent.via = done.clause, done.via
    if isinstance(reading, Question):
        intent = intent.asking(reading)
    elif intent.status == "planned" and (intent.writes or reading.confirm):
        intent.status, intent.line = "confirm", scope.say("confirm", preview=intent.line)
    return [] if intent.is_open and scope.request.text is None else [intent]
