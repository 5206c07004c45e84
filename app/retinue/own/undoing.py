"""The tools that take back a request, and do it again."""

from pathlib import Path

from pydantic import Field

from retinue.messages import Reply
from retinue.storage import undo as journal
from retinue.storage.tables import RequestRow
from retinue.storage.trace import find_request, latest_writes
from retinue_agents.kit import (
    Choice,
    Context,
    QuestionError,
    RefusalError,
    ToolInput,
    ToolResult,
    tool,
)

# The reasons that a trace gives for a step that an earlier sentence began.
_ANSWERS = ("confirmed", "a choice", "an answer")


def last_request(context: Context) -> tuple[RequestRow, bool]:
    """What undo would take back, and whether something else has changed it since."""
    request = journal.last_undoable(context.db, context.client)
    if request is None:
        raise RefusalError(context.say("undo.nothing"))
    return request, _has_changed(request, context)


def _has_changed(request: RequestRow, context: Context) -> bool:
    return journal.differs(context.db, _home(context), request, "after")


def last_undone(context: Context) -> RequestRow | None:
    """What redo would bring back. Any other write since its undoing ends that chance."""
    redone = 0
    for step in latest_writes(context.db, context.client):
        if step["tool"] == "hub.redo":
            redone += 1
        elif step["tool"] != "hub.undo":
            break
        elif redone:
            redone -= 1
        else:
            request = find_request(context.db, step["result"]["request"])
            return request if request and not request.undoable else None
    return None


def _home(context: Context) -> Path:
    return context.files.folder.parent


def _named(request: RequestRow) -> str:
    """Its own words, or its receipts if those were only an answer such as "yes"."""
    if not (request.reply and any(event.get("why") in _ANSWERS for event in request.trace)):
        return request.text
    steps = Reply.model_validate(request.reply).steps
    receipts = (step.reply for step in steps if step.writes and step.status == "done")
    return "; ".join(receipt.partition("\n")[0].rstrip(":：") for receipt in receipts)


class Undo(ToolInput):
    force: bool = Field(False, description="Undo even what something else has changed since")
    request: str | None = Field(None, description="Refuse unless this is the request to go")
    out_of_turn: bool = Field(False, description="Take back `request`, whoever made it and when")

    def target(self, context: Context) -> RequestRow:
        if self.out_of_turn:
            named = find_request(context.db, self.request or "")
            if named is None or not named.undoable:
                raise RefusalError(context.say("undo.nothing"))
            return named
        request, changed = last_request(context)
        if self.request not in (None, request.id):
            raise RefusalError(context.say("undo.overtaken"))
        if changed and not self.force:
            raise RefusalError(context.say("undo.needs_force", text=_named(request)))
        return request

    def describe(self, context: Context) -> str:
        key = "undo.changed" if self.force else "undo.preview"
        return context.say(key, text=_named(self.target(context)))


class Undone(ToolResult):
    request: str
    text: str

    def describe(self, context: Context) -> str:
        return context.say("undo.done", text=self.text)


@tool(writes=True)
def undo(context: Context, wish: Undo) -> Undone:
    """Take back the last sentence that changed something."""
    request = wish.target(context)
    if wish.out_of_turn and not wish.force and _has_changed(request, context):
        choice = Choice(context.say("undo.anyway"), {"force": True})
        raise QuestionError(
            context.say("undo.changed", text=_named(request)), wish.as_json(), [choice]
        )
    undone = Undone(request=request.id, text=_named(request))
    journal.go_to(context.db, _home(context), request, "before")
    return undone


class Redo(ToolInput):
    def target(self, context: Context) -> RequestRow:
        request = last_undone(context)
        if request is None:
            raise RefusalError(context.say("redo.nothing"))
        if journal.differs(context.db, _home(context), request, "before"):
            raise RefusalError(context.say("redo.changed", text=_named(request)))
        return request

    def describe(self, context: Context) -> str:
        return context.say("redo.preview", text=_named(self.target(context)))


class Redone(Undone):
    def describe(self, context: Context) -> str:
        return context.say("redo.done", text=self.text)


@tool(writes=True)
def redo(context: Context, wish: Redo) -> Redone:
    """Bring back what was just undone."""
    request = wish.target(context)
    journal.go_to(context.db, _home(context), request, "after")
    return Redone(request=request.id, text=_named(request))
