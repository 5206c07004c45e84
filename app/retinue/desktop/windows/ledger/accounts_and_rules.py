"""What the ledger keeps besides transactions, in one list from which each can be removed."""

from datetime import date
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from retinue.desktop.theme import MUTED
from retinue.desktop.windows.ledger.cards import Json, money
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue_agents.kit import Args
from retinue_agents.language.time import format_repeat

Removal = tuple[str, Args]
Item = tuple[str, str, Removal | None]

_REMOVAL = Qt.ItemDataRole.UserRole


def look_up(hub: Hub) -> Json:
    found: Json = {}
    for tool in ("list_accounts", "list_repeats", "list_learned"):
        found |= hub.look(f"ledger.{tool}", {})
    return found | {"budgets": hub.look("ledger.query_transactions", {"limit": 0})["budgets"]}


class AccountsAndRules(QTreeWidget):
    def __init__(self, words: Words) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self._words = words
        self._shown: object = None
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        words.bind(self.setAccessibleName, "ledger.page.accounts")

    @property
    def removal(self) -> Removal | None:
        """The call that removes the chosen item."""
        chosen = self.selectedItems()
        found: Any = chosen and chosen[0].data(0, _REMOVAL)
        return (found[0], found[1]) if found else None

    def show_all(self, found: Json, home: str) -> None:
        if self._shown == (state := (found, self._words.language)):
            return
        self._shown = state
        self.clear()
        for name, items in self._groups(found, home).items():
            group = QTreeWidgetItem(self, [self._words.say(f"ledger.group.{name}")])
            font = group.font(0)
            font.setBold(True)
            group.setFont(0, font)
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for text, value, removal in items:
                item = QTreeWidgetItem(group, [text, value])
                item.setTextAlignment(
                    1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                )
                item.setData(0, _REMOVAL, removal)
            if not items:
                hint = QTreeWidgetItem(group, [self._words.say(f"ledger.group.{name}.none")])
                hint.setForeground(0, self.palette().color(MUTED))
                hint.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.expandAll()

    def _groups(self, found: Json, home: str) -> dict[str, list[Item]]:
        words = self._words
        return {
            "accounts": [self._account(account) for account in found["accounts"]],
            "budgets": [
                (
                    words.say("ledger.budget", name=use["label"]),
                    money(use["amount"], use["currency"], words),
                    ("remove_budget", {"category": use["category"], "currency": use["currency"]}),
                )
                for use in found["budgets"]
            ],
            "repeats": [self._repeat(repeat) for repeat in found["repeats"]],
            "rates": [
                (f"1 {code}", f"{rate} {home}", ("set_rate", {"currency": code, "rate": None}))
                for code, rate in found["rates"].items()
            ],
            "lessons": [
                (lesson["words"], lesson["label"], ("forget_learned", {"words": lesson["words"]}))
                for lesson in found["lessons"]
            ],
        }

    def _account(self, account: Json) -> Item:
        name, currency = account["name"], account["currency"]
        balance = money(account["balance"], currency, self._words)
        if not account["is_stated"]:
            return self._words.say("ledger.unstated", name=name), balance, None
        return (
            name,
            balance,
            ("set_balance", {"account": name, "currency": currency, "amount": None}),
        )

    def _repeat(self, repeat: Json) -> Item:
        entry, words = repeat["next"], self._words
        parts = (
            entry["note"] or entry["payee"],
            format_repeat(repeat["rrule"], words.language),
            words.say("ledger.next", day=words.day(date.fromisoformat(entry["date"]))),
        )
        amount = money(entry["amount"], entry["currency"], words)
        return " · ".join(filter(None, parts)), amount, ("stop_repeat", {"id": repeat["id"]})
