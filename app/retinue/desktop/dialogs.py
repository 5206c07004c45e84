"""Asking for a yes, or for a file, without stopping the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from retinue.desktop.words import Words

Chosen = Callable[[str], object]
"""Called with each path that is picked."""

_Mode = QFileDialog.FileMode


def confirm(
    parent: QWidget, words: Words, text: str, verb: str, agreed: Callable[[], object]
) -> None:
    """For what cannot be undone, so Enter and Esc both mean no. `verb` is a phrase's key."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    yes = box.addButton(words.say(verb), QMessageBox.ButtonRole.DestructiveRole)
    yes.setObjectName("danger")
    yes.setAutoDefault(False)  # a change of colour scheme hands it the focus
    box.setDefaultButton(box.addButton(words.say("cancel"), QMessageBox.ButtonRole.RejectRole))
    yes.clicked.connect(lambda: agreed())
    box.finished.connect(box.deleteLater)
    box.open()


def pick_files(parent: QWidget, title: str, kinds: str, chosen: Chosen) -> None:
    _picker(parent, title, _Mode.ExistingFiles, kinds, chosen).open()


def pick_file(
    parent: QWidget, title: str, kinds: str, chosen: Chosen, *, folder: Path | None = None
) -> None:
    dialog = _picker(parent, title, _Mode.ExistingFile, kinds, chosen)
    if folder:
        dialog.setDirectory(str(folder))
    dialog.open()


def pick_folder(parent: QWidget, title: str, chosen: Chosen) -> None:
    _picker(parent, title, _Mode.Directory, "", chosen).open()


def pick_new_file(parent: QWidget, title: str, name: str, chosen: Chosen, kinds: str = "") -> None:
    """A name typed with no suffix gets that of the kind that is selected."""
    suffix = Path(name).suffix
    dialog = _picker(parent, title, _Mode.AnyFile, kinds or f"*{suffix}", chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.filterSelected.connect(
        lambda kind: dialog.setDefaultSuffix(kind.rpartition(".")[2].rstrip(")"))
    )
    dialog.open()


def _picker(parent: QWidget, title: str, mode: _Mode, kinds: str, chosen: Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(Path.home()), kinds)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda paths: [chosen(path) for path in paths])
    dialog.finished.connect(dialog.deleteLater)
    return dialog
