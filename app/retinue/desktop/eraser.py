"""Erasing for good: shows what would go, and asks once for that and once for the backups."""

from collections.abc import Callable, Sequence

from retinue.desktop.dialogs import confirm
from retinue.desktop.windows.view import Panel
from retinue.keeping.erasing import Erasure, erase, erase_backups, plan_erasure
from retinue.keeping.searching import Unwanted
from retinue_agents.documents.text_outline import shortened

_NAMED = 8
_LONGEST_NAME = 80


def bulleted(items: Sequence[object]) -> str:
    rest = [f"… +{len(items) - _NAMED}"] if len(items) > _NAMED else []
    return "\n".join(
        [*(f"· {shortened(str(item), _LONGEST_NAME)}" for item in items[:_NAMED]), *rest]
    )


class Eraser:
    def __init__(self, panel: Panel, report: Callable[[str], None]) -> None:
        self._panel, self._report, self._say = panel, report, panel.words.say
        self._lane = panel.bridge.lane()

    def offer(self, unwanted: Callable[[], Unwanted]) -> None:
        self._report(self._say("erase.looking"))
        self._lane.run(lambda hub: plan_erasure(hub, unwanted()), self._ask, self._report)

    def _ask(self, plan: Erasure) -> None:
        def go() -> None:
            self._report(self._say("erase.working"))
            self._lane.run(lambda hub: erase(hub, plan), lambda _: self._erased(plan), self._report)

        self._report("")
        names = bulleted([*plan.records.values(), *(path.name for path in plan.files)])
        text = self._say("erase.ask", records=len(plan.records), files=len(plan.files), names=names)
        confirm(self._panel, self._panel.words, text, "erase.verb", go)

    def _erased(self, plan: Erasure) -> None:
        def go() -> None:
            self._lane.run(
                lambda hub: erase_backups(hub, plan),
                lambda _: self._report(f"{self._say('erase.backups.done')} {left}"),
                self._report,
            )

        left = " ".join(self._say("erase.left", path=path) for path in plan.left)
        self._report(f"{self._say('erase.done')} {left}")
        if plan.backups:
            text = self._say("erase.backups", names=bulleted([path.name for path in plan.backups]))
            confirm(self._panel, self._panel.words, text, "delete", go)
