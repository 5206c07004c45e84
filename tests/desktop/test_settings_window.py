import plistlib
import sys

import pytest
from PySide6.QtCore import Qt, QTime
from PySide6.QtWidgets import QCheckBox, QLabel

from retinue.desktop.preferences.form import Form
from retinue.desktop.system.macos import MacOS
from retinue.desktop.system.xdg import Freedesktop

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def choose(at, box, value):
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())
    at.settle()


def finish(at, control):
    control.setFocus()
    at.press(control, Key.Key_Return)
    at.settle()


def test_changes_reach_the_file_and_keep_its_comments(desk):
    at = desk()
    file = at.user.hub.home.settings
    file.write_text(file.read_text() + "# mine\n")
    general = at.settings("general")
    choose(at, general["currency"], "EUR")
    choose(at, general["zone"], "Europe/Berlin")
    general["morning"].setTime(QTime(7, 30))
    finish(at, general["morning"])
    settings = at.user.hub.settings
    assert (settings.currency, settings.zone.key) == ("EUR", "Europe/Berlin")
    assert settings.morning.isoformat() == "07:30:00"
    choose(at, general["zone"], "")
    assert "zone" not in file.read_text()
    assert "# mine" in file.read_text()


def test_walking_through_every_control_changes_nothing(desk):
    at = desk()
    unshowable = {"models": {"idle_minutes": 0.25}, "calendar": {"work_starts": "00:00"}}
    at.user.call("hub.set_preference", unshowable)
    at.settle()
    before = at.user.hub.home.settings.read_text()
    for page in at.shell.settings.page_names:
        for control in at.settings(page).values():
            control.setFocus()
            at.until(at.shell.settings.isActiveWindow)
            control.clearFocus()
    at.settle()
    assert at.user.hub.home.settings.read_text() == before


def test_a_value_that_is_refused_is_explained_and_not_kept(desk):
    at = desk()
    region = at.settings("agents")["calendar.region"]
    region.setText("Narnia")
    finish(at, region)
    assert "region" in at.shell.settings.replies.lines.toPlainText()
    assert (region.text(), "Narnia" in at.user.hub.home.settings.read_text()) == ("", False)


def test_a_kind_of_notice_is_turned_off(desk):
    at = desk()
    boxes = at.settings("notices")["notices.off"].findChildren(QCheckBox)
    next(box for box in boxes if box.text() == "Morning brief").click()
    at.settle()
    assert at.user.hub.settings.sections["notices"].off == ("brief",)


def test_the_hotkey_is_set_by_pressing_it(desk):
    at = desk()
    edit = at.settings("hotkey")["hotkey"].focusProxy()
    for key, modifier, kept in [
        (Key.Key_K, Modifier.NoModifier, "Ctrl+Alt+Space"),
        (Key.Key_J, Modifier.AltModifier, "Alt+J"),
    ]:
        at.press(edit, key, modifier)
        at.settle()
        assert (at.user.hub.settings.hotkey, edit.keySequence().toString()) == (kept, kept)


def test_every_setting_has_a_translated_label(desk):
    at = desk()
    for page in at.shell.settings.page_names:
        at.settings(page)
    names = [name for form in at.shell.settings.findChildren(Form) for name in form.editors]
    assert len(names) > 20
    assert [name for name in names if not at.shell.words.knows(f"settings.{name}")] == []


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'language = "en"\n\ncurrency = "EURO"\n', "line 3: currency: 'EURO' is not"),
        (
            b'# a\r\ncurency = "EUR"\r\n',
            "line 2: curency: there is no such setting. Is it currency?",
        ),
        (b"[notices]\npaused = true\nper_day = 99\n", "line 3: notices.per_day"),
        (b'language = "en"\nhotkey = "F9', "line 2"),
        ('language = "zh"\n# 设置\n'.encode("gbk"), "line 2: save the file as UTF-8"),
    ],
    ids=["value", "name", "table", "syntax", "encoding"],
)
def test_a_broken_file_is_reported_by_line_and_never_overwritten(desk, content, fault):
    at = desk()
    currency = at.settings("general")["currency"]
    at.user.hub.home.settings.write_bytes(content)
    at.shell.bridge.catch_up()
    at.settle()
    assert fault in at.shell.settings.fault.text()
    assert any(fault in each.text() for each in at.shell.popup.findChildren(QLabel))
    assert not currency.isEnabled()
    choose(at, currency, "JPY")
    assert at.user.hub.home.settings.read_bytes() == content

    at.user.hub.home.settings.write_text("")
    at.shell.bridge.catch_up()
    at.settle()
    assert currency.isEnabled()


def test_the_first_run_shows_one_page_once_and_holds_nothing_up(desk):
    at = desk()
    at.shell.start()
    at.settle()
    welcome = at.shell.welcome
    choose(at, welcome.form.editors["language"].widget, "zh")
    assert welcome.windowTitle() == "欢迎使用 Retinue"
    at.say(at.quick(), "lunch 12.50")
    assert (len(at.transactions()), welcome.isVisible()) == (1, True)
    welcome.done.click()
    at.shell.close()

    again = desk(home=at.user.hub.home).shell
    again.start()
    assert not again.welcome.isVisible()


@pytest.mark.skipif(sys.platform != "linux", reason="it would change the user's own login items")
def test_start_at_login_is_turned_on_and_off(desk, tmp_path):
    at = desk()
    entry = tmp_path / "config" / "autostart" / "retinue.desktop"
    box = at.settings("general")["login"]
    box.click()
    at.settle()
    assert f'"--home" "{at.user.hub.home.path}"' in entry.read_text()
    box.click()
    at.settle()
    assert (entry.exists(), box.isChecked()) == (False, False)


def test_a_login_entry_keeps_an_odd_path_whole():
    command = ["/opt/my apps/retinue", "--home", '/a "b" 100% $x <y>']
    line = r'Exec="/opt/my apps/retinue" "--home" "/a \\"b\\" 100%% \\$x <y>"'
    assert line in Freedesktop().login_entry(command).splitlines()
    assert plistlib.loads(MacOS().login_entry(command).encode())["ProgramArguments"] == command
