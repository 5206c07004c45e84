"""The ledger's rows, and the editors of their cells."""

from datetime import date
from decimal import Decimal
from typing import Any, get_args

from PySide6.QtCore import (
    QAbstractTableModel,
    QDate,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QGuiApplication, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QComboBox,
    QDateEdit,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from retinue.desktop.theme import ACCENT, MUTED, PLAIN, Tone
from retinue.desktop.words import Words
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.money import format_money
from retinue_agents.ledger.categories import BUILT_IN
from retinue_agents.ledger.tables import Kind

COLUMNS = ("date", "payee", "note", "category", "kind", "account", "amount", "currency")

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Transaction = dict[str, Any]

_REACH = 100
_TOP = QModelIndex()
_ROLES = {
    Role.DisplayRole.value,
    Role.EditRole.value,
    Role.TextAlignmentRole.value,
    Role.ForegroundRole.value,
}
_KEYS = {"category": BUILT_IN, "kind": get_args(Kind)}
_PATTERNS = {"amount": r"\d{1,15}(\.\d{1,4})?", "currency": "[A-Za-z]{3}"}


def around(number: int) -> range:
    """The rows to have at hand while this one is on screen."""
    return range(max(number - _REACH, 0), number + _REACH)


class Transactions(QAbstractTableModel):
    """It knows every row's id, and asks for the rows around those that are drawn.

    An edit is only announced, and shows once the hub has saved it.
    """

    edited = Signal(dict)
    wanted = Signal(list)

    def __init__(self, words: Words, phrases: Phrases) -> None:
        super().__init__()
        self._words = words
        self._phrases = phrases
        self._known: dict[str, Transaction] = {}
        self._asked = range(0)
        self.ids: list[str] = []
        self.own_categories: list[str] = []
        self.year = 0
        """Days in this year are shown without it."""

    @property
    def rows(self) -> list[Transaction]:
        """Those that are at hand."""
        return [self._known[id_] for id_ in self.ids if id_ in self._known]

    def replace(self, ids: list[str], rows: list[Transaction]) -> None:
        self._known, self._asked = {}, range(0)
        if ids != self.ids:
            self.beginResetModel()
            self.ids = ids
            self.endResetModel()
        self.fill(rows)

    def fill(self, rows: list[Transaction]) -> None:
        self._known.update((row["id"], row) for row in rows)
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(COLUMNS) - 1))

    def row_at(self, number: int) -> Transaction | None:
        row = self._known.get(self.ids[number])
        if row is None and number not in self._asked:
            self._asked = around(number)
            self.wanted.emit(self.ids[self._asked.start : self._asked.stop])
        return row

    def labels(self, field: str) -> dict[str, str]:
        """The ledger's own names for its categories, or its kinds."""
        language = self._words.language
        own = {name: name for name in self.own_categories if field == "category"}
        return {
            key: self._phrases.say(language, f"{field}.{key}") for key in _KEYS.get(field, ())
        } | own

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Role.DisplayRole:
            return self._words.say(f"ledger.{COLUMNS[section]}")
        return _alignment(COLUMNS[section]) if role == Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ROLES or not index.isValid() or not (row := self.row_at(index.row())):
            return None
        field = COLUMNS[index.column()]
        match role:
            case Role.DisplayRole:
                return self._shown(row, field)
            case Role.EditRole if field == "date":
                return QDate.fromString(row[field], Qt.DateFormat.ISODate)
            case Role.EditRole:
                return self.labels(field).get(row[field], row[field])
            case Role.TextAlignmentRole:
                return _alignment(field)
            case Role.ForegroundRole:
                return QGuiApplication.palette().color(_tone(row, field))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or self.data(index, role) in (None, value):
            return False
        field = COLUMNS[index.column()]
        text = value.toString(Qt.DateFormat.ISODate) if isinstance(value, QDate) else value
        keys = {label: key for key, label in self.labels(field).items()}
        self.edited.emit({"id": self.ids[index.row()], field: keys.get(text, text)})
        return True

    def _shown(self, row: Transaction, field: str) -> str:
        if field == "date":
            day = date.fromisoformat(row[field])
            return self._words.day(day, "MMMEd" if day.year == self.year else "yMMMd")
        if field == "note":
            claim = [f"({self._words.say('ledger.claim.' + row['claim'])})"]
            words = [*row[field].split(), *(f"#{tag}" for tag in row["tags"])]
            return " ".join(words if row["claim"] == "none" else claim + words)
        if field == "account":
            return f"{row[field]} → {row['to_account']}" if row["to_account"] else str(row[field])
        if field == "amount":
            money = format_money(Decimal(row[field]), row["currency"], self._words.language)
            return f"+{money}" if _comes_in(row) else money
        if row[field] in _KEYS.get(field, ()):
            return self._phrases.say(self._words.language, f"{field}.{row[field]}")
        return str(row[field])


class CellEditors(QStyledItemDelegate):
    def __init__(self, transactions: Transactions) -> None:
        super().__init__(transactions)
        self._transactions = transactions

    def createEditor(  # noqa: N802
        self, parent: QWidget, _option: QStyleOptionViewItem, index: Index
    ) -> QWidget:
        field = COLUMNS[index.column()]
        if field == "date":
            day = QDateEdit(parent)
            day.setButtonSymbols(QDateEdit.ButtonSymbols.NoButtons)
            day.setDisplayFormat("yyyy-MM-dd")
            return day
        if field in _KEYS:
            choice = QComboBox(parent, editable=field == "category")
            choice.addItems([*self._transactions.labels(field).values()])
            return choice
        line = QLineEdit(parent)
        line.setAlignment(_alignment(field))
        if field in _PATTERNS:
            line.setValidator(QRegularExpressionValidator(_PATTERNS[field], line))
        return line


def _alignment(field: str) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if field == "amount" else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


def _comes_in(row: Transaction) -> bool:
    return row["kind"] in ("income", "refund")


def _tone(row: Transaction, field: str) -> Tone:
    if field == "amount" and _comes_in(row):
        return ACCENT
    return MUTED if field in ("date", "kind", "account", "currency") else PLAIN
