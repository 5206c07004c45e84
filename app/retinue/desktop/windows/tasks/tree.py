"""Past runs, with the steps of the one that is chosen."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.theme import ACCENT, DANGER, MEDIUM, MUTED, POSITIVE
from retinue.desktop.words import Words
from retinue_agents.kit.phrases import Phrases
from retinue_agents.tasks.history import Listed
from retinue_agents.tasks.record import Run

Place = tuple[str, int]
"""A run's id, and a step's number or 0."""

_TONES = {"done": POSITIVE, "failed": DANGER, "interrupted": DANGER}
_TONES |= dict.fromkeys(("planned", "running", "asking", "confirming"), ACCENT)


class RunTree(QTreeWidget):
    def __init__(self, words: Words, phrases: Phrases) -> None:
        super().__init__(columnCount=2)
        self._words = words
        self._phrases = phrases
        self.setObjectName("rows")
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(MEDIUM)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        words.bind(self.setAccessibleName, "tasks.list")

    @property
    def place(self) -> Place | None:
        item = self.currentItem()
        return tuple(item.data(0, Qt.ItemDataRole.UserRole)) if item else None

    def show_runs(self, runs: list[Listed], chosen: Run | None, step: int) -> None:
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            for run in sorted(runs, key=lambda run: run.id, reverse=True):
                item = self._item(run.goal, run.status, (run.id, 0))
                self.addTopLevelItem(item)
                if chosen and chosen.id == run.id:
                    self._unfold(item, chosen, step)
        self.verticalScrollBar().setValue(scrolled)

    def _unfold(self, item: QTreeWidgetItem, run: Run, number: int) -> None:
        bold = self.font()
        bold.setBold(True)
        item.setFont(0, bold)
        self.setCurrentItem(item)
        for step in run.steps:
            child = self._item(f"{step.number}. {step.title}", step.status, (run.id, step.number))
            item.addChild(child)
            if step.number == number:
                self.setCurrentItem(child)
        item.setExpanded(True)

    def _item(self, title: str, status: str, place: Place) -> QTreeWidgetItem:
        standing = self._phrases.say(self._words.language, f"is.{status}")
        item = QTreeWidgetItem([" ".join(title.split()), standing])
        item.setData(0, Qt.ItemDataRole.UserRole, place)
        item.setForeground(1, self.palette().brush(_TONES.get(status, MUTED)))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item
