"""Markup in the user's words stays text, wherever the desktop shows them."""

import json
import re
from itertools import product
from types import FunctionType

import pytest
from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QButtonGroup,
    QDialog,
    QLabel,
    QMenu,
    QPushButton,
    QTextEdit,
    QToolTip,
    QWidget,
)

from retinue.desktop.widgets import bring_up
from retinue.home import Home
from retinue.reminders.bell import ring_due

MARKUP = "<i>Q&Z<img src=x>"
# Where any of it shows, all of it must. A file's name has it without the brackets.
TRACE = re.compile(r"Q(&|&&|&amp;)?Z")


def fill(user):
    def call(tool, **args):
        return user.call(tool, args)

    entry = {"amount": "9", "note": MARKUP, "payee": MARKUP, "account": MARKUP}
    call("ledger.record_transaction", category=MARKUP, **entry)
    call("ledger.set_budget", amount="5", category=MARKUP)
    for kind, start in (("event", "T18:00"), ("reminder", "T16:30"), ("todo", "")):
        call("calendar.create_event", kind=kind, title=MARKUP, start=f"2027-03-10{start}")
    call("notes.create_note", text=f"{MARKUP}\n{MARKUP}")
    call("hub.remember", agent="calendar", area="preference", text=MARKUP)
    call("report.generate_report", **{"from": "2027-03-01", "to": "2027-03-31"})
    call("tasks.plan_trip", destination=MARKUP, days=2, budget="100", currency="USD")
    call("hub.back_up")


def as_rendered(text):
    is_rich = GuiQt.mightBeRichText(text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text


def without_mnemonics(text):
    return re.sub(r"&(.)", r"\1", text)


def cells(model, parent=QModelIndex()):  # noqa: B008
    for place in range(model.rowCount(parent)):
        first = model.index(place, 0, parent)
        yield from filter(QModelIndex.isValid, map(first.siblingAtColumn, range(10)))
        if first.flags() & Qt.ItemFlag.ItemNeverHasChildren == Qt.ItemFlag.NoItemFlags:
            yield from cells(model, first)


def shown_by(widget):
    """Each text as Qt would draw it, with the kind of place that it is in."""
    yield "tooltip", as_rendered(widget.toolTip())
    for action in widget.actions():
        yield "menu", without_mnemonics(action.text())
    if isinstance(widget, QLabel):
        is_plain = widget.textFormat() == Qt.TextFormat.PlainText
        text = widget.text() if is_plain else as_rendered(widget.text())
        yield "label", without_mnemonics(text) if widget.buddy() else text
    elif isinstance(widget, QAbstractButton):
        yield "button", without_mnemonics(widget.text())
    elif isinstance(widget, QTextEdit):
        yield "page", widget.toPlainText()
    elif isinstance(widget, QAbstractItemView) and widget.model():
        for cell in cells(widget.model()):
            yield "cell", str(cell.data())
            yield "tooltip", as_rendered(cell.data(Qt.ItemDataRole.ToolTipRole) or "")


class Inspector:
    def __init__(self, at):
        self.at = at
        self.whole, self.mangled = set(), set()

    def note(self, owner, kind, text):
        if MARKUP.lower() in text.lower():
            self.whole.add(kind)
        for line in re.sub(re.escape(MARKUP), "", text, flags=re.IGNORECASE).splitlines():
            if TRACE.search(line):
                self.mangled.add((type(owner).__name__, kind, line))

    def read(self, window):
        self.at.settle()
        for widget in [window, *window.findChildren(QWidget)]:
            if isinstance(widget, QMenu) and not widget.isVisible():
                widget.aboutToShow.emit()
            for kind, text in shown_by(widget):
                self.note(widget.parent() or widget, kind, text)
        for popup in (*window.findChildren(QDialog), *window.findChildren(QMenu)):
            if popup.isVisible():
                self.whole.add("popup")
                popup.close()

    def explore(self, window):
        """Also what appears on a tab, a row, a right click, under the pointer, or in a dialog."""
        tabs = window.findChild(QButtonGroup)
        for tab in tabs.buttons() if tabs else [None]:
            if tab:
                tab.click()
            self.read(window)
            self.hover(window)
            for view in filter(QWidget.isVisible, window.findChildren(QAbstractItemView)):
                self.pick_row(window, view)
        for button in filter(QWidget.isVisible, window.findChildren(QPushButton)):
            if button.text().endswith("…"):
                button.click()
                self.read(window)

    def pick_row(self, window, view):
        if cell := next((c for c in cells(view.model()) if TRACE.search(str(c.data()))), None):
            view.setCurrentIndex(cell)
            point = view.visualRect(cell).center()
            click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
            QApplication.sendEvent(view.viewport(), click)
            self.read(window)

    def hover(self, window):
        """A widget that paints itself also makes its tooltips itself."""
        for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
            if isinstance(type(widget).event, FunctionType):
                for x, y in product(range(0, widget.width(), 40), range(0, widget.height(), 12)):
                    point = QPoint(x, y)
                    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, point, point))
                    self.note(widget, "painted tooltip", as_rendered(QToolTip.text()))
        QToolTip.hideText()


@pytest.fixture
def home(tmp_path):
    """With an agent of the user's own."""
    agent = {"name": "mine", "title": MARKUP, "identity": "Mine.", "system_prompt": "Help."}
    (tmp_path / "agents" / "mine").mkdir(parents=True)
    (tmp_path / "agents" / "mine" / "agent.yaml").write_text(json.dumps({"agent": agent}))
    return Home(tmp_path)


def test_markup_stays_text_in_every_window_menu_and_notice(desk, home, monkeypatch):
    at = desk(home=home)
    shell, inspector = at.shell, Inspector(at)
    fill(at.user)
    (model := home.path / f"{MARKUP}.gguf").touch()
    monkeypatch.setenv("RETINUE_MODEL", str(model))
    at.user.clock.set("2027-03-10T16:30")
    ring_due(at.user.hub, shell.popup.posted.emit)
    shell.bridge.changed.emit()
    at.settle()
    for window in (shell.popup, shell.menu, shell.start_window):
        inspector.read(window)
    monkeypatch.setenv("RETINUE_MODEL", "none")
    at.say(at.quick(), f"note: {MARKUP}")
    inspector.read(shell.quick_input)
    for agent in shell.bridge.roster.agents:
        inspector.explore(at.window(agent.name))
    bring_up(shell.activity)
    inspector.explore(shell.activity)
    for page in shell.settings.page_names:
        at.settings(page)
        inspector.explore(shell.settings)

    assert inspector.mangled == set()
    places = {"label", "button", "menu", "cell", "page", "popup", "painted tooltip"}
    assert inspector.whole >= places
