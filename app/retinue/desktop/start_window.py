"""What stands in for the tray's menu on a desktop that has no tray."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QSizePolicy, QToolButton, QWidget

from retinue.desktop.theme import LARGE, SMALL
from retinue.desktop.widgets import column, label, phrase_label
from retinue.desktop.words import Words

_WIDTH = 440


class StartWindow(QWidget):
    def __init__(self, words: Words, menu: QMenu, explanation: str) -> None:
        super().__init__()
        text = phrase_label(words, explanation, "muted", wraps=True)
        text.setFixedWidth(_WIDTH)
        groups = (list(actions) for _, actions in groupby(menu.actions(), QAction.isSeparator))
        grids = (_grid_of(actions) for actions in groups if not actions[0].isSeparator())
        heading = column(label("title", "Retinue"), text)
        layout = column(heading, *grids, margin=LARGE, spacing=LARGE)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Close), self, self.close)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.close)


def _grid_of(actions: list[QAction]) -> QGridLayout:
    """The entries around a submenu come and go. They would leave holes, so each gets a row."""
    grid = QGridLayout()
    grid.setSpacing(SMALL)
    across = 1 if any(action.menu() for action in actions) else 2
    for place, action in enumerate(actions):
        is_left_over = place == len(actions) - 1 and place % across == 0
        grid.addWidget(
            _button_for(action), *divmod(place, across), 1, across if is_left_over else 1
        )
    return grid


def _button_for(action: QAction) -> QToolButton:
    made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    made.setObjectName("wide")
    made.setDefaultAction(action)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    if not action.isVisible():
        made.hide()
    action.visibleChanged.connect(lambda: made.setVisible(action.isVisible()))
    return made
