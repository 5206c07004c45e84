"""Each kind of memory area as the user handles it: texts by key."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal, Protocol

from sqlmodel import select

from retinue.dispatch.conversation import Conversation, Remembered
from retinue.dispatch.scope import OwnContext
from retinue.memory.areas import HABIT, digest
from retinue.messages import Step
from retinue.storage.tables import ConversationRow
from retinue_agents.documents.text_naming import file_name
from retinue_agents.documents.text_shelf import move_to_bin
from retinue_agents.kit import Context, RefusalError
from retinue_agents.kit.definition import Agent

AreaName = Literal["session", "preference", "knowledge"]

_QUICK_INPUT = "desktop"


class Shelf(Protocol):
    def listed(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def put(self, key: str | None, text: str) -> str:
        """Without a key, it is added under a new one. Returns the key."""

    def remove(self, key: str) -> None: ...


def shelf_of(context: Context, agent: Agent, area: AreaName) -> Shelf:
    assert isinstance(context, OwnContext)
    if area == "session":
        return _Session(context, agent.name)
    theirs = context.scope.context(agent, context.db)
    return _Preferences(theirs) if area == "preference" else _Knowledge(theirs, agent, context)


@dataclass(frozen=True)
class _Preferences:
    context: Context

    def listed(self) -> list[str]:
        return list(self.context.memory.preference.items())

    def get(self, key: str) -> str | None:
        return self.context.memory.preference.items().get(key)

    def put(self, key: str | None, text: str) -> str:
        self.context.memory.preference.put(key := key or HABIT + digest(text), text)
        return key

    def remove(self, key: str) -> None:
        self.context.memory.preference.remove(key)


@dataclass(frozen=True)
class _Knowledge:
    context: Context
    agent: Agent
    own: Context

    def listed(self) -> list[str]:
        return [document.key for document in self.context.memory.knowledge.documents()]

    def get(self, key: str) -> str | None:
        return self.context.files.read(self._name(key))

    def put(self, key: str | None, text: str) -> str:
        key = key or file_name(text, lambda name: self.get(name) is not None)
        if not self.context.files.is_utf8(self._name(key)):
            raise RefusalError(self.own.say("memory.not_utf8", key=key))
        self.context.files.write(self._name(key), text)
        return key

    def remove(self, key: str) -> None:
        move_to_bin(self.context.files, self._name(key))

    def _name(self, key: str) -> str:
        path = PurePosixPath(key.replace("\\", "/"))
        hidden = any(part.startswith(".") for part in path.parts)
        if hidden or path.is_absolute() or path.suffix.lower() != ".md":
            raise RefusalError(self.own.say("memory.bad_name", key=key))
        return str(self.agent.definition.documents / path)


@dataclass(frozen=True)
class _Session:
    """The agent's steps in every conversation that is going on. A step's text is what was said."""

    context: OwnContext
    agent: str

    def listed(self) -> list[str]:
        return [key for _, each in self._conversations() for key in self._steps(each)]

    def get(self, key: str) -> str | None:
        steps = (self._steps(each).get(key) for _, each in self._conversations())
        return next((step.text or step.step.reply for step in steps if step), None)

    def put(self, key: str | None, text: str) -> str:
        if key and self.get(key) is not None:
            for conversation in self._changing():
                if step := self._steps(conversation).get(key):
                    step.text = text
            return key
        told = Step(tool=f"{self.agent}.told", via="direct", status="done", writes=False, reply="")
        scope, db = self.context.scope, self.context.db
        is_ours = scope.request.conversation == _QUICK_INPUT
        conversation = (
            scope.conversation if is_ours else Conversation.load(db, _QUICK_INPUT, scope.now)
        )
        conversation.steps.append(Remembered(request_id=digest(text), text=text, step=told))
        conversation.save(db, _QUICK_INPUT, scope.now, scope.now)
        return list(self._steps(conversation))[-1]

    def remove(self, key: str) -> None:
        for conversation in self._changing():
            gone = self._steps(conversation).get(key)
            conversation.steps = [step for step in conversation.steps if step is not gone]

    def _steps(self, conversation: Conversation) -> dict[str, Remembered]:
        own = (each for each in conversation.steps if each.step.agent == self.agent)
        return {digest(f"{each.request_id} {each.step.reply}"): each for each in own}

    def _conversations(self) -> Iterator[tuple[ConversationRow, Conversation]]:
        db = self.context.db
        for row in db.exec(select(ConversationRow).execution_options(populate_existing=True)).all():
            yield row, Conversation.load(db, row.id, self.context.now)

    def _changing(self) -> Iterator[Conversation]:
        yield self.context.scope.conversation  # this request saves it again when it ends
        for row, conversation in self._conversations():
            yield conversation
            row.state = conversation.model_dump(mode="json")
            self.context.db.flush()
