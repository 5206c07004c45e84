"""The lines of the tray's menu that tell how things stand."""

import logging
from collections.abc import Callable
from decimal import Decimal

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from retinue.desktop.bridge import Bridge
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.model_state import model_state
from retinue_agents.language.money import format_money

logger = logging.getLogger(__name__)


class Status(QAction):
    """Its text is looked up off the UI thread. With none, it hides."""

    def __init__(
        self, menu: QMenu, bridge: Bridge, words: Words, describe: Callable[[Hub, Words], str]
    ) -> None:
        super().__init__(menu)
        self._lane = bridge.lane()
        self._describe = lambda hub: describe(hub, words)
        self.setVisible(False)
        bridge.changed.connect(self.refresh)
        menu.aboutToShow.connect(self.refresh)

    def refresh(self) -> None:
        self._lane.run_latest(self._describe, self._show, logger.error)

    def _show(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


def spent_today(hub: Hub, words: Words) -> str:
    today = hub.now().date().isoformat()
    net = hub.look("ledger.summarize", {"from": today, "to": today})["net"]
    sums = [format_money(Decimal(amount), code, words.language) for code, amount in net.items()]
    return words.say("tray.spent", sums=" + ".join(sums)) if sums else ""


def model_line(hub: Hub, words: Words) -> str:
    state = model_state(hub)
    return words.say(f"models.state.{state.kind}", name=state.name)
