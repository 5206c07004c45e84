"""Showing a notice as the system's notification, with its buttons."""

import asyncio
import html
import logging
import sys
from collections.abc import Callable
from functools import cached_property, partial
from threading import Event, Thread
from typing import TYPE_CHECKING

from retinue.desktop.theme import ICON_FILE
from retinue.reminders.notice import Act, Notice, Notify

if TYPE_CHECKING:
    from desktop_notifier import DesktopNotifier

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 5
_UNTIL_DISMISSED = 0


class Notifier:
    def __init__(self, fallback: Notify, clicked: Notify, chosen: Callable[[Act], None]) -> None:
        """All three are called on a background thread, and must not block."""
        self._fallback, self._clicked, self._chosen = fallback, clicked, chosen
        # It runs all day, since a button may be pressed hours later.
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, name="notifier", daemon=True).start()

    def notify(self, notice: Notice) -> None:
        """Blocks until the notice is on its way to the screen."""
        # The library swallows most failures: only a callback tells that the notice was taken.
        taken = Event()
        sending = asyncio.wait_for(self._send(notice, taken), _PATIENCE_SECONDS)
        try:
            asyncio.run_coroutine_threadsafe(sending, self._loop).result()
        except Exception as error:  # noqa: BLE001
            logger.info("The system took no notification: %r", error)
        if not taken.is_set():
            self._fallback(notice)

    async def _send(self, notice: Notice, taken: Event) -> None:
        from desktop_notifier import Button, Capability

        if notice.actions and Capability.BUTTONS not in await self._system.get_capabilities():
            return
        # A Linux daemon reads the body as markup, and the title as plain text.
        body = html.escape(notice.body, quote=False) if sys.platform == "linux" else notice.body
        await self._system.send(
            notice.title,
            body,
            buttons=[Button(label, partial(self._chosen, act)) for label, act in notice.actions],
            on_dispatched=taken.set,
            on_clicked=partial(self._clicked, notice),
            on_dismissed=partial(self._chosen, notice.dismissed),
            timeout=_UNTIL_DISMISSED,
        )

    @cached_property
    def _system(self) -> "DesktopNotifier":
        """Its libraries take 3 MB, so they wait for the first notice."""
        from desktop_notifier import DesktopNotifier, Icon

        return DesktopNotifier("Retinue", Icon(ICON_FILE))
