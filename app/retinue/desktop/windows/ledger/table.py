"""The table of transactions, and what can be done to the chosen ones."""

from collections.abc import Collection
from functools import partial
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QHeaderView, QInputDialog, QMenu, QTableView

from retinue.desktop.theme import LARGE
from retinue.desktop.widgets import literal
from retinue.desktop.windows.ledger.model import COLUMNS, CellEditors, Transaction, Transactions
from retinue.desktop.words import Words
from retinue_agents.kit import Args

_WIDTHS_IN_LETTERS = {
    "date": 14,
    "category": 14,
    "kind": 10,
    "account": 11,
    "amount": 14,
    "currency": 10,
}
_Flag = QItemSelectionModel.SelectionFlag


class Table(QTableView):
    changed = Signal(dict)
    """The arguments of an update."""

    def __init__(self, transactions: Transactions, words: Words) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._transactions, self._words = transactions, words
        self.setTabKeyNavigation(False)
        self.setModel(transactions)
        self.editors = CellEditors(transactions)
        self.setItemDelegate(self.editors)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        trigger = QTableView.EditTrigger
        self.setEditTriggers(trigger.DoubleClicked | trigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + LARGE)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        # Left the table's own, the header would check every chosen row each time it is drawn.
        header.setSelectionModel(QItemSelectionModel(transactions, header))
        for field in ("payee", "note"):
            header.setSectionResizeMode(COLUMNS.index(field), QHeaderView.ResizeMode.Stretch)
        letter = self.fontMetrics().horizontalAdvance("0")
        for field, letters in _WIDTHS_IN_LETTERS.items():
            header.resizeSection(COLUMNS.index(field), letters * letter)
        words.bind(self.setAccessibleName, "ledger.table")
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)

    @property
    def chosen(self) -> list[str]:
        ids = self._transactions.ids
        selection = self.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        stretches = (ids[part.top() : part.bottom() + 1] for part in parts)
        return list(dict.fromkeys(id_ for stretch in stretches for id_ in stretch))

    def show_rows(self, ids: list[str], rows: list[Transaction]) -> None:
        """The choice, the cursor and the place stay, though rows may have come and gone."""
        is_same = ids == self._transactions.ids
        chosen, current, top = self.chosen, self.currentIndex(), self.verticalScrollBar().value()
        place = current.row(), current.column()
        self._transactions.replace(ids, rows)
        self._hide_idle_columns(rows)
        if not is_same:
            # After a deletion, the cursor waits on the next row.
            self.selectionModel().setCurrentIndex(self._transactions.index(*place), _Flag.NoUpdate)
            self.choose(set(chosen))
            self.updateGeometries()
            self.verticalScrollBar().setValue(top)

    def _hide_idle_columns(self, rows: list[Transaction]) -> None:
        """The note needs the room. The menu still changes what they hold."""
        says_more = {
            "payee": any(row["payee"] not in row["note"] for row in rows),
            "account": any(row["account"] or row["to_account"] for row in rows),
            "currency": len({row["currency"] for row in rows}) > 1,
        }
        for field, is_shown in says_more.items():
            self.setColumnHidden(COLUMNS.index(field), not is_shown)

    def choose(self, ids: Collection[str]) -> None:
        model, selection = self._transactions, QItemSelection()
        numbers = [number for number, id_ in enumerate(model.ids) if id_ in ids] if ids else []
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
            rows = [number for _, number in run]
            selection.select(model.index(rows[0], 0), model.index(rows[-1], len(COLUMNS) - 1))
        if numbers:
            first = model.index(numbers[0], max(self.currentIndex().column(), 0))
            self.selectionModel().setCurrentIndex(first, _Flag.NoUpdate)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.selectionModel().hasSelection():
            self.menu.popup(event.globalPos())

    def _fill_menu(self) -> None:
        say, menu = self._words.say, self.menu
        menu.clear()
        for field in ("category", "kind"):
            options = menu.addMenu(say(f"ledger.{field}"))
            for key, name in self._transactions.labels(field).items():
                options.addAction(literal(name), partial(self._change, {field: key}))
        for field in ("tags", "payee", "account", "to_account", "currency"):
            menu.addAction(say(f"ledger.{field}") + "…", partial(self._ask, field))
        menu.addSeparator()
        for claim in ("owed", "settled", "none"):
            menu.addAction(say(f"ledger.claim.{claim}"), partial(self._change, {"claim": claim}))
        if link := self._refund_and_purchase():
            menu.addSeparator()
            menu.addAction(say("ledger.link"), partial(self.changed.emit, link))

    def _refund_and_purchase(self) -> Args | None:
        chosen = self.chosen
        rows = self._transactions.rows if len(chosen) == 2 else []
        ids = {row["kind"]: row["id"] for row in rows if row["id"] in chosen}
        is_pair = ids.keys() == {"refund", "expense"}
        return {"id": ids["refund"], "refund_of": ids["expense"]} if is_pair else None

    def _ask(self, field: str) -> None:
        current = self.currentIndex()
        row = self._transactions.row_at(current.row()) if current.isValid() else None
        now = row[field] if row else ""
        dialog = QInputDialog(self)
        dialog.setWindowTitle(name := self._words.say(f"ledger.{field}"))
        dialog.setLabelText(name)
        dialog.setTextValue(now if isinstance(now, str) else " ".join(now))
        dialog.textValueSelected.connect(
            lambda text: self._change({field: text.split() if field == "tags" else text})
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _change(self, values: Args) -> None:
        if chosen := self.chosen:
            self.changed.emit({"id": chosen} | values)
