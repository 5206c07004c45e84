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

COLUMNS = ("date", "note", "category", "kind", "amount", "currency")

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Transaction = dict[str, str]

_TOP = QModelIndex()
_KEYS = {"category": BUILT_IN, "kind": get_args(Kind)}
_PATTERNS = {"amount": r"\d{1,15}(\.\d{1,4})?", "currency": "[A-Za-z]{3}"}


class Transactions(QAbstractTableModel):
    """It changes only by `replace`: an edit is announced, and shows once the hub has saved it."""

    edited = Signal(dict)

    def __init__(self, words: Words, phrases: Phrases) -> None:
        super().__init__()
        self._words = words
        self._phrases = phrases
        self.rows: list[Transaction] = []

    def replace(self, rows: list[Transaction]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def labels(self, field: str) -> dict[str, str]:
        """The ledger's own names for its categories, or its kinds."""
        language = self._words.language
        return {key: self._phrases.say(language, f"{field}.{key}") for key in _KEYS.get(field, ())}

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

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
        if not index.isValid():
            return None
        row, field = self.rows[index.row()], COLUMNS[index.column()]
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
        if role != Role.EditRole or value == self.data(index, role):
            return False
        field = COLUMNS[index.column()]
        text = value.toString(Qt.DateFormat.ISODate) if isinstance(value, QDate) else value
        keys = {label: key for key, label in self.labels(field).items()}
        self.edited.emit({"id": self.rows[index.row()]["id"], field: keys.get(text, text)})
        return True

    def _shown(self, row: Transaction, field: str) -> str:
        if field == "date":
            return self._words.day(date.fromisoformat(row[field]))
        if field == "amount":
            money = format_money(Decimal(row[field]), row["currency"], self._words.language)
            return f"+{money}" if _comes_in(row) else money
        return self.labels(field).get(row[field], row[field])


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
    return MUTED if field in ("date", "kind", "currency") else PLAIN
