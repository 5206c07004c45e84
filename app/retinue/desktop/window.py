"""What every ordinary window does: it keeps its size, stays current, and obeys the same keys."""

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.widgets import is_pressed


class Window(QWidget):
    def __init__(self, name: str, dialogue: Dialogue, size: tuple[int, int]) -> None:
        super().__init__()
        self.dialogue = dialogue
        self._name = name
        self._bridge = dialogue.bridge
        self.resize(size[0], min(size[1], self.screen().availableSize().height()))
        if saved := self._bridge.state.geometries.get(name):
            self.restoreGeometry(QByteArray.fromHex(saved.encode()))
        QShortcut(QKeySequence(QKeySequence.StandardKey.Close), self, self.close)
        self._bridge.changed.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        """Ask again for what is shown."""

    def escape(self) -> None:
        if not self.dialogue.stop():
            self.close()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.dialogue.tidy()
            self.dialogue.drop_lapsed()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        geometry = bytes(self.saveGeometry().data()).hex()
        self._bridge.remember(geometries=self._bridge.state.geometries | {self._name: geometry})

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Another program may have changed a file meanwhile.
        is_entered = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if is_entered or event.type() == QEvent.Type.PaletteChange:
            self._refresh_if_shown()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These keys work from any part of the window that has no use for them."""
        if event.key() == Qt.Key.Key_Escape:
            self.escape()
        elif is_pressed(event, QKeySequence.StandardKey.Undo):
            self.dialogue.undo()
        elif is_pressed(event, QKeySequence.StandardKey.Redo):
            self.dialogue.redo()
        else:
            super().keyPressEvent(event)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
