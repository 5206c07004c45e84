"""Backing up on request, and finding what has expired."""

from collections import defaultdict
from datetime import timedelta
from pathlib import Path

from pydantic import BaseModel, Field

from retinue.dispatch.scope import OwnContext
from retinue.storage import backups
from retinue.storage.files import chosen_folders
from retinue_agents.documents.text_shelf import AbsolutePath, deleted_at, in_bin
from retinue_agents.kit import Args, Context, ToolInput, ToolResult, tool

_TIME_IN_BIN = timedelta(days=30)


class BackupWish(ToolInput):
    path: AbsolutePath | None = Field(None, description="A new file, or a folder for one")
    with_notes: bool = Field(False, description="Include a notes folder of the user's choosing")

    def describe(self, context: Context) -> str:
        return context.say("backup.preview")


class BackedUp(ToolResult):
    path: Path
    left_out: list[Path]

    def describe(self, context: Context) -> str:
        omissions = (context.say("backup.left_out", path=path) for path in self.left_out)
        return "\n".join([context.say("backup.done", path=self.path), *omissions])


@tool(writes=False)
def back_up(context: Context, wish: BackupWish) -> BackedUp:
    """Save all data in one file."""
    assert isinstance(context, OwnContext)
    home = context.scope.services.home
    chosen = chosen_folders(context.scope.roster.agents, home, context.settings)
    included = {name: path for name, path in chosen.items() if wish.with_notes and path.is_dir()}
    path = backups.back_up(home, "manual", context.now, to=wish.path, chosen=included)
    return BackedUp(path=path, left_out=[chosen[name] for name in chosen if name not in included])


class ExpiryQuestion(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("notice.cleanup")


class ExpiredDocument(BaseModel):
    agent: str
    key: str


class Expired(ToolResult):
    documents: list[ExpiredDocument]
    """Those whose front matter gives a day that has passed as `expires`."""
    in_bin: list[Path]

    def describe(self, context: Context) -> str:
        if not (self.documents or self.in_bin):
            return context.say("cleanup.nothing")
        return context.say("cleanup.found", documents=len(self.documents), in_bin=len(self.in_bin))


def removals(documents: list[Args]) -> list[Args]:
    """The arguments of `forget` that move the expired documents to their agents' bins."""
    keys = defaultdict(list)
    for document in documents:
        keys[document["agent"]].append(document["key"])
    return [{"agent": agent, "area": "knowledge", "keys": keys[agent]} for agent in keys]


@tool(writes=False)
def list_expired(context: Context, question: ExpiryQuestion) -> Expired:
    """List what the clean-up proposes. It deletes nothing."""
    assert isinstance(context, OwnContext)
    expired, long_ago = Expired(documents=[], in_bin=[]), (context.now - _TIME_IN_BIN).timestamp()
    for agent in context.scope.roster.agents:
        theirs = context.scope.context(agent, context.db)
        if theirs.files.folder.is_dir():
            expired.in_bin += (p for p in in_bin(theirs.files) if deleted_at(p) < long_ago)
            expired.documents += (
                ExpiredDocument(agent=agent.name, key=document.key)
                for document in theirs.memory.knowledge.documents()
                if document.expires and document.expires < context.today
            )
    return expired
