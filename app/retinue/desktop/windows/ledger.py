"""A month of the ledger."""

from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any

from dateutil.relativedelta import relativedelta
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QFrame, QHeaderView, QPushButton, QTableView

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import LARGE, MEDIUM, TINY
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.ledger_table import COLUMNS, CellEditors, Transaction, Transactions
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue_agents.language.money import format_money
from retinue_agents.ledger.budgets import month_of

_ALWAYS_TOTALLED = ("expense", "income")
_WIDTHS_IN_LETTERS = {"date": 16, "category": 17, "kind": 12, "amount": 16, "currency": 12}


class LedgerView(View):
    name = "ledger"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._months_ahead = 0
        self.transactions = Transactions(words, bridge.roster.agent(self.name).phrases)
        self.transactions.edited.connect(partial(dialogue.call, "ledger.update_transaction"))
        self.table = self._make_table()
        self.month = label("title")
        self.totals = {kind: _Total() for kind in self.transactions.labels("kind")}
        self.earlier, self.later = self._arrow("‹", "earlier", -1), self._arrow("›", "later", 1)
        self._back = button(words, "ledger.this_month", lambda: self._turn(-self._months_ahead))
        self._delete = self.delete_button(self.table, self._delete_chosen)
        self.table.selectionModel().selectionChanged.connect(self._follow_choice)
        top = row(self.month, STRETCH, self._back, self.earlier, self.later, self._delete)
        self.lay_out(self.table, top, row(*self.totals.values(), spacing=MEDIUM))

    def refresh(self) -> None:
        day = self.bridge.now.date() + relativedelta(months=self._months_ahead)
        days = {"from": month_of(day).first, "to": month_of(day).last}
        self.load(lambda hub: hub.look("ledger.query_transactions", days), partial(self._show, day))

    def _make_table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setModel(self.transactions)
        editors = CellEditors(self.transactions)
        editors.closeEditor.connect(self.refresh)
        table.setItemDelegate(editors)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        trigger = QTableView.EditTrigger
        table.setEditTriggers(trigger.DoubleClicked | trigger.EditKeyPressed)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + LARGE)
        header = table.horizontalHeader()
        header.setSectionsClickable(False)
        header.setSectionResizeMode(COLUMNS.index("note"), QHeaderView.ResizeMode.Stretch)
        letter = table.fontMetrics().horizontalAdvance("0")
        for field, letters in _WIDTHS_IN_LETTERS.items():
            header.resizeSection(COLUMNS.index(field), letters * letter)
        self.words.bind(table.setAccessibleName, "ledger.table")
        return table

    def _arrow(self, sign: str, key: str, months: int) -> QPushButton:
        arrow = QPushButton(sign)
        self.words.bind(arrow.setAccessibleName, f"ledger.{key}")
        self.words.bind(arrow.setToolTip, f"ledger.{key}")
        arrow.clicked.connect(lambda: self._turn(months))
        return arrow

    def _turn(self, months: int) -> None:
        self._months_ahead += months
        self.refresh()

    def _show(self, day: date, found: dict[str, Any]) -> None:
        self.month.setText(self.words.day(day, "yMMMM"))
        self._back.setVisible(self._months_ahead != 0)
        for kind, name in self.transactions.labels("kind").items():
            self.totals[kind].caption.setText(name)
            self.totals[kind].figures.setText(self._figures(found["totals"][kind]))
            self.totals[kind].setVisible(bool(found["totals"][kind]) or kind in _ALWAYS_TOTALLED)
        # New rows would close an open editor. Its closing asks for them again.
        if self.table.state() != QTableView.State.EditingState:
            self._show_rows(found["transactions"])

    def _figures(self, sums: dict[str, str]) -> str:
        """A line for each currency, the home one first: they are never added together."""
        home, language = self.bridge.settings.currency, self.words.language
        codes = sorted(sums or [home], key=lambda code: code != home)
        return "\n".join(format_money(Decimal(sums.get(c, 0)), c, language) for c in codes)

    def _show_rows(self, rows: list[Transaction]) -> None:
        self.set_empty(not rows)
        if rows == self.transactions.rows:
            return
        chosen, current = self._chosen_ids(), self.table.currentIndex()
        place = current.row(), current.column()
        self.transactions.replace(rows)
        choice, flag = self.table.selectionModel(), QItemSelectionModel.SelectionFlag
        # After a deletion, the cursor waits on the next row.
        choice.setCurrentIndex(self.transactions.index(*place), flag.NoUpdate)
        for number, transaction in enumerate(rows):
            if transaction["id"] in chosen:
                cell = self.transactions.index(number, place[1])
                choice.setCurrentIndex(cell, flag.Select | flag.Rows)
        self._follow_choice()

    def _chosen_ids(self) -> list[str]:
        chosen = self.table.selectionModel().selectedRows()
        return [self.transactions.rows[index.row()]["id"] for index in chosen]

    def _follow_choice(self) -> None:
        self._delete.setEnabled(self.table.selectionModel().hasSelection())

    def _delete_chosen(self) -> None:
        if chosen := self._chosen_ids():
            self.dialogue.call("ledger.delete_transaction", {"id": chosen})


class _Total(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.caption, self.figures = label("muted"), label("heading")
        self.setLayout(column(self.caption, self.figures, STRETCH, margin=MEDIUM, spacing=TINY))
