"""The hub, with no Qt in it: what the windows and the command line both talk to."""

import json
import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from pydantic import ValidationError
from sqlmodel import Session

from retinue.base_model import SharedModel, chosen_model
from retinue.dispatch.classifier import Classifier, Guess
from retinue.dispatch.conversation import Conversation
from retinue.dispatch.failures import explain
from retinue.dispatch.plan import plan_call, plan_sentence
from retinue.dispatch.route import Guesser
from retinue.dispatch.run import OvertakenError, Plan, Run, earlier_reply
from retinue.dispatch.scope import Scope, Services
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.memory.areas import catch_up
from retinue.memory.index import Index
from retinue.messages import Reply, Request
from retinue.observer import NOBODY, Observer
from retinue.roster import AGENTS_FOLDER, Roster
from retinue.settings import SettingsFile
from retinue.storage.database import Database
from retinue_agents.kit import Alarm, Args, Context
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.settings import Settings
from retinue_agents.language.text import language_of
from retinue_models.catalogue import EMBEDDING_MODEL, NO_MODEL, installed
from retinue_models.errors import one_line

Clock = Callable[[], datetime]
T = TypeVar("T")

_PREVIEW_LIFE = timedelta(minutes=1)

logger = logging.getLogger(__name__)


def system_clock() -> datetime:
    return datetime.now(UTC)


class Hub:
    """Thread-safe. Any method may block, so none belongs on the UI thread."""

    def __init__(
        self,
        home: Home,
        *,
        reminders_ring: bool,
        clock: Clock = system_clock,
        index: Index | None = None,
    ) -> None:
        home.create()
        self.home = home
        self.clock = clock
        self.roster = Roster(home.path / AGENTS_FOLDER)
        self._settings = SettingsFile(home.settings, self.roster.sections)
        self.database = Database(home, self.roster.migrations)
        index = index or Index(home.index, lambda: installed(EMBEDDING_MODEL))
        self.services = Services(home, self.roster, index, SharedModel(), reminders_ring)
        self._classifier = Classifier(self.roster.examples, index)
        self._listeners: list[Callable[[], None]] = []
        self._erasure_listeners: list[Callable[[], None]] = []

    @property
    def settings(self) -> Settings:
        return self._settings.read_or_last_good()

    def now(self) -> datetime:
        return self.clock().astimezone(self.settings.zone)

    def on_change(self, listener: Callable[[], None]) -> None:
        """Call `listener`, on the writing thread, after each request that wrote something."""
        self._listeners.append(listener)

    def on_erasure(self, listener: Callable[[], None]) -> None:
        """Call `listener` when whatever is kept of earlier sentences must go."""
        self._erasure_listeners.append(listener)

    def announce_change(self) -> None:
        for listener in self._listeners:
            listener()

    def announce_erasure(self) -> None:
        for listener in (*self._erasure_listeners, *self._listeners):
            listener()

    def handle(
        self, request: Request, observer: Observer = NOBODY, *, previewed: Plan | None = None
    ) -> Reply:
        """Answer a request. It never raises: whatever goes wrong is a failed step.

        `previewed` is committed as it was shown, if it is still current.
        """
        try:
            with self.database.reading() as db:
                if not request.dry_run and (earlier := earlier_reply(db, request)):
                    return earlier
                scope = self._scope(request, db, self._settings.read(request.tz))
                choice = NO_MODEL if request.no_model else chosen_model(scope.settings)
                scope = replace(scope, model_choice=choice, observer=observer)
                plan = self._carried_over(previewed, scope)
                plan = plan or _plan(scope, db, self._classifier.guess)
            if request.dry_run:
                return plan.reply
            reply = Run(plan, self.database, self.clock).execute()
        except OvertakenError:
            return self.handle(request, observer)
        except Exception as error:  # noqa: BLE001
            return Reply.failure(explain(error)[1])
        if reply.wrote:
            self.announce_change()
        return reply

    def handle_json(self, content: Args, observer: Observer = NOBODY) -> Reply:
        """Answer a script's request, which may be malformed."""
        try:
            # By way of JSON text, which also turns away strings that are not valid Unicode.
            request = Request.model_validate_json(json.dumps(content))
        except ValidationError as error:
            return Reply.failure(one_line(error))
        return self.handle(request, observer)

    def preview(self, request: Request, *, hasty: bool = False) -> Plan:
        """A dry run without the base model. A `hasty` one does not wait for embeddings either."""
        skipped = _SkippedMeaning() if hasty else None

        def guess(text: str) -> Guess:
            if self._classifier.preparing:  # the previews of later keystrokes must not queue up
                raise RetinueError(scope.say("still_training"))
            return self._classifier.guess(text, skipped)

        with self.database.reading() as db:
            scope = self._scope(request, db, self._settings.read())
            plan = _plan(replace(scope, meaning=skipped), db, guess)
        missed = skipped is not None and skipped.asked and installed(EMBEDDING_MODEL) is not None
        return replace(plan, provisional=missed)

    def look(self, tool: str, args: Args, observer: Observer = NOBODY) -> dict[str, Any]:
        """The result of a reading tool, with no trace kept: for filling a window."""
        agent, found = self.roster.target(tool)
        if found.writes:
            raise RetinueError(f"{tool} writes, so it must go through `handle`.")
        with self.database.reading() as db:
            context = replace(self._own_scope(db), observer=observer).context(agent, db)
            return found.run(context, found.loaded(args, context)).as_json()

    def each_agent(self, ask: Callable[[Agent, Context], Iterable[T]]) -> list[tuple[Agent, T]]:
        """What every agent lists, such as its alarms. One that fails does not silence the rest."""
        found: list[tuple[Agent, T]] = []
        with self.database.reading() as db:
            scope = self._own_scope(db)
            for agent in self.roster.everyone:
                try:
                    found += [(agent, item) for item in ask(agent, scope.context(agent, db))]
                except Exception:
                    logger.exception("The %s agent failed in the background", agent.name)
        return found

    def alarms(self) -> list[Alarm]:
        listed = self.each_agent(lambda agent, context: agent.alarms(context))
        return [replace(alarm, key=f"{agent.name}.{alarm.key}") for agent, alarm in listed]

    def prepare(self) -> None:
        """Train the classifier now, so that no sentence has to wait for it."""
        self._classifier.prepare()

    def index_memory(self) -> None:
        """Embed whatever the lasting memory areas have gained."""
        for agent in self.roster.agents:
            with self.database.reading() as db:
                catch_up(self._own_scope(db).context(agent, db).memory)

    def close(self) -> None:
        self.services.model.close()
        self.services.index.close()
        self.database.close()

    def _own_scope(self, db: Session) -> Scope:
        """For reading that no user asked for, and that belongs to no conversation."""
        scope = self._scope(Request(tool="hub.look", conversation=""), db, self.settings)
        return replace(scope, model_choice=chosen_model(scope.settings))

    def _scope(self, request: Request, db: Session, settings: Settings) -> Scope:
        now = request.now or self.clock()
        now = now.astimezone(settings.zone) if now.tzinfo else now.replace(tzinfo=settings.zone)
        conversation = Conversation.load(db, request.conversation, now)
        # A bare "35" is in the language of the question that it answers.
        asked = "".join(intent.clause for intent in conversation.open)
        language = language_of(request.text or "", language_of(asked, settings.language))
        return Scope(self.services, request, now, language, settings, conversation)

    def _carried_over(self, previewed: Plan | None, scope: Scope) -> Plan | None:
        if previewed is None or previewed.provisional:
            return None
        then = previewed.scope
        current = (
            (then.request.text, then.request.agent) == (scope.request.text, scope.request.agent)
            and then.conversation == scope.conversation
            and abs(scope.now - then.now) < _PREVIEW_LIFE
        )
        # What no agent took in the preview, the base model has yet to see.
        if not current or any(intent.for_model for intent in previewed.intents):
            return None
        then.trace.resume()
        return Plan(replace(scope, now=then.now, trace=then.trace), previewed.intents)


class _SkippedMeaning:
    asked = False

    def weigh(self, text: str, examples: object) -> dict[str, float]:
        self.asked = True
        return {}


def _plan(scope: Scope, db: Session, guess: Guesser) -> Plan:
    request = scope.request
    if request.text is not None:
        return Plan(scope, plan_sentence(scope, db, guess, request.text))
    return Plan(scope, plan_call(scope, db, request.tool or "", request.args))
