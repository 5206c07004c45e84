"""The records behind a figure, as their own agents list them now."""

from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue_agents.language.money import format_money
from retinue_agents.report.figures import Figure, Source

_MOST_SHOWN = 500


class _Record(NamedTuple):
    moment: str
    what: str
    how_much: str


class Records(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.heading = label("muted")
        self.rows = QTreeWidget(columnCount=3)
        self.rows.setHeaderHidden(True)
        self.rows.setRootIsDecorated(False)
        self.rows.setUniformRowHeights(True)
        header = self.rows.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        words.bind(self.rows.setAccessibleName, "report.records")
        close = button(words, "report.close", self.dismiss)
        self.setLayout(column(row(self.heading, STRETCH, close), self.rows))
        self.hide()

    def open(self, figure: Figure) -> None:
        self.load(lambda hub: self._find(hub, figure), lambda found: self._show(figure, *found))

    def dismiss(self) -> None:
        self._lane.cancel()
        self.hide()

    def _find(self, hub: Hub, figure: Figure) -> tuple[list[_Record], int]:
        records, count = [], 0
        for source in figure.sources:
            result = hub.look(source.tool, source.args)
            found = [each for each in result[source.part] if source.admits(each)]
            # A long list comes cut short, with its full count beside it.
            count += len(found) if source.titles else result.get("count", len(found))
            labels = {each["category"]: each["label"] for each in result.get("by_category", ())}
            records += [self._record(each, source, labels) for each in found]
        return sorted(records, reverse=True)[:_MOST_SHOWN], count

    def _record(self, each: dict[str, Any], source: Source, labels: dict[str, str]) -> _Record:
        if source.part != "transactions":
            moment = each.get("done_at") or each.get("start") or each.get("modified") or ""
            minutes = each.get("minutes")
            length = self.words.say("report.minutes", minutes=minutes) if minutes else ""
            return _Record(moment, each["title"], length)
        parts = (labels.get(each["category"]), each["payee"], each["note"])
        amount = format_money(Decimal(each["amount"]), each["currency"], self.words.language)
        amount = self.words.say(f"report.{each['kind']}", amount=amount)
        return _Record(each["date"], " · ".join(dict.fromkeys(filter(None, parts))), amount)

    def _show(self, figure: Figure, records: list[_Record], count: int) -> None:
        key = "report.behind" if count == len(records) else "report.behind.some"
        text = self.words.say(key, figure=figure.text, count=count, shown=len(records))
        self.heading.setText(text)
        self.rows.clear()
        for moment, what, how_much in records:
            day = self.words.day(date.fromisoformat(moment[:10]), "yMMMEd") if moment else ""
            item = QTreeWidgetItem(self.rows, [f"{day} {moment[11:16]}".strip(), what, how_much])
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.show()
