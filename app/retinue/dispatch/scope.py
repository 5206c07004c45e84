"""The circumstances of one request, and the context that each agent gets from them."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from sqlmodel import Session

from retinue.agent_model import AgentModel
from retinue.base_model import SharedModel
from retinue.dispatch.colleagues import AgentColleagues
from retinue.dispatch.conversation import Conversation
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.memory.areas import memory_of
from retinue.memory.index import Index
from retinue.messages import Request
from retinue.observer import NOBODY, Observer
from retinue.roster import Roster
from retinue.storage.files import files_of
from retinue.storage.trace import Trace
from retinue_agents.kit import Context, RefusalError
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.ports.memory import Meaning
from retinue_agents.kit.settings import Section, Settings
from retinue_agents.language.text import Language
from retinue_models.base_model import LanguageModel
from retinue_models.catalogue import NO_MODEL


@dataclass(frozen=True)
class Services:
    """What lasts as long as the hub."""

    home: Home
    roster: Roster
    index: Index
    model: SharedModel
    reminders_ring: bool


@dataclass(frozen=True)
class Scope:
    services: Services
    request: Request
    now: datetime
    language: Language
    settings: Settings
    conversation: Conversation
    model_choice: str = NO_MODEL
    observer: Observer = NOBODY
    meaning: Meaning | None = None
    """Stands in for the embedding model."""
    trace: Trace = field(default_factory=Trace)

    @property
    def roster(self) -> Roster:
        return self.services.roster

    def base_model(self) -> LanguageModel | None:
        return self.services.model.get(self.model_choice, self.settings)

    def say(self, key: str, /, **values: object) -> str:
        return self.roster.own.phrases.say(self.language, key, **values)

    def stop_if_cancelled(self) -> None:
        if self.observer.cancel and self.observer.cancel.is_set():
            raise RefusalError(self.say("cancelled"))

    def context(self, agent: Agent, db: Session, *, writing: bool = False) -> Context:
        index, turns = self.services.index, self.conversation.turns_of(agent.name)
        files = files_of(agent, self.services.home, self.settings, db, self.request.id)
        memory = memory_of(agent, index, db, files, turns)
        make = partial(OwnContext, scope=self) if agent is self.roster.own else Context
        return make(
            now=self.now,
            language=self.language,
            settings=self.settings,
            keep=partial(self._keep, agent, db),
            client=self.request.client,
            reminders_ring=self.services.reminders_ring,
            db=db,
            files=files,
            memory=memory,
            meaning=self.meaning or index.meaning,
            model=AgentModel(self, agent, memory),
            colleagues=AgentColleagues(self, agent, db, writing),
            phrases=agent.phrases,
            progress=self._progress,
        )

    def _keep(self, agent: Agent, db: Session, section: Section) -> None:
        if type(section) not in agent.sections:
            raise RetinueError(f"The {agent.name} agent may not change [{section.table}].")
        own, tool = self.roster.target("hub.set_preference")
        context = self.context(own, db)
        tool.run(context, tool.loaded({section.table: section.model_dump(mode="json")}, context))

    def _progress(self, done: int, total: int) -> None:
        self.stop_if_cancelled()
        if self.observer.on_progress:
            self.observer.on_progress(done, total)


@dataclass(frozen=True)
class OwnContext(Context):
    """What the hub's own tools get: through the scope, they reach every agent."""

    scope: Scope
