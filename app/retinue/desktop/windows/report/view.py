"""The list of reports beside the chosen one."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QListWidget, QSplitter

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM
from retinue.desktop.widgets import STRETCH, label, row
from retinue.desktop.windows.report.ordering import Ordering
from retinue.desktop.windows.report.sheet import Sheet
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.messages import Reply, Step

_SHARES = [190, 590]
_MOST_LISTED = 500


class ReportView(View):
    name = "report"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._names: list[str] = []
        self._wanted = ""
        self.ordering, self.sheet = (
            Ordering(bridge, words, dialogue),
            Sheet(bridge, words, dialogue),
        )
        self.titles = QListWidget()
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.titles.currentRowChanged.connect(self._open_chosen)
        self.bind_key(self.titles, QKeySequence(Qt.Key.Key_Delete), self.sheet.delete)
        self.sheet.editing_changed.connect(self.titles.setDisabled)
        self.sheet.saved.connect(self._choose)
        dialogue.answered.connect(self._reveal_written)
        heading = label("title")
        words.bind(heading.setText, "report.list")
        words.bind(self.titles.setAccessibleName, "report.list")
        sides = QSplitter(childrenCollapsible=False, handleWidth=MEDIUM)
        sides.addWidget(self.titles)
        sides.addWidget(self.sheet)
        sides.setSizes(_SHARES)
        sides.setStretchFactor(1, 1)
        self.lay_out(sides, row(heading, STRETCH, self.ordering))

    def refresh(self) -> None:
        self.ordering.refresh()
        args = {"limit": _MOST_LISTED}
        self.load(lambda hub: hub.look("report.list_reports", args)["reports"], self._show)

    def reveal(self, step: Step) -> None:
        if step.tool == "report.generate_report" and step.result:
            self._choose(step.result["name"])

    def _reveal_written(self, reply: Reply) -> None:
        for step in reply.steps:
            self.reveal(step)

    def _choose(self, name: str) -> None:
        self._wanted = name
        self.refresh()

    def _show(self, reports: list[dict[str, Any]]) -> None:
        """The chosen one stays chosen, unless one has been asked for or has just arrived."""
        if self.sheet.editing:
            return
        names, place = [report["name"] for report in reports], self.titles.currentRow()
        arrived = [name for name in names[:1] if name not in self._names]
        candidates = [self._wanted, *arrived, *self._names[place:]]
        chosen = next((names.index(name) for name in candidates if name in names), 0)
        self._names, self._wanted = names, ""
        with QSignalBlocker(self.titles):
            self.titles.clear()
            self.titles.addItems([self._label(report) for report in reports])
            self.titles.setCurrentRow(chosen)
        self.set_empty(not reports)
        self._open_chosen()

    def _label(self, report: dict[str, Any]) -> str:
        kind, _, days = report["title"].partition(" · ")
        kind = self.words.say("report.edited", title=kind) if report["edited"] else kind
        return f"{kind}\n{days}".strip()

    def _open_chosen(self) -> None:
        place = self.titles.currentRow()
        self.sheet.open(self._names[place] if place >= 0 else "")
