"""The cards that show a period's totals and budgets."""

from decimal import Decimal
from typing import Any, TypeVar

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from retinue.desktop.theme import MEDIUM, TINY
from retinue.desktop.widgets import STRETCH, Part, column, label, row
from retinue.desktop.words import Words
from retinue_agents.language.money import format_money

Json = dict[str, Any]
W = TypeVar("W", bound=QWidget)


def money(amount: str | Decimal, currency: str, words: Words) -> str:
    return format_money(Decimal(amount), currency, words.language)


def styled(widget: W, style: str) -> W:
    widget.setObjectName(style)
    return widget


def card(*parts: Part) -> QFrame:
    frame = styled(QFrame(), "card")
    frame.setLayout(column(*parts, STRETCH, margin=MEDIUM, spacing=TINY))
    return frame


class Total(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.caption, self.figures = label("muted"), label("heading")
        self.setLayout(column(self.caption, self.figures, STRETCH, margin=MEDIUM, spacing=TINY))

    def show_sums(self, sums: dict[str, str], home: str, words: Words) -> None:
        """A line for each currency, the home one first: they are never added together."""
        codes = sorted(sums or [home], key=lambda code: code != home)
        self.figures.setText("\n".join(money(sums.get(code, "0"), code, words) for code in codes))


class BudgetBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.state = label(), label("muted")
        self.bar = styled(QProgressBar(textVisible=False), "budget")
        self.setLayout(column(row(self.name, STRETCH, self.state), self.bar, spacing=TINY))

    def show_use(self, use: Json, words: Words, *, briefly: bool = False) -> "BudgetBar":
        left, currency = Decimal(use["left"]), use["currency"]
        state = words.say(
            "ledger.over" if left < 0 else "ledger.left", amount=money(abs(left), currency, words)
        )
        if not briefly:
            spent, amount = (money(use[name], currency, words) for name in ("spent", "amount"))
            state = f"{spent} / {amount} · {state}"
            if use["per_day"] and left > 0:
                state += " · " + words.say(
                    "ledger.per_day", amount=money(use["per_day"], currency, words)
                )
        self.name.setText(words.say("ledger.budget", name=use["label"]))
        self.state.setText(state)
        self.bar.setAccessibleName(f"{self.name.text()}: {state}")
        self.bar.setValue(
            min(max(int(100 * Decimal(use["spent"]) / Decimal(use["amount"])), 0), 100)
        )
        self.bar.setProperty("over", left < 0)
        self.bar.style().polish(self.bar)
        return self
