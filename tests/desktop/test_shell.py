import re
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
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
from retinue_agents.language.data import read_yaml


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


def test_the_interface_follows_the_language(desk):
    at = desk()
    window = at.window("ledger")
    at.user.call("hub.set_preference", {"language": "zh"})
    at.settle()
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    assert (window.windowTitle(), window.view.month.text()) == ("记账", "2027年3月")
    at.user.call("hub.set_preference", {"language": "en"})
    at.settle()
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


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


def test_a_window_remembers_its_size(desk):
    at = desk()
    at.window("general").resize(611, 433)
    at.shell.close()
    assert desk(home=at.user.hub.home).window("general").size().toTuple() == (611, 433)


def test_every_phrase_that_the_code_names_exists():
    known = {key for path in PHRASE_FILES for key in read_yaml(path)}
    naming = re.compile(
        r'(?:words\.say\(|words\.bind\([\w.]+, |(?:button|label)\([\w.]*words, )"([^"]+)"'
    )
    sources = Path(desktop.__file__).parent.rglob("*.py")
    named = {key for source in sources for key in naming.findall(source.read_text("utf-8"))}
    assert len(named) > 50
    assert named - known == set()
