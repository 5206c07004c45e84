from string import Formatter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTextEdit,
)

from retinue.desktop.hotkey.base import parse_keys
from retinue.desktop.theme import PLAIN
from retinue.desktop.words import PHRASE_FILES
from retinue.reminders.bell import Notice
from retinue_agents.language.data import read_yaml


def entries(shell):
    return {action.text(): action for action in shell.menu.actions() if action.text()}


def texts(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


@pytest.mark.parametrize("path", PHRASE_FILES, ids=lambda path: path.stem)
def test_every_phrase_is_in_both_languages_with_the_same_fields(path):
    for key, wordings in read_yaml(path).items():
        assert set(wordings) == {"en", "zh"}, key
        en, zh = ({part[1] for part in Formatter().parse(w) if part[1]} for w in wordings.values())
        assert en == zh, key


def test_the_menu_opens_windows_and_undoes(desk):
    at = desk()
    at.user.say("lunch 12.50")
    menu = entries(at.shell)
    titles = [agent.definition.title["en"] for agent in at.user.hub.roster.agents]
    assert [*menu] == ["Quick input", *titles, "Undo last change", "Quit"]
    menu["Undo last change"].trigger()
    at.settle()
    assert at.transactions() == []
    assert "lunch 12.50" in at.shell.quick_input.composer.readings.toPlainText()


def test_the_interface_follows_the_language(desk):
    at = desk()
    window = at.window("ledger")
    at.user.call("hub.set_preference", {"language": "zh"})
    at.settle()
    assert "退出" in entries(at.shell)
    assert (window.windowTitle(), window.view.month.text()) == ("记账", "2027年3月")


def test_the_interface_follows_the_colour_scheme(desk, qapp):
    at = desk()
    box = at.quick()
    at.type(box, "lunch 12")
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        at.settle()
        ink = box.readings.document().find("$12.00").charFormat().foreground().color()
        assert ink == qapp.palette().color(PLAIN)
        assert (ink.lightness() > 128) == (scheme == Qt.ColorScheme.Dark)


def test_with_no_tray_or_hotkey_it_shows_a_window_and_names_the_command(desk):
    at = desk()
    at.shell.start()
    assert at.shell.start_window.isVisible()
    assert at.shell.popup.isVisible()
    assert "Ctrl+Alt+Space" in texts(at.shell.popup)
    assert "“retinue”" in texts(at.shell.popup)


def test_each_notice_stays_until_it_is_dismissed(desk):
    popup = desk().shell.popup
    for title in ("<b>tea</b>", "pills"):
        popup.posted.emit(Notice("calendar", title, "16:00"))
    for title in ("<b>tea</b>", "pills"):
        assert popup.isVisible()
        assert title in texts(popup)
        popup.findChild(QAbstractButton).click()
    assert not popup.isVisible()


def test_labels_are_plain_and_controls_have_names(desk):
    at = desk()
    windows = [at.window(agent.name) for agent in at.user.hub.roster.agents]
    for window in [*windows, at.shell.quick_input, at.shell.popup, at.shell.start_window]:
        assert all(x.textFormat() == Qt.TextFormat.PlainText for x in window.findChildren(QLabel))
        for kind in (QLineEdit, QTextEdit, QAbstractItemView):
            for control in window.findChildren(kind):
                assert control.accessibleName() or isinstance(control, QHeaderView), control


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Ctrl+Alt+Space", "Ctrl+Alt+Space"),
        ("super + shift + k", "Meta+Shift+K"),
        ("F9", "F9"),
        ("K", None),
        ("Shift+K", None),
        ("Ctrl+Nonsense", None),
        ("", None),
    ],
)
def test_a_hotkey_never_takes_a_typing_key(text, meaning):
    keys = parse_keys(text)
    assert (keys and QKeySequence(keys).toString()) == meaning
