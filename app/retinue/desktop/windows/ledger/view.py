"""A period of the ledger."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QMenu, QPushButton, QStackedWidget, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import pick_file, pick_new_file
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM, TINY
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.ledger.accounts_and_rules import AccountsAndRules, look_up
from retinue.desktop.windows.ledger.cards import BudgetBar, Json, Total, card
from retinue.desktop.windows.ledger.charts import Charts
from retinue.desktop.windows.ledger.filters import Filters
from retinue.desktop.windows.ledger.importing import ImportDialog
from retinue.desktop.windows.ledger.model import Transactions, around
from retinue.desktop.windows.ledger.table import Table
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.messages import Reply, Step

_ALWAYS_TOTALLED = ("expense", "income")
_PAGES = ("table", "charts", "accounts")
_ACCOUNTS_TOOLS = ("balance", "account", "repeat", "rate", "learned")
_BILLS = "*.csv *.tsv *.txt *.xlsx *.xls *.ofx *.qfx *.qif"


class LedgerView(View):
    name = "ledger"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._rows_lane = bridge.lane()
        self._to_choose: set[str] = set()
        self.transactions = Transactions(words, bridge.roster.agent(self.name).phrases)
        self.table = Table(self.transactions, words)
        self.filters = Filters(bridge, words, self.transactions)
        self.month = label("title")
        self.totals = {kind: Total() for kind in self.transactions.labels("kind")}
        self.budget = BudgetBar()
        self._budget_card = card(STRETCH, self.budget)
        self.charts, self.accounts = Charts(words), AccountsAndRules(words)
        self.pages, self.tabs = QStackedWidget(), QButtonGroup(self)
        self._count = label("muted")
        self._change = button(words, "ledger.change", lambda: None)
        self._change.setMenu(self.table.menu)
        self._delete = self.delete_button(self.table, self._delete_chosen)
        self.bind_key(self.accounts, QKeySequence(Qt.Key.Key_Delete), self._delete_chosen)
        self._arrange()
        self._connect()
        self.setAcceptDrops(True)

    def _arrange(self) -> None:
        filters, listing = self.filters, QWidget()
        narrowing = row(filters.search, filters.kind, filters.category, filters.order)
        listing.setLayout(column(narrowing, self.table))
        for number, page in enumerate((listing, self.charts, self.accounts)):
            tab = button(self.words, f"ledger.page.{_PAGES[number]}", self.refresh)
            tab.setObjectName("mode")
            tab.setCheckable(True)
            self.tabs.addButton(tab, number)
            self.pages.addWidget(page)
        self.tabs.button(0).setChecked(True)
        period = filters.back, filters.span, filters.earlier, filters.later
        cards = row(spacing=MEDIUM)
        for each in (*self.totals.values(), self._budget_card):
            cards.addWidget(each, 2 if each is self._budget_card else 1)
        tabs = row(*self.tabs.buttons(), spacing=TINY)
        self.lay_out(
            self.pages,
            row(self.month, STRETCH, *period, self._files_button()),
            cards,
            row(tabs, STRETCH, self._count, self._change, self._delete),
        )
        for hidden in (self.totals["refund"], self.totals["transfer"], self._budget_card):
            hidden.hide()

    def _connect(self) -> None:
        update = partial(self.dialogue.call, "ledger.update_transaction")
        self.transactions.edited.connect(update)
        self.transactions.wanted.connect(self._fetch)
        self.table.changed.connect(update)
        self.table.editors.closeEditor.connect(self.refresh)
        self.table.selectionModel().selectionChanged.connect(self._follow_choice)
        self.accounts.itemSelectionChanged.connect(self._follow_choice)
        self.filters.changed.connect(self.table.scrollToTop)
        self.filters.changed.connect(self.refresh)
        self.dialogue.answered.connect(self._follow_import)
        QShortcut(QKeySequence.StandardKey.Find, self, self.filters.search.setFocus)

    def _files_button(self) -> QPushButton:
        files, menu = button(self.words, "ledger.files", lambda: None), QMenu(self)
        actions: dict[str, Callable[[], None]] = {
            "import": self._pick_bill,
            "export": partial(self._pick_export, shown=False),
            "export_shown": partial(self._pick_export, shown=True),
        }
        for name, act in actions.items():
            self.words.bind(menu.addAction("", act).setText, f"ledger.{name}")
        files.setMenu(menu)
        for each in (files, self._change):
            each.setObjectName("ledger_menu")
        return files

    @cached_property
    def importer(self) -> ImportDialog:
        dialog = ImportDialog(self.bridge, self.words, self)
        dialog.confirmed.connect(partial(self.dialogue.call, "ledger.import_file"))
        return dialog

    def refresh(self) -> None:
        args, order = self.filters.args, self.filters.order.currentData()
        page, near = _PAGES[self.tabs.checkedId()], around(self.table.verticalScrollBar().value())

        def look(hub: Hub) -> Json:
            found = hub.look("ledger.find_transactions", args | {"order": order})
            found |= hub.look(
                "ledger.get_transactions", {"id": found["ids"][near.start : near.stop]}
            )
            found["summary"] = hub.look("ledger.summarize", args | {"top": 0})
            return found | (look_up(hub) if page == "accounts" else {})

        self.load(look, partial(self._show, page))

    def reveal(self, step: Step) -> None:
        result = step.result or {}
        is_listed = any(word in step.tool for word in _ACCOUNTS_TOOLS)
        page = "accounts" if is_listed else "charts" if "budget" in step.tool else "table"
        self.tabs.button(_PAGES.index(page)).setChecked(True)
        if "from" in step.args:
            self.filters.show(step.args)
            return
        entries = [each for each in result.get("transactions", [result]) if "date" in each]
        self._to_choose = {entry["id"] for entry in entries}
        day = entries[0]["date"] if entries else result.get("last")
        self.filters.show({}, date.fromisoformat(day) if day else None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_file_in(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            self.importer.look_at(path)

    def _show(self, page: str, found: Json) -> None:
        summary, period, home = found["summary"], self.filters.period, self.bridge.settings.currency
        self.transactions.own_categories = found["categories"]
        self.transactions.year = period.last.year if period.first.year == period.last.year else 0
        self.filters.relabel()
        self.month.setText(self.filters.title)
        for kind, name in self.transactions.labels("kind").items():
            sums, total = summary["totals"][kind], self.totals[kind]
            total.caption.setText(name)
            total.show_sums(sums, home, self.words)
            total.setVisible(bool(sums) or kind in _ALWAYS_TOTALLED)
        is_one_month = period.first.replace(day=1) == period.last.replace(day=1)
        budgets = summary["budgets"] if is_one_month else []
        self._budget_card.setVisible(bool(budgets))
        if budgets:
            self.budget.show_use(budgets[0], self.words, briefly=True)
        self.pages.setCurrentIndex(_PAGES.index(page))
        self.set_empty(page == "table" and not (found["ids"] or self.filters.narrowing))
        if page == "charts":
            self.charts.show_summary(summary, period, budgets, home)
        elif page == "accounts":
            self.accounts.show_all(found, home)
        # New rows would close an open editor. Its closing asks for them again.
        if self.table.state() != Table.State.EditingState:
            self.table.show_rows(found["ids"], found["transactions"])
        if self._to_choose:
            self.table.choose(self._to_choose)
            self.table.scrollTo(self.table.currentIndex())
            self._to_choose = set()
        self._follow_choice()

    def _fetch(self, ids: list[str]) -> None:
        self._rows_lane.run_latest(
            lambda hub: hub.look("ledger.get_transactions", {"id": ids})["transactions"],
            self.transactions.fill,
            self.dialogue.complain,
        )

    def _follow_choice(self) -> None:
        page = _PAGES[self.pages.currentIndex()]
        chosen = len(self.table.chosen) if page == "table" else 0
        self._change.setEnabled(chosen > 0)
        self._delete.setEnabled(chosen > 0 or (page == "accounts" and bool(self.accounts.removal)))
        key, count = ("chosen", chosen) if chosen > 1 else ("count", len(self.transactions.ids))
        self._count.setText(
            self.words.say(f"ledger.{key}", count=count) if page != "accounts" else ""
        )

    def _delete_chosen(self) -> None:
        if self.pages.currentWidget() is self.accounts:
            if removal := self.accounts.removal:
                self.dialogue.call(f"ledger.{removal[0]}", removal[1])
        elif chosen := self.table.chosen:
            self.dialogue.call("ledger.delete_transaction", {"id": chosen})

    def _follow_import(self, reply: Reply) -> None:
        for step in reply.steps:
            if step.tool == "ledger.import_file" and step.status == "done":
                self.reveal(step)

    def _pick_bill(self) -> None:
        title, kinds = self.words.say("ledger.import"), self.words.say("ledger.bills")
        pick_file(
            self, title, f"{kinds} ({_BILLS})", lambda path: self.importer.look_at(Path(path))
        )

    def _pick_export(self, *, shown: bool) -> None:
        args = (self.filters.args if shown else {}) | {"overwrite": True}  # the dialog has asked
        pick_new_file(
            self,
            self.words.say("ledger.export"),
            "ledger.csv",
            lambda path: self.dialogue.call("ledger.export_file", args | {"path": path}),
            kinds="CSV (*.csv);;Excel (*.xlsx)",
        )


def _file_in(data: QMimeData) -> Path | None:
    urls = data.urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None
