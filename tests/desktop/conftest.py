import threading
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMessageBox

from retinue.base_model import SharedModel
from retinue.desktop.shell import Shell
from retinue.desktop.theme import follow_system
from retinue.desktop.widgets import bring_up
from tests.desktop.real_desktop import booted

PATIENCE_MS = 60_000


class Desk:
    """A user at the real windows of a real hub."""

    def __init__(self, user, shell, qtbot):
        self.user = user
        self.shell = shell
        self.qtbot = qtbot

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.qtbot.wait(0)
        self.until(lambda: self.shell.bridge.is_idle)

    def quick(self):
        self.shell.quick_input.summon()
        self.until(lambda: QGuiApplication.focusWindow() is self.shell.quick_input.windowHandle())
        return self.shell.quick_input.composer

    def window(self, agent):
        window = self.shell.open_window(agent)
        self.until(window.isActiveWindow)
        self.settle()
        return window

    def settings(self, page):
        window = self.shell.settings
        bring_up(window)
        panels = window.open_page(page).panels
        self.settle()
        return {name: e.widget for p in panels for name, e in getattr(p, "editors", {}).items()}

    def press(self, widget, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(widget, key, modifier)

    def type(self, composer, text):
        composer.edit.insert(text)
        self.settle()

    def enter(self, composer, text):
        """Without waiting for the preview, or for the reply."""
        composer.edit.insert(text)
        self.press(composer.edit, Qt.Key.Key_Return)

    def say(self, composer, text):
        self.enter(composer, text)
        self.settle()

    def answer(self, parent, label):
        """Press a button of the question that is on show."""
        self.settle()
        (box,) = filter(QMessageBox.isVisible, parent.findChildren(QMessageBox))
        next(each for each in box.buttons() if each.text() == label).click()
        self.settle()

    def transactions(self):
        return self.user.hub.look("ledger.query_transactions", {})["transactions"]


@pytest.fixture(scope="session")
def styled(qapp):
    follow_system(qapp)


@pytest.fixture
def desk(talk, qtbot, styled, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    with ExitStack() as shells:

        def sit(language="en", **options):
            user = talk(language, **options)
            return Desk(user, shells.enter_context(closing(Shell(user.hub))), qtbot)

        yield sit
    for window in QApplication.topLevelWidgets():  # or each later change of style reaches them
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def desktop(tmp_path_factory):
    """In a folder with a short name, as a socket's path may not be long."""
    with booted(tmp_path_factory.mktemp("x")) as started:
        yield started


class HaltingModel:
    """Says its first words, then waits to be let go on, or to be cancelled."""

    def __init__(self):
        self.go_on = threading.Event()

    def chat(self, messages, *, on_text, cancel, **_):
        on_text("Once upon ")
        while not self.go_on.wait(0.01):
            if cancel.is_set():
                return "Once upon "
        on_text("a time")
        return "Once upon a time"


@pytest.fixture
def halting_model(monkeypatch):
    model = HaltingModel()
    monkeypatch.setattr(SharedModel, "get", lambda *_: model)
    return model
