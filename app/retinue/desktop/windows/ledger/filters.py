"""Choosing which transactions the window shows."""

from datetime import date
from typing import Any

from dateutil.relativedelta import relativedelta
from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton

from retinue.desktop.bridge import Bridge
from retinue.desktop.widgets import button
from retinue.desktop.windows.ledger.cards import styled
from retinue.desktop.windows.ledger.model import Transactions
from retinue.desktop.words import Words
from retinue_agents.kit import Args
from retinue_agents.language.time import Period, format_period
from retinue_agents.ledger.budgets import month_of
from retinue_agents.ledger.fields import LONGEST_NAME

_ALL_TIME = Period(date.min, date.max)
_OWED = "owed"
_SIGNS = {
    "payee": "",
    "tag": "#",
    "account": "",
    "currency": "",
    "at_least": "≥ ",
    "at_most": "≤ ",
}
_WITHOUT_A_BOX = (*_SIGNS, "without")


class Filters(QObject):
    """It owns the controls, and the view places them."""

    changed = Signal()

    def __init__(self, bridge: Bridge, words: Words, transactions: Transactions) -> None:
        super().__init__()
        self._bridge, self._words, self._transactions = bridge, words, transactions
        self._day: date | None = None
        """Any day of the period. None follows today."""
        self._asked: Args = {}
        """What a question narrowed the view to, and no control can show."""
        self.earlier, self.later = self._arrow("‹", "earlier", -1), self._arrow("›", "later", 1)
        self.back = button(words, "ledger.back", lambda: self.show({}))
        self.search = QLineEdit(clearButtonEnabled=True, maxLength=LONGEST_NAME)
        words.bind(self.search.setPlaceholderText, "ledger.search")
        words.bind(self.search.setAccessibleName, "ledger.search")
        self.search.textChanged.connect(self.changed)
        self.span, self.kind, self.category, self.order = (
            self._box(name) for name in ("span", "kind", "category", "order")
        )
        self.span.activated.connect(lambda: [self._asked.pop(end, None) for end in ("from", "to")])
        for box in (self.span, self.kind, self.category, self.order):
            box.activated.connect(self.changed)
        self.relabel()

    @property
    def period(self) -> Period:
        day = self._day or self._bridge.now.date()
        if "from" in self._asked:
            return Period(self._asked["from"], self._asked["to"])
        year = Period(date(day.year, 1, 1), date(day.year, 12, 31))
        return {"month": month_of(day), "year": year}.get(self.span.currentData(), _ALL_TIME)

    @property
    def narrowing(self) -> Args:
        kind = self.kind.currentData()
        chosen = {"claim" if kind == _OWED else "kind": kind, "text": self.search.text().strip()}
        chosen["category"] = self.category.currentData()
        return {name: value for name, value in (self._asked | chosen).items() if value}

    @property
    def args(self) -> Args:
        return self.narrowing | {"from": self.period.first, "to": self.period.last}

    @property
    def title(self) -> str:
        say, labels = self._words.say, self._transactions.labels("category")
        extras = [
            f"{sign}{self._asked[name]}" for name, sign in _SIGNS.items() if name in self._asked
        ]
        left_out = (labels.get(name, name) for name in self._asked.get("without", ()))
        extras += [say("ledger.without", what=name) for name in left_out]
        return " · ".join([self._period_name(), *extras])

    def show(self, args: Args, day: date | None = None) -> None:
        """Take on a query's arguments or, without a period, the month of `day`."""
        self._asked = {name: args[name] for name in _WITHOUT_A_BOX if args.get(name) is not None}
        self._day = day
        if "from" in args:
            period = Period(*(date.fromisoformat(str(args[end])) for end in ("from", "to")))
            self._day = period.first
            if period != month_of(period.first):
                self._asked |= {"from": period.first, "to": period.last}
        with QSignalBlocker(self.search):
            self.search.setText(args.get("text") or "")
        self.span.setCurrentIndex(0)
        kind = _OWED if args.get("claim") == _OWED else args.get("kind")
        for box, value in ((self.kind, kind), (self.category, args.get("category"))):
            if value and box.findData(value) < 0:
                box.addItem(value, value)
            box.setCurrentIndex(box.findData(value) if value else 0)
        self.changed.emit()

    def relabel(self) -> None:
        say, labels = self._words.say, self._transactions.labels
        _offer(self.span, {key: say(f"ledger.span.{key}") for key in ("month", "year", "all")})
        owed = {_OWED: say("ledger.claim.owed")}
        _offer(self.kind, {"": say("ledger.all_kinds")} | labels("kind") | owed)
        _offer(self.category, {"": say("ledger.all_categories")} | labels("category"))
        orders = ("newest", "oldest", "largest")
        _offer(self.order, {key: say(f"ledger.order.{key}") for key in orders})
        is_usual = self.period == month_of(self._bridge.now.date()) and not self.narrowing
        self.back.setVisible(not is_usual)
        for arrow in (self.earlier, self.later):
            arrow.setEnabled(self.period != _ALL_TIME)

    def _period_name(self) -> str:
        period, span = self.period, self.span.currentData()
        if "from" in self._asked:
            return format_period(period, self._bridge.now.date(), self._words.language)
        if period == _ALL_TIME:
            return self._words.say("ledger.span.all")
        return self._words.day(period.first, "yMMMM" if span == "month" else "y")

    def _box(self, name: str) -> QComboBox:
        box = QComboBox()
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._words.bind(box.setAccessibleName, f"ledger.{name}")
        return box

    def _arrow(self, sign: str, key: str, step: int) -> QPushButton:
        arrow = styled(QPushButton(sign), "narrow")
        self._words.bind(arrow.setAccessibleName, f"ledger.{key}")
        self._words.bind(arrow.setToolTip, f"ledger.{key}")
        arrow.clicked.connect(lambda: self._turn(step))
        return arrow

    def _turn(self, step: int) -> None:
        months = 12 if self.span.currentData() == "year" else 1
        self._day = self.period.first + relativedelta(months=step * months)
        self._asked = {name: value for name, value in self._asked.items() if name in _WITHOUT_A_BOX}
        self.changed.emit()


def _offer(box: QComboBox, options: dict[str, str]) -> None:
    chosen: Any = box.currentData()
    if chosen:
        options.setdefault(chosen, box.currentText())
    if options != {box.itemData(n): box.itemText(n) for n in range(box.count())}:
        box.clear()
        for key, name in options.items():
            box.addItem(name, key)
        box.setCurrentIndex(max(box.findData(chosen), 0))
