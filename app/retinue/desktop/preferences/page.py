"""A scrolling column of panels, each under its heading."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import STRETCH, column, label
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words


class Page(QScrollArea):
    def __init__(self, words: Words) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("page")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.panels: list[Panel] = []
        self._words = words
        self._column = column(STRETCH, spacing=MEDIUM)
        self._column.setContentsMargins(0, 0, MEDIUM, 0)
        content = QWidget()
        content.setLayout(self._column)
        self.setWidget(content)

    def add(self, panel: Panel, heading: Callable[[], str], *, fills: bool = False) -> None:
        title = label("heading")
        self._words.follow(lambda: title.setText(heading()))
        if self.panels:
            self._column.insertSpacing(self._column.count() - 1, LARGE)
        self._column.insertWidget(self._column.count() - 1, title)
        self._column.insertWidget(self._column.count() - 1, panel, int(fills))
        self._column.setStretch(self._column.count() - 1, int(not fills))
        self.panels.append(panel)

    def refresh(self) -> None:
        for panel in self.panels:
            panel.refresh()
