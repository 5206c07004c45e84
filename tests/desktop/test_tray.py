import re

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from retinue.reminders.bell import ring_due
from retinue.reminders.notice import Notice


def entries(shell):
    return {action.text(): action for action in shell.menu.actions() if action.isVisible()}


def texts(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


def press(popup, label):
    buttons = popup.findChildren(QPushButton)
    next(each for each in buttons if each.text() == label and each.isVisible()).click()


def ring_at(at, wall_time, notify=lambda _: None):
    at.user.clock.set(wall_time)
    ring_due(at.user.hub, notify)
    at.shell.menu.refresh()
    at.settle()


def finish_first_overdue(at):
    at.shell.menu.overdue.actions()[0].menu().actions()[0].trigger()
    at.settle()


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


def test_the_menu_follows_the_language(desk):
    at = desk()
    at.user.call("hub.set_preference", {"language": "zh"})
    at.settle()
    assert {"退出", "未使用基础模型"} <= entries(at.shell).keys()


def test_the_menu_tells_how_today_stands_and_pauses_notices(desk):
    at = desk()
    for text in ("lunch $12.50", "ramen 980 JPY", "taxi $9 yesterday", "remind me to stir at 5pm"):
        at.user.say(text)
    at.settle()
    menu = entries(at.shell)
    (spent,) = [text for text in menu if text.startswith("Spent today")]
    assert sorted(re.findall(r"[\d.]+", spent)) == ["12.50", "980"]
    assert "Next: 17:00 stir" in menu
    menu["Pause notices"].trigger()
    at.settle()
    assert at.user.hub.settings.sections["notices"].paused
    assert "Resume notices" in entries(at.shell)


def test_the_popup_snoozes_and_what_is_dismissed_stays_overdue(desk):
    at = desk()
    at.user.say("remind me to stir at 4:30pm")
    popup = at.shell.popup
    ring_at(at, "2027-03-10T16:30", popup.posted.emit)
    press(popup, "Snooze 10 min")
    at.until(lambda: "Overdue (1)" not in entries(at.shell))
    ring_at(at, "2027-03-10T16:40", popup.posted.emit)
    press(popup, "Dismiss")
    at.settle()
    assert [text for text in entries(at.shell) if re.match("Overdue|Next", text)] == ["Overdue (1)"]
    finish_first_overdue(at)
    assert "Overdue (1)" not in entries(at.shell)


def test_all_that_is_overdue_is_ticked_at_once(desk):
    at = desk()
    for deed in ("stir", "stretch"):
        at.user.say(f"remind me to {deed} at 5pm")
    ring_at(at, "2027-03-10T17:00")
    at.shell.menu.overdue.actions()[-1].trigger()
    at.settle()
    assert [each["done"] for each in at.user.call("calendar.list_events")["events"]] == [True] * 2


def test_a_tick_that_fails_says_why(desk):
    at = desk()
    at.user.say("remind me to stir at 5pm")
    ring_at(at, "2027-03-10T17:00")
    at.user.hub.home.settings.write_text("language = ")
    finish_first_overdue(at)
    assert "That did not work" in texts(at.shell.popup)


def test_with_no_tray_or_hotkey_it_shows_a_window_and_names_the_command(desk):
    at = desk()
    at.shell.start()
    at.shell.welcome.close()
    assert at.shell.start_window.isVisible()
    assert at.shell.popup.isVisible()
    assert "Ctrl+Alt+Space" in texts(at.shell.popup)
    assert "“retinue”" in texts(at.shell.popup)


def test_each_notice_stays_on_the_screen_until_it_is_dismissed(desk):
    popup = desk().shell.popup
    bodies = {"tea": "16:00", "lines": "a\n" * 500, "wide": "字" * 5000}
    for title, body in bodies.items():
        popup.posted.emit(Notice("calendar", title * 500, body))
    for title in bodies:
        assert title in texts(popup)
        assert QGuiApplication.primaryScreen().availableGeometry().contains(popup.geometry())
        press(popup, "Dismiss")
    assert not popup.isVisible()
