"""One input line's exchange with the hub: previews, sentences, and what came of them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from retinue.desktop.bridge import Bridge, Lane
from retinue.desktop.words import Words
from retinue.dispatch.conversation import IDLE_LIMIT
from retinue.dispatch.run import Plan
from retinue.messages import MAX_SENTENCE_LENGTH, Reply, Request, Step
from retinue_agents.kit import Args


class Dialogue(QObject):
    updated = Signal()
    sent = Signal(str)
    answered = Signal(Reply)
    returned = Signal(str)
    """Nothing came of this sentence, so it belongs back in the box."""

    def __init__(self, bridge: Bridge, words: Words, agent: str | None = None) -> None:
        super().__init__()
        self._bridge = bridge
        self._words = words
        self._agent = agent
        # A conversation of its own, so that no other window can answer its question.
        self._conversation = f"desktop.{agent}" if agent else "desktop"
        self._previews, self._sentences, self._calls = bridge.lane(), bridge.lane(), bridge.lane()
        self._draft = ""
        self._plan: Plan | None = None
        self._answered_at = bridge.now
        self.preview: list[Step] = []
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

    def draft(self, text: str) -> None:
        """The user typed: show how the text would be read."""
        self._draft = text.strip()
        self._read_draft()
        self.tidy()

    def tidy(self) -> None:
        """Receipts have been seen by now. A question stays until it is answered."""
        self.outcome = self._questions
        self.updated.emit()

    def drop_lapsed(self) -> None:
        """The hub forgets a question when its conversation ends."""
        if self._questions and self._bridge.now - self._answered_at > IDLE_LIMIT:
            self.outcome = []
            self.updated.emit()

    def send(self, text: str) -> bool:
        """Commit what was previewed. False if the text is no sentence."""
        if not 0 < len(text := text.strip()) <= MAX_SENTENCE_LENGTH:
            return False
        plan, cancel = self._plan, self._sentences.cancellation
        on_text = partial(self._sentences.post, self._stream)
        finish = partial(self._finish_sentence, text, bool(self._questions))
        self._sentences.run(
            lambda hub: hub.handle(
                self._request(text),
                previewed=plan,
                on_text=on_text,
                on_progress=self._progress_in(self._sentences),
                cancel=cancel,
            ),
            finish,
            lambda cause: finish(Reply.failure(cause)),
        )
        self.outcome, self.stopping = [], False
        self.sent.emit(text)
        self.draft("")
        return True

    def call(self, tool: str, args: Args) -> None:
        """An edit made with the mouse or a key. It never waits for the base model."""
        request = Request(tool=tool, args=args, conversation=self._conversation)
        on_progress, cancel = self._progress_in(self._calls), self._calls.cancellation
        self.stopping = False
        self._calls.run(
            lambda hub: hub.handle(request, on_progress=on_progress, cancel=cancel),
            self._finish,
            self.complain,
        )

    def undo(self) -> None:
        self.call("hub.undo", {})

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

    def _request(self, text: str) -> Request:
        return Request(text=text, agent=self._agent, conversation=self._conversation)

    def _read_draft(self) -> None:
        text, self._plan = self._draft, None
        self._previews.cancel()
        if not text:
            self.preview = []
        elif len(text) > MAX_SENTENCE_LENGTH:
            self._show_fault(self._words.say("input.too_long", most=MAX_SENTENCE_LENGTH))
        else:
            self._previews.run_latest(
                lambda hub: hub.preview(self._request(text)), self._show_plan, self._show_fault
            )

    def _show_plan(self, plan: Plan) -> None:
        self._plan, self.preview = plan, plan.reply.steps
        self.updated.emit()

    def _show_fault(self, cause: str) -> None:
        self.preview = Reply.failure(cause).steps
        self.updated.emit()

    def _progress_in(self, lane: Lane) -> Callable[[int, int], None]:
        return lambda done, total: lane.post(self._advance, done / max(total, 1))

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
        if all(step.status in in_vain for step in reply.steps):
            self.returned.emit(text)
        # Of two quick sentences, the first one's receipt has not been read yet.
        self._finish(reply, after=[step for step in self.outcome if step not in self._questions])

    def _finish(self, reply: Reply, after: Sequence[Step] = ()) -> None:
        self.outcome, self._answered_at = [*after, *reply.steps], self._bridge.now
        self.share_done = None
        self.answered.emit(reply)
        self.updated.emit()
        # The hub announces only writes, but a new report or a refused edit shows as well.
        self._bridge.changed.emit()
