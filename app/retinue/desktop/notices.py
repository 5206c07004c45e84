"""Showing a reminder: as the system's notification, or else in a popup of our own."""

import asyncio
import html
import logging
import sys
from collections.abc import Callable
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from retinue.desktop.theme import ICON_FILE, LARGE
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.words import Words
from retinue.reminders.bell import Notice

if TYPE_CHECKING:
    from desktop_notifier import DesktopNotifier

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 5
_UNTIL_DISMISSED = 0
_POPUP_WIDTH = 380
_LONGEST_TITLE = 200


class Notifier:
    def __init__(self, fallback: Callable[[Notice], None]) -> None:
        self._fallback = fallback
        self._loop = asyncio.Runner()

    def notify(self, notice: Notice) -> None:
        """Blocks, and belongs on one background thread."""
        # The library swallows most failures: only a callback tells that the notice was taken.
        taken = Event()
        try:
            self._loop.run(asyncio.wait_for(self._send(notice, taken), _PATIENCE_SECONDS))
        except Exception:
            logger.exception("The system took no notification")
        if not taken.is_set():
            self._fallback(notice)

    async def _send(self, notice: Notice, taken: Event) -> None:
        # A Linux daemon reads the body as markup, and the title as plain text.
        body = html.escape(notice.body, quote=False) if sys.platform == "linux" else notice.body
        await self._system.send(
            notice.title, body, on_dispatched=taken.set, timeout=_UNTIL_DISMISSED
        )

    @cached_property
    def _system(self) -> "DesktopNotifier":
        from desktop_notifier import DesktopNotifier, Icon

        return DesktopNotifier("Retinue", Icon(ICON_FILE))


class Popup(QFrame):
    """Shows notices one at a time, each until it is dismissed. It never takes the focus."""

    posted = Signal(Notice)
    """May be emitted from any thread."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setObjectName("floating")
        self._words = words
        self._notices: list[Notice] = []
        self._title, self._body = label("heading", wraps=True), label(wraps=True)
        self._more = label("muted")
        self._dismiss = button(words, "notice.dismiss", self.close)
        footer = row(self._more, STRETCH, self._dismiss)
        self.setLayout(column(self._title, self._body, footer, margin=LARGE))
        words.bind(self.setWindowTitle, "notice")
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.close)
        self.posted.connect(self._add)

    def closeEvent(self, event: QCloseEvent) -> None:
        del self._notices[:1]
        if self._notices:
            event.ignore()
            self._show_first()

    def _add(self, notice: Notice) -> None:
        self._notices.append(notice)
        self._show_first()

    def _show_first(self) -> None:
        first, *others = self._notices
        cut = "…" if len(first.title) > _LONGEST_TITLE else ""
        self._title.setText(first.title[:_LONGEST_TITLE] + cut)
        self._body.setText(first.body)
        self._more.setText(self._words.say("notice.more", count=len(others)) if others else "")
        self.ensurePolished()
        self.setFixedSize(_POPUP_WIDTH, self.heightForWidth(_POPUP_WIDTH))
        area = QGuiApplication.primaryScreen().availableGeometry()
        self.move(area.right() - _POPUP_WIDTH - LARGE, area.top() + LARGE)
        self.show()
