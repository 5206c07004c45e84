"""Past reports."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QTextCursor, QTextDocument, QTextTable

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM, SMALL
from retinue.desktop.widgets import label
from retinue.desktop.windows.documents import Document, DocumentsView
from retinue.desktop.words import Words

_FEATURES = QTextDocument.MarkdownFeature
_WITHOUT_HTML = _FEATURES.MarkdownDialectGitHub | _FEATURES.MarkdownNoHTML


class _SealedDocument(QTextDocument):
    def loadResource(self, _kind: int, _name: QUrl | str) -> QImage:  # noqa: N802
        """A blank image: given nothing, Qt would go on to open the file by itself."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        return blank


class ReportView(DocumentsView):
    name = "report"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.reader.setDocument(_SealedDocument(self.reader))
        self.titles.setWordWrap(True)
        heading = label("title")
        words.bind(heading.setText, "report.list")
        self.lay_out_under(heading)

    def refresh(self) -> None:
        self.load(lambda hub: hub.look("report.list_reports", {})["reports"], self._show)

    def read(self, text: str) -> None:
        document = self.reader.document()
        document.setMarkdown(text, _WITHOUT_HTML)
        _loosen(document)
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)

    def _show(self, reports: list[dict[str, Any]]) -> None:
        self.show_documents([Document(Path(r["path"]), r["title"], r["markdown"]) for r in reports])
        self.set_empty(not reports)


def _loosen(document: QTextDocument) -> None:
    """Qt sets Markdown with cramped headings and heavy tables."""
    for number in range(document.blockCount()):
        block = document.findBlockByNumber(number)
        if (shape := block.blockFormat()).headingLevel():
            shape.setTopMargin(MEDIUM)
            shape.setBottomMargin(SMALL)
            QTextCursor(block).setBlockFormat(shape)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            table = frame.format()
            table.setBorder(0)
            table.setCellPadding(SMALL / 2)
            frame.setFormat(table)
