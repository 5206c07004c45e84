"""What stands in for the tray's menu on a desktop that has no tray."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QToolButton, QWidget

from retinue.desktop.theme import LARGE, SMALL
from retinue.desktop.widgets import column, label
from retinue.desktop.words import Words

_WIDTH = 300


class StartWindow(QWidget):
    def __init__(self, words: Words, menu: QMenu) -> None:
        super().__init__()
        explanation = label("muted", wraps=True)
        explanation.setFixedWidth(_WIDTH)
        words.bind(explanation.setText, "no_tray")
        layout = column(label("title", "Retinue"), explanation, margin=LARGE)
        layout.addSpacing(SMALL)
        for action in menu.actions():
            if action.isSeparator():
                layout.addSpacing(SMALL)
            else:
                layout.addWidget(_button_for(action))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)


def _button_for(action: QAction) -> QToolButton:
    made = QToolButton()
    made.setObjectName("wide")
    made.setDefaultAction(action)
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return made
