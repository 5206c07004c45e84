"""Reading what is said about an agent's memory, and about backups."""

from retinue.dispatch.scope import OwnContext
from retinue.own.keeping import back_up
from retinue.own.memory import import_memory, list_memory, remember
from retinue_agents.kit import Call, Clause, Context, Reading, reads, rules_of

TERMS = rules_of("retinue.own").terms

_LISTED = 20


def _about_agent(term: str, clause: Clause, context: Context) -> list[str]:
    """The agent that the term's first group names, and what its other groups hold."""
    assert isinstance(context, OwnContext)
    if (found := TERMS[term].match(clause.folded)) is None:
        return []
    name, *rest = [clause.text[start:end] for start, end in found.regs[1:] if start >= 0]
    agent = dict(context.scope.roster.names()).get(name.lower())
    return [agent.name, *rest] if agent else []


@reads(remember)
def read_habit(clause: Clause, context: Context) -> list[Reading]:
    parts = _about_agent("teaches", clause, context)
    return [Call({"agent": parts[0], "text": parts[1].strip()})] if parts else []


@reads(list_memory)
def read_recall(clause: Clause, context: Context) -> list[Reading]:
    parts = _about_agent("asks_memory", clause, context)
    return [Call({"agent": parts[0], "limit": _LISTED})] if parts else []


@reads(import_memory)
def read_gift(clause: Clause, context: Context) -> list[Reading]:
    parts = _about_agent("gives", clause, context)
    return [Call({"agent": parts[0], "area": "knowledge", "path": parts[1]})] if parts else []


@reads(back_up)
def read_backup(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]
