"""Looking at a bill before it is saved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QPushButton,
    QWidget,
)

from retinue.desktop.bridge import Bridge
from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import STRETCH, button, column, label, literal, row
from retinue.desktop.windows.ledger.cards import Json, money, styled
from retinue.desktop.windows.ledger.model import Transactions
from retinue.desktop.windows.ledger.table import Table
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.observer import Observer
from retinue_agents.kit import Args, Question, QuestionError
from retinue_agents.ledger.fields import LONGEST_NAME

_SIZE = 800, 560
_MOST_LIST_ROWS = 3
_MOST_SKIPPED_SHOWN = 200
_TYPED = Qt.ItemDataRole.UserRole


class ImportDialog(QDialog):
    confirmed = Signal(dict)
    """The arguments of the import."""

    def __init__(self, bridge: Bridge, words: Words, parent: QWidget) -> None:
        super().__init__(parent)
        self._words, self._lane = words, bridge.lane()
        self._args: Args = {}
        self.message, self._totals = label("heading", wraps=True), label("muted", wraps=True)
        self._progress = styled(QProgressBar(textVisible=False), "budget")
        self._choices = column()
        self.choices: list[QPushButton] = []
        self.transactions = Transactions(words, bridge.roster.agent("ledger").phrases)
        self._table = Table(self.transactions, words)
        self._table.setEditTriggers(Table.EditTrigger.NoEditTriggers)
        self._table.setSelectionMode(Table.SelectionMode.NoSelection)
        self.matches, self._matches = self._list("matches")
        self.skipped, self._skipped = self._list("skipped")
        self.account = QLineEdit(maxLength=LONGEST_NAME)
        words.bind(self.account.setPlaceholderText, "ledger.import.account")
        words.bind(self.account.setAccessibleName, "ledger.import.account")
        self.again = button(
            words, "ledger.import.again", partial(self._answer, {"ask_again": True})
        )
        self.save = button(words, "ledger.import.save", self._save)
        cancel = button(words, "ledger.import.cancel", self.reject)
        self.save.setDefault(True)
        self.finished.connect(self._lane.cancel)
        layout = column(
            self.message, self._totals, self._progress, self._choices, margin=LARGE, spacing=MEDIUM
        )
        layout.addWidget(self._table, 1)
        for part in (self._matches, self._skipped):
            layout.addWidget(part)
        layout.addStretch()
        layout.addLayout(row(self.account, self.again, STRETCH, cancel, self.save))
        self.setLayout(layout)
        self.resize(*_SIZE)

    def look_at(self, path: Path) -> None:
        self.setWindowTitle(self._words.say("ledger.import.title", name=path.name))
        self.account.clear()
        self._args = {}
        self._answer({"path": str(path)})
        self.open()

    def _list(self, name: str) -> tuple[QListWidget, QWidget]:
        items, caption, box = styled(QListWidget(), "bill_rows"), label("muted"), QWidget()
        for setter in (caption.setText, items.setAccessibleName):
            self._words.bind(setter, f"ledger.import.{name}")
        box.setLayout(column(caption, items))
        return items, box

    def _answer(self, answer: Args) -> None:
        args = self._args = self._args | answer
        self._lane.cancel()
        cancel = self._lane.cancellation

        def advance(done: int, total: int) -> None:
            self._lane.post(self._progress.setValue, 100 * done // total)

        def look(hub: Hub) -> Json | Question:
            try:
                return hub.look(
                    "ledger.preview_import", args, Observer(on_progress=advance, cancel=cancel)
                )
            except QuestionError as asked:
                return asked.question

        self._say(self._words.say("ledger.import.reading"))
        self._progress.reset()
        self._progress.show()
        self._lane.run_latest(look, self._show, self._refuse)

    def _refuse(self, cause: str) -> None:
        """An earlier answer may be the cause."""
        self._say(cause)
        self.again.show()

    def _say(self, text: str) -> None:
        """Show this alone."""
        self.message.setText(text)
        parts = self._totals, self._progress, self._table, self._matches, self._skipped
        for part in (*parts, self.account, self.again, *self.choices):
            part.hide()
        while self.choices:
            self.choices.pop().deleteLater()
        self.save.setEnabled(False)

    def _show(self, found: Json | Question) -> None:
        if isinstance(found, Question):
            self._ask(found)
            return
        counts = {"added": found["added"], "duplicates": found["duplicates"]}
        self._say(self._words.say("ledger.import.counts", **counts, skipped=len(found["skipped"])))
        rows, kinds = found["transactions"], self.transactions.labels("kind")
        totals = [
            f"{kinds[kind]} {money(amount, code, self._words)}"
            for kind, sums in found["totals"].items()
            for code, amount in sums.items()
        ]
        if len(rows) < found["added"]:
            totals.append(self._words.say("ledger.import.newest", count=len(rows)))
        self._totals.setText(" · ".join(totals))
        self._table.show_rows([each["id"] for each in rows], rows)
        self._fill_lists(found)
        for part in (self._totals, self._table, self.account):
            part.setVisible(bool(rows))
        self.again.setVisible(found["used_earlier_answers"])
        self.save.setEnabled(bool(rows))
        self.save.setFocus()

    def _ask(self, question: Question) -> None:
        self._say(question.text)
        for choice in question.choices:
            self.choices.append(QPushButton(literal(choice.label)))
            self.choices[-1].clicked.connect(lambda _=False, args=choice.args: self._answer(args))
            self._choices.addWidget(self.choices[-1])
        self.choices[0].setFocus()

    def _fill_lists(self, found: Json) -> None:
        self.matches.clear()
        for match in found["matches"]:
            item = QListWidgetItem(f"{match['typed_as']}  ≈  {match['imported_as']}", self.matches)
            item.setCheckState(Qt.CheckState.Unchecked)
            item.setData(_TYPED, match["typed"])
        self.skipped.clear()
        for skipped in found["skipped"][:_MOST_SKIPPED_SHOWN]:
            self.skipped.addItem(self._words.say("ledger.import.line", **skipped))
        for items in (self.matches, self.skipped):
            rows = min(items.count(), _MOST_LIST_ROWS)
            items.setFixedHeight(rows * items.sizeHintForRow(0) + MEDIUM)
        self._matches.setVisible(bool(found["matches"]))
        self._skipped.setVisible(bool(found["skipped"]))

    def _save(self) -> None:
        items = map(self.matches.item, range(self.matches.count()))
        merge = [item.data(_TYPED) for item in items if item.checkState() == Qt.CheckState.Checked]
        self.confirmed.emit(self._args | {"merge": merge, "account": self.account.text() or None})
        self.accept()
