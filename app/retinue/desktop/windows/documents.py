"""A list of files beside the text of the chosen one."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QListWidget, QSplitter, QTextEdit, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import button, row
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words

_SHARES = [280, 490]


class Document(NamedTuple):
    path: Path
    title: str
    text: str


class DocumentsView(View):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._documents: list[Document] = []
        self.titles = QListWidget()
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.titles.currentRowChanged.connect(self._read_chosen)
        self.titles.itemActivated.connect(self._open_chosen)
        self.reader = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.open_button = button(words, "open_file", self._open_chosen)
        self.open_button.setEnabled(False)
        words.bind(self.titles.setAccessibleName, f"{self.name}.list")
        words.bind(self.reader.setAccessibleName, "reader")

    def lay_out_under(self, heading: QWidget) -> None:
        self.reader.document().setDocumentMargin(LARGE)
        sides = QSplitter(childrenCollapsible=False, handleWidth=MEDIUM)
        sides.addWidget(self.titles)
        sides.addWidget(self.reader)
        sides.setSizes(_SHARES)
        sides.setStretchFactor(1, 1)
        top = row(self.open_button, spacing=MEDIUM)
        top.insertWidget(0, heading, 1)
        self.lay_out(sides, top)

    def show_documents(self, documents: list[Document]) -> None:
        """The chosen one stays chosen, unless another has come to the top."""
        if documents == self._documents:
            return
        chosen, same_top = self._chosen, documents[:1] == self._documents[:1]
        paths = [document.path for document in documents]
        self.titles.clear()
        self._documents = documents
        self.titles.addItems([document.title for document in documents])
        stays = chosen and same_top and chosen.path in paths
        self.titles.setCurrentRow(paths.index(chosen.path) if chosen and stays else 0)

    def read(self, text: str) -> None:
        self.reader.setPlainText(text)

    @property
    def _chosen(self) -> Document | None:
        place = self.titles.currentRow()
        return self._documents[place] if place >= 0 else None

    def _read_chosen(self) -> None:
        self.read(self._chosen.text if self._chosen else "")
        self.open_button.setEnabled(self._chosen is not None)

    def _open_chosen(self) -> None:
        if self._chosen and not QDesktopServices.openUrl(QUrl.fromLocalFile(self._chosen.path)):
            self.dialogue.complain(self.words.say("open_file.failed", path=self._chosen.path))
