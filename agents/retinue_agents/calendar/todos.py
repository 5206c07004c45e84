"""Which todos are open, and which were ticked off on some days."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from sqlmodel import col, select

from retinue_agents.calendar.moments import Moment, parse
from retinue_agents.calendar.schedule import Occurrence, load
from retinue_agents.calendar.tables import Entry, Exemption
from retinue_agents.calendar.wording import entry_in_words, listing
from retinue_agents.kit import Context, ToolInput, ToolResult, tool


class Finished(Occurrence):
    done_at: Moment


class TodoQuery(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("plural.todo")


class Todos(ToolResult):
    todos: list[Occurrence]

    def describe(self, context: Context) -> str:
        lines = (entry_in_words(context, each) for each in self.todos)
        return listing(context, context.say("plural.todo"), lines, len(self.todos))


@tool(writes=False)
def list_todos(context: Context, query: TodoQuery) -> Todos:
    """Show every open todo, and those done today."""
    done = finished_todos(context, context.today, context.today)
    return Todos(todos=[*open_todos(context), *done])


def open_todos(context: Context, *conditions: Any) -> list[Occurrence]:
    """By due day. Of a repeat, the last one that fell due if it is open, or else the next."""
    todos = load(context, col(Entry.kind) == "todo", col(Entry.done).is_(False), *conditions)
    todos.sort(key=lambda series: series.entry.set_at)
    pending = (series.pending(context.today) for series in todos)
    return sorted(filter(None, pending), key=lambda each: each.begins)


def finished_todos(context: Context, first: date, last: date, *conditions: Any) -> list[Finished]:
    """In the order in which they were ticked off."""
    conditions += (col(Entry.kind) == "todo",)
    days = first.isoformat(), (last + timedelta(days=1)).isoformat()
    return sorted(_finished(context, days, conditions), key=lambda each: each.done_at.isoformat())


def _finished(context: Context, days: tuple[str, str], conditions: Any) -> Iterator[Finished]:
    for series in load(context, *conditions, col(Entry.done_at).between(*days)):
        yield Finished(**vars(series.first), done_at=parse(series.entry.done_at or ""))
    ticks = context.db.exec(select(Exemption).where(col(Exemption.done_at).between(*days))).all()
    is_ticked = col(Entry.id).in_({tick.entry_id for tick in ticks})
    repeats = {series.entry.id: series for series in load(context, *conditions, is_ticked)}
    for tick in ticks:
        if repeat := repeats.get(tick.entry_id):
            each = repeat.occurrence_at(parse(tick.occurrence))
            yield Finished(**vars(each), done_at=parse(tick.done_at or ""))
