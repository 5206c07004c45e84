"""Runs and their steps, what each gave, and what a run waits for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSplitter, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import confirm, pick_files, pick_folder
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.sentence_edit import SentenceEdit
from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import STRETCH, button, column, label, open_file, row
from retinue.desktop.windows.report.preview import Preview
from retinue.desktop.windows.tasks.pages import run_page, step_page
from retinue.desktop.windows.tasks.tree import Place, RunTree
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.messages import Reply, Step
from retinue_agents.kit import Args
from retinue_agents.tasks.history import Runs, Shown

_LIVE_MS = 500
_WIDTHS = 290, 490
_REQUEST_LINES = 6
_LINE_LETTERS = 40
# The buttons that a run has, by its status.
_OFFERS = {
    "planned": ("run", "stop"),
    "running": ("stop",),
    "asking": ("send", "skip", "stop"),
    "confirming": ("approve", "skip", "stop"),
    "interrupted": ("resume", "delete"),
    "cancelled": ("resume", "delete"),
    "done": ("replay", "delete"),
    "failed": ("delete",),
}


class TasksView(View):
    name = "tasks"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._place: Place | None = None
        self._shown: Shown | None = None
        self._state: object = None
        self._drawn_place: Place | None = None
        self._known: set[str] = set()
        self._stopping = bridge.lane()
        self.tree, self.page = RunTree(words, bridge.roster.agent(self.name).phrases), Preview()
        self.request = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.request.setObjectName("request")
        self.answer = QLineEdit()
        self.buttons = {
            name: button(words, f"tasks.{name}", act) for name, act in self._acts().items()
        }
        self._lay_out()
        self.tree.currentItemChanged.connect(self._choose)
        self.answer.returnPressed.connect(self.buttons["send"].click)
        dialogue.answered.connect(self._follow)
        live = QTimer(self, interval=_LIVE_MS)
        live.timeout.connect(self._watch)
        live.start()
        self.setAcceptDrops(True)

    def refresh(self) -> None:
        self.load(partial(_look, self._place, frozenset(self._known)), self._show)

    def reveal(self, step: Step) -> None:
        if run := (step.result or {}).get("run"):
            self._place = run, 0
        self.refresh()

    def attach(self, path: str) -> None:
        """A task may read what its sentence names, so attaching is naming."""
        if line := self.window().findChild(SentenceEdit):
            opening = line.text().strip() or self.words.say("tasks.opening")
            self.suggested.emit(f'{opening} "{path}"')

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.attach(url.toLocalFile())

    def _acts(self) -> dict[str, Callable[[], object]]:
        resume = partial(self._call, "resume_task")
        return {
            "run": resume,
            "resume": resume,
            "send": self._send_answer,
            "approve": self._approve,
            "save_trip": partial(self._call, "save_trip"),
            "skip": partial(resume, decline=True),
            "stop": self._stop,
            "replay": partial(self._call, "replay_task"),
            "folder": lambda: self._shown and open_file(self._shown.path),
            "delete": self._delete,
        }

    def _lay_out(self) -> None:
        words, heading = self.words, label("title")
        words.bind(heading.setText, "tasks.list")
        words.bind(self.page.setAccessibleName, "tasks.page")
        words.bind(self.request.setAccessibleName, "tasks.request")
        words.bind(self.answer.setAccessibleName, "tasks.answer")
        words.bind(self.answer.setPlaceholderText, "tasks.answer")
        for name in ("run", "resume", "send", "approve"):
            self.buttons[name].setObjectName("primary")
        for each in self.buttons.values():
            each.hide()
        *leading, folder, delete = self.buttons.values()
        actions = row(*leading, STRETCH, folder, delete)
        detail = QWidget()
        detail.setLayout(column(self.page, self.request, self.answer, actions))
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.tree)
        halves.addWidget(detail)
        halves.setSizes(_WIDTHS)
        halves.setStretchFactor(1, 1)
        files = button(words, "tasks.attach_files", self._pick_files)
        folders = button(words, "tasks.attach_folder", self._pick_folder)
        self.lay_out(halves, row(heading, STRETCH, files, folders))

    def _watch(self) -> None:
        is_live = self.dialogue.waiting or (self._shown and self._shown.status == "running")
        if is_live and self.isVisible() and not self._lane.pending:
            self.refresh()

    def _follow(self, reply: Reply) -> None:
        self.reveal(next((s for s in reversed(reply.steps) if s.result), reply.steps[0]))

    def _choose(self) -> None:
        self._place = self.tree.place
        self.refresh()

    def _show(self, found: tuple[Runs, Shown | None, int]) -> None:
        listed, shown, number = found
        self._known = {run.id for run in listed.runs}
        self.set_empty(shown is None)
        if (state := (found, self.words.language, self.palette())) == self._state:
            return
        place = (shown.run, number) if shown else None
        has_moved = place != self._drawn_place
        self._state, self._shown, self._place, self._drawn_place = state, shown, place, place
        self.tree.show_runs(listed.runs, shown.record if shown else None, number)
        if shown:
            run = shown.record
            step = next((step for step in run.steps if step.number == number), None)
            page = step_page(run, step, self.words) if step else run_page(run, self.words)
            self.page.show_report(page, from_top=has_moved)
            self._show_offers(shown)

    def _show_offers(self, shown: Shown) -> None:
        run = shown.record
        offered = {"folder", *_OFFERS[run.status]}
        if (run.kind, run.status, shown.saved) == ("trip", "done", False):
            offered.add("save_trip")
        for name, each in self.buttons.items():
            each.setVisible(name in offered)
        turn = run.paused_at.turns[-1] if run.paused_at and "skip" in offered else None
        asked = turn and (turn.proposal.preview if turn.proposal else turn.question)
        self.request.setPlainText(asked or "")
        lines = sum(len(line) // _LINE_LETTERS + 1 for line in (asked or "").splitlines())
        height = min(lines, _REQUEST_LINES) * self.request.fontMetrics().lineSpacing()
        self.request.setFixedHeight(height + 2 * LARGE)
        self.request.setVisible(bool(asked))
        self.answer.setVisible("send" in offered)

    def _call(self, tool: str, **args: object) -> None:
        if self._shown:
            self.dialogue.call(f"tasks.{tool}", {"run": self._shown.run, **args})

    def _send_answer(self) -> None:
        if text := self.answer.text().strip():
            self._call("resume_task", answer=text)
            self.answer.clear()

    def _approve(self) -> None:
        step = self._shown and self._shown.record.paused_at
        if step and (proposal := step.turns[-1].proposal):
            self._call("approve_step", proposal=proposal.id)

    def _stop(self) -> None:
        """In a lane of its own, since the dialogue's may be busy with this very run."""
        if self._shown and not self.dialogue.stop():
            args: Args = {"run": self._shown.run}
            self._stopping.run(
                lambda hub: hub.look("tasks.cancel_task", args),
                lambda _: self.refresh(),
                self.dialogue.complain,
            )

    def _delete(self) -> None:
        if self._shown:
            delete = partial(self.dialogue.call, "tasks.delete_run", {"run": self._shown.run})
            confirm(self, self.words, self.words.say("tasks.delete_sure"), "tasks.delete", delete)

    def _pick_files(self) -> None:
        pick_files(self, self.words.say("tasks.attach_files"), "", self.attach)

    def _pick_folder(self) -> None:
        pick_folder(self, self.words.say("tasks.attach_folder"), self.attach)


def _look(place: Place | None, known: frozenset[str], hub: Hub) -> tuple[Runs, Shown | None, int]:
    """A run that has just begun is shown at once. Otherwise the chosen one stays."""
    listed = Runs.model_validate(hub.look("tasks.list_runs", {}))
    ids = [run.id for run in listed.runs]
    if not ids:
        return listed, None, 0
    has_begun = ids[0] not in known and listed.runs[0].status == "running"
    run, step = place if place and place[0] in ids and not has_begun else (ids[0], 0)
    return listed, Shown.model_validate(hub.look("tasks.show_run", {"run": run})), step
