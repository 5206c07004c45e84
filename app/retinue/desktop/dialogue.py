"""One input line's exchange with the hub: previews, sentences, and what came of them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from retinue.desktop.bridge import Bridge, Lane
from retinue.desktop.marks import Mark, marks_in
from retinue.desktop.windows import has_view
from retinue.desktop.words import Words
from retinue.dispatch.conversation import IDLE_LIMIT
from retinue.dispatch.run import Plan
from retinue.hub import Hub
from retinue.messages import MAX_SENTENCE_LENGTH, Reply, Request, Step
from retinue.observer import Observer
from retinue_agents.kit import Args

_PAUSE_MILLISECONDS = 300


class Dialogue(QObject):
    updated = Signal()
    sent = Signal(str)
    answered = Signal(Reply)
    returned = Signal(str)
    """Nothing came of this sentence, so it belongs back in the box."""

    def __init__(
        self, bridge: Bridge, words: Words, agent: str | None = None, *, place: str | None = None
    ) -> None:
        """`place` names a window that has no input line, and belongs to no agent."""
        super().__init__()
        self.bridge = bridge
        self._words = words
        self._own_agent = agent
        self.addressee = agent
        """The agent that the next sentence goes to. With None, it is routed."""
        # A conversation of its own, so that no other window can answer its question.
        self.conversation = ".".join(filter(None, ["desktop", agent, place]))
        self._previews, self._sentences, self._calls = bridge.lane(), bridge.lane(), bridge.lane()
        self._slow_previews = bridge.lane()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._read_in_full)
        self._draft = ""
        self._plan: Plan | None = None
        self._answered_at = bridge.now
        self.preview: list[Step] = []
        self.marked = ""
        """The text that `marks` were found in."""
        self.marks: list[Mark] = []
        self.outcome: list[Step] = []
        self.streamed = ""
        self.share_done: float | None = None
        """How far long work is, from 0 to 1."""
        self.stopping = False
        bridge.changed.connect(self._read_draft)

    @property
    def waiting(self) -> bool:
        return self._sentences.pending > 0 or self.share_done is not None

    @property
    def _questions(self) -> list[Step]:
        return [step for step in self.outcome if step.status in ("question", "confirm")]

    @property
    def question(self) -> Step | None:
        """The one that an answer would go to."""
        return None if self.waiting else next(iter(self._questions), None)

    @property
    def is_open_to_all(self) -> bool:
        return self.conversation == "desktop"

    @property
    def links(self) -> list[Step]:
        """The receipts whose records can be opened in another window."""
        done = (step for step in self.outcome if step.status == "done")
        return [step for step in done if self.is_open_to_all and has_view(step.agent)]

    def readdress(self, places: int) -> None:
        """Go round the agents, and back to routing. It starts after the one that was previewed."""
        names = [None, *(agent.name for agent in self.bridge.roster.agents)]
        place = names.index(self.addressee) + places
        routed = {step.agent for step in self.preview} if self.addressee is None else set()
        if routed == {names[place % len(names)]}:
            place += places
        self.addressee = names[place % len(names)]
        self._read_draft()
        self.updated.emit()

    def draft(self, text: str) -> None:
        """The user typed: show how the text would be read."""
        self._draft = text.strip()
        self._read_draft()
        self.tidy()

    def warm_up(self) -> None:
        """Patterns are compiled when first needed, so read a sample."""
        sample = self._request(self._words.say("input.sample"), None)
        self._previews.run(partial(_preview, sample, hasty=True), failed=lambda _: None)

    def tidy(self) -> None:
        """Receipts have been seen by now. A question stays until it is answered."""
        self.outcome = self._questions
        self.updated.emit()

    def drop_lapsed(self) -> None:
        """The hub forgets a question when its conversation ends."""
        if self._questions and self.bridge.now - self._answered_at > IDLE_LIMIT:
            self.outcome = []
            self.updated.emit()

    def send(self, text: str) -> bool:
        """Commit what was previewed. False if the text is no sentence."""
        if not 0 < len(text := text.strip()) <= MAX_SENTENCE_LENGTH:
            return False
        self._submit(text)
        self.addressee = self._own_agent
        self.sent.emit(text)
        self.draft("")
        return True

    def answer(self, text: str) -> None:
        """A choice that was picked. What is being typed stays."""
        if self.question:
            self._submit(text, is_typed=False)
            self.updated.emit()

    def _submit(self, text: str, *, is_typed: bool = True) -> None:
        request = self._request(text, self.addressee if is_typed else None)
        plan, observer = self._plan, self._observer_in(self._sentences, self._stream)
        finish = partial(self._finish_sentence, text if is_typed else "", bool(self._questions))
        self._sentences.run(
            lambda hub: hub.handle(request, observer, previewed=plan),
            finish,
            lambda cause: finish(Reply.failure(cause)),
        )
        self.outcome, self.stopping = [], False

    def call(self, tool: str, args: Args) -> None:
        """An edit made with the mouse or a key. It never waits for the base model."""
        request = Request(tool=tool, args=args, conversation=self.conversation)
        observer = self._observer_in(self._calls)
        self.stopping = False
        self._calls.run(lambda hub: hub.handle(request, observer), self._finish, self.complain)

    def undo(self) -> None:
        self.call("hub.undo", {})

    def redo(self) -> None:
        self.call("hub.redo", {})

    def stop(self) -> bool:
        """Cut the answer short. False if there is none to stop."""
        if self.stopping or not self.waiting:
            return False
        self.stopping = True
        self._sentences.cancel()
        self._calls.cancel()
        self.updated.emit()
        return True

    def complain(self, cause: str) -> None:
        self.outcome = Reply.failure(cause).steps
        self.updated.emit()

    def _request(self, text: str, agent: str | None) -> Request:
        return Request(text=text, agent=agent, conversation=self.conversation)

    def _read_draft(self) -> None:
        text, self._plan = self._draft, None
        self._previews.cancel()
        self._slow_previews.cancel()
        self._pause.stop()
        if not text:
            self.preview, self.marks = [], []
        elif len(text) > MAX_SENTENCE_LENGTH:
            self._show_fault(self._words.say("input.too_long", most=MAX_SENTENCE_LENGTH))
        else:
            read = partial(_preview, self._request(text, self.addressee), hasty=True)
            self._previews.run_latest(read, self._show_plan, self._show_fault)

    def _read_in_full(self) -> None:
        """It may have to start the index worker, so no keystroke's preview waits behind it."""
        read = partial(_preview, self._request(self._draft, self.addressee), hasty=False)
        self._slow_previews.run_latest(read, self._show_plan, self._show_fault)

    def _show_plan(self, reading: tuple[Plan, list[Mark]]) -> None:
        plan, self.marks = reading
        self._plan, self.preview, self.marked = plan, plan.reply.steps, self._draft
        if plan.provisional:
            self._pause.start()
        self.updated.emit()

    def _show_fault(self, cause: str) -> None:
        self.preview, self.marks = Reply.failure(cause).steps, []
        self.updated.emit()

    def _observer_in(self, lane: Lane, on_text: Callable[[str], None] | None = None) -> Observer:
        return Observer(
            on_text=on_text and partial(lane.post, on_text),
            on_progress=lambda done, total: lane.post(self._advance, done / max(total, 1)),
            cancel=lane.cancellation,
        )

    def _advance(self, share: float) -> None:
        self.share_done = share
        self.updated.emit()

    def _stream(self, text: str) -> None:
        self.streamed += text
        self.updated.emit()

    def _finish_sentence(self, text: str, was_asked: bool, reply: Reply) -> None:
        self.streamed = ""
        # A "no" to a question comes back as refused, yet it did what the user meant.
        in_vain = {"failed"} if was_asked else {"failed", "refused"}
        if text and all(step.status in in_vain for step in reply.steps):
            self.returned.emit(text)
        # Of two quick sentences, the first one's receipt has not been read yet.
        self._finish(reply, after=[step for step in self.outcome if step not in self._questions])

    def _finish(self, reply: Reply, after: Sequence[Step] = ()) -> None:
        self.outcome, self._answered_at = [*after, *reply.steps], self.bridge.now
        self.share_done = None
        self.answered.emit(reply)
        self.updated.emit()
        # The hub announces only writes, but a new report or a refused edit shows as well.
        self.bridge.changed.emit()


def _preview(request: Request, hub: Hub, *, hasty: bool) -> tuple[Plan, list[Mark]]:
    plan = hub.preview(request, hasty=hasty)
    return plan, marks_in(request.text or "", plan.intents)
