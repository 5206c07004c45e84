"""What an editor holds, as it was typed."""

from PySide6.QtGui import QTextDocument


def text_in(document: QTextDocument) -> str:
    """`toPlainText` would turn no-break spaces into plain ones."""
    return document.toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
