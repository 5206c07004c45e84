"""Past reports."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM, SMALL, TINY
from retinue.desktop.widgets import label
from retinue.desktop.windows.documents import Document, DocumentsView
from retinue.desktop.words import Words

_TABLE_PERCENT = 95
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
        _restyle(document)
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)

    def _show(self, reports: list[dict[str, Any]]) -> None:
        self.show_documents([Document(Path(r["path"]), r["title"], r["markdown"]) for r in reports])
        self.set_empty(not reports)


def _restyle(document: QTextDocument) -> None:
    """Qt sets Markdown with huge, cramped headings and heavy tables."""
    for number in range(document.blockCount()):
        if (block := document.findBlockByNumber(number)).blockFormat().headingLevel():
            _restyle_heading(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _restyle_table(frame)


def _restyle_heading(block: QTextBlock) -> None:
    shape, size = block.blockFormat(), QTextCharFormat()
    shape.setTopMargin(MEDIUM)
    shape.setBottomMargin(SMALL)
    size.setProperty(size.Property.FontSizeAdjustment, max(3 - shape.headingLevel(), 0))
    cursor = QTextCursor(block)
    cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
    cursor.setBlockFormat(shape)
    cursor.mergeCharFormat(size)


def _restyle_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(0)
    shape.setCellPadding(TINY)
    shape.setTopMargin(SMALL)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, _TABLE_PERCENT))
    table.setFormat(shape)
    for column in range(table.columns()):  # a heading is aligned as its figures are
        last = table.cellAt(table.rows() - 1, column).firstCursorPosition()
        table.cellAt(0, column).firstCursorPosition().setBlockFormat(last.blockFormat())
