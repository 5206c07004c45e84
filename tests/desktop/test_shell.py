import re
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QCalendarWidget,
    QComboBox,
    QLabel,
    QLineEdit,
    QTextEdit,
)

from retinue import desktop
from retinue.desktop.system.hotkey import parse_keys
from retinue.desktop.theme import PLAIN
from retinue.desktop.words import PHRASE_FILES
from retinue.reminders.notice import Notice
from retinue_agents.language.data import read_yaml


def entries(shell):
    return {action.text(): action for action in shell.menu.actions() if action.isVisible()}


def texts(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


def is_part_of_a_control(widget):
    whole = (QComboBox, QAbstractSpinBox, QAbstractItemView, QCalendarWidget)
    parent = widget.parent()
    return isinstance(parent, whole) or (parent is not None and is_part_of_a_control(parent))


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
    assert {"Quick input", *titles, "Activity", "Settings", "Quit"} <= menu.keys()
    for entry, window in (("Settings", at.shell.settings), ("Activity", at.shell.activity)):
        menu[entry].trigger()
        assert window.isVisible()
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
    at.shell.welcome.close()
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
    for page in at.shell.settings.page_names:
        at.settings(page)
    windows += [at.shell.settings, at.shell.activity, at.shell.welcome]
    for window in [*windows, at.shell.quick_input, at.shell.popup, at.shell.start_window]:
        assert all(x.textFormat() == Qt.TextFormat.PlainText for x in window.findChildren(QLabel))
        for kind in (QLineEdit, QTextEdit, QAbstractItemView, QComboBox, QAbstractSpinBox):
            for control in window.findChildren(kind):
                assert control.accessibleName() or is_part_of_a_control(control), control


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


def test_the_menu_tells_how_today_stands_and_pauses_notices(desk):
    at = desk()
    for sentence in (
        "lunch $12.50",
        "ramen 980 JPY",
        "taxi $9 yesterday",
        "remind me to stir at 5pm",
    ):
        at.user.say(sentence)
    at.settle()
    menu = entries(at.shell)
    (spent,) = [text for text in menu if text.startswith("Spent today")]
    assert sorted(re.findall(r"[\d.]+", spent)) == ["12.50", "980"]
    assert "Next: 17:00 stir" in menu
    menu["Pause notices"].trigger()
    at.settle()
    assert at.user.hub.settings.sections["notices"].paused
    assert "Resume notices" in entries(at.shell)


def test_a_window_remembers_its_size(desk):
    at = desk()
    at.window("general").resize(611, 433)
    at.shell.close()
    assert desk(home=at.user.hub.home).window("general").size().toTuple() == (611, 433)


def test_every_phrase_that_the_code_names_exists():
    known = {key for path in PHRASE_FILES for key in read_yaml(path)}
    naming = re.compile(r'(?:words\.say\(|words\.bind\([\w.]+, |button\([\w.]*words, )"([^"]+)"')
    sources = Path(desktop.__file__).parent.rglob("*.py")
    named = {key for source in sources for key in naming.findall(source.read_text("utf-8"))}
    assert len(named) > 50
    assert named - known == set()
