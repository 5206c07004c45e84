"""Asking for a yes, or for a file, without stopping the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from retinue.desktop.words import Words


def confirm(
    parent: QWidget, words: Words, text: str, verb: str, agreed: Callable[[], object]
) -> None:
    """For what cannot be undone, so Enter and Esc both mean no. `verb` is a phrase's key."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    yes = box.addButton(words.say(verb), QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(words.say("dialog.no"), QMessageBox.ButtonRole.RejectRole))
    yes.clicked.connect(lambda: agreed())
    box.finished.connect(box.deleteLater)
    box.open()


def pick_files(parent: QWidget, title: str, kinds: str, chosen: Callable[[str], object]) -> None:
    _open(parent, title, QFileDialog.FileMode.ExistingFiles, kinds, chosen)


def pick_file(parent: QWidget, title: str, kinds: str, chosen: Callable[[str], object]) -> None:
    _open(parent, title, QFileDialog.FileMode.ExistingFile, kinds, chosen)


def pick_folder(parent: QWidget, title: str, chosen: Callable[[str], object]) -> None:
    _open(parent, title, QFileDialog.FileMode.Directory, "", chosen)


def pick_new_file(
    parent: QWidget, title: str, name: str, chosen: Callable[[str], object], kinds: str = ""
) -> None:
    _open(
        parent, title, QFileDialog.FileMode.AnyFile, kinds or f"*{Path(name).suffix}", chosen, name
    )


def _open(
    parent: QWidget,
    title: str,
    mode: QFileDialog.FileMode,
    kinds: str,
    chosen: Callable[[str], object],
    new_name: str = "",
) -> None:
    dialog = QFileDialog(parent, title, str(Path.home()), kinds)
    dialog.setFileMode(mode)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
        dialog.filterSelected.connect(
            lambda kind: dialog.setDefaultSuffix(kind.rpartition(".")[2].rstrip(")"))
        )
    dialog.filesSelected.connect(lambda paths: [chosen(path) for path in paths])
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
