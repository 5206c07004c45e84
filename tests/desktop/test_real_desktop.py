"""The real `retinue` process on a real X display, driven only by keys, clicks and commands."""

import json
import shutil
import signal

import pytest

from retinue.home import Home
from tests.desktop.real_desktop import PATIENCE_SECONDS, RETINUE, eventually

HOTKEY = "ctrl+alt+space"


def open_and_close_quick_input(desktop, *keys):
    desktop.xdotool("key", *keys)
    desktop.wait_for_focus("Quick input")
    desktop.xdotool("key", "Escape")
    eventually(lambda: not desktop.shows("Quick input"))


def assert_ends_cleanly(desktop, app):
    assert (app.wait(PATIENCE_SECONDS), app.stderr.read()) == (0, "")
    assert not (desktop.home / "app.address").exists()


def test_a_typed_sentence_becomes_a_row_and_a_reminder_rings(desktop):
    desktop.start_tray()
    desktop.start_daemon()
    app = desktop.start_app()
    icon = eventually(desktop.tray_icon)

    desktop.xdotool("key", HOTKEY)
    desktop.wait_for_focus("Quick input")
    desktop.xdotool("type", "spent $12.50 on noodles")
    desktop.xdotool("key", "Return")
    eventually(lambda: desktop.call("ledger.query_transactions")["count"])
    desktop.xdotool("key", "Escape")

    desktop.xdotool("mousemove", "--window", icon, 8, 8, "click", 3)
    eventually(lambda: desktop.shows("Menu"))
    desktop.xdotool("key", "Down", "Return")
    desktop.wait_for_focus("Quick input")
    desktop.xdotool("key", "ctrl+3")
    desktop.wait_for_focus("Ledger")

    def copied_row():
        desktop.xdotool("getactivewindow", "mousemove", "--window", "%1", 300, 292, "click", 1)
        desktop.xdotool("key", "ctrl+c")
        return desktop.clipboard()

    eventually(lambda: "noodles" in copied_row())

    # Another window has the focus now, and a second `retinue` takes it for the quick input.
    assert desktop.run(*RETINUE).returncode == 0
    desktop.wait_for_focus("Quick input")
    desktop.xdotool("key", "Escape")
    desktop.wait_for_focus("Ledger")

    # Only the running app could refresh its window at once.
    assert desktop.run(*RETINUE, "ask", "spent $20 on taxi").returncode == 0
    eventually(lambda: "taxi" in copied_row())

    title = "tea & <b>cake</b>"
    desktop.remind_soon(title)
    eventually(desktop.notifications)
    desktop.run("dunstctl", "close")
    ((notification,),) = json.loads(desktop.run("dunstctl", "history").stdout)["data"]
    assert notification["summary"]["data"] == title
    assert "tea &amp; &lt;b&gt;cake" in notification["message"]["data"]
    assert not desktop.shows("Notice")

    desktop.xdotool("key", "ctrl+q")
    assert_ends_cleanly(desktop, app)


@pytest.mark.parametrize("bus", ["bus", "no-bus"])
def test_it_serves_with_no_tray_and_no_notification_daemon(desktop, bus):
    desktop.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={desktop.folder / bus}"
    app = desktop.start_app()
    desktop.wait_for_focus("Retinue")
    desktop.xdotool("key", "alt+F4")
    eventually(lambda: not desktop.shows("Retinue"))
    assert desktop.run(*RETINUE).returncode == 0
    desktop.wait_for_focus("Quick input")

    desktop.remind_soon("tea")
    eventually(lambda: desktop.shows("Notice"))
    desktop.wait_for_focus("Quick input")

    desktop.start_tray()
    eventually(desktop.tray_icon)
    app.send_signal(signal.SIGTERM)
    assert_ends_cleanly(desktop, app)


def test_the_hotkey_ignores_locks_and_follows_the_settings(desktop):
    desktop.start_tray()
    app = desktop.start_app()
    for lock in ("Num_Lock", "Caps_Lock", "Num_Lock", "Caps_Lock"):
        open_and_close_quick_input(desktop, lock, HOTKEY)

    desktop.call("hub.set_preference", hotkey="Super+F9")
    eventually(lambda: desktop.xdotool("key", "super+F9") or desktop.shows("Quick input"))
    assert not desktop.shows("Notice")

    desktop.call("hub.set_preference", hotkey="Alt+F4")  # the window manager's
    eventually(lambda: desktop.shows("Notice"))
    app.send_signal(signal.SIGINT)
    assert_ends_cleanly(desktop, app)


def test_of_two_started_together_one_stays(desktop):
    apps = [desktop.start(*RETINUE) for _ in range(2)]
    eventually(lambda: any(app.poll() is not None for app in apps))
    assert {app.poll() for app in apps} == {0, None}


def test_a_display_that_is_gone_is_named(desktop):
    desktop.x_server.terminate()
    desktop.x_server.wait()
    ran = desktop.run(*RETINUE)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1
    assert f"{desktop.env['DISPLAY']} does not answer" in line


def test_the_doctor_tells_a_working_desktop_from_a_bare_one(desktop):
    def examined():
        ran = desktop.run(*RETINUE, "doctor", "--json")
        findings = [json.loads(line) for line in ran.stdout.splitlines()]
        assert all(bool(each["remedy"]) == (each["state"] != "ok") for each in findings)
        assert (ran.returncode, ran.stderr) == (0, "")
        return {each["subject"] for each in findings if each["state"] != "ok"}

    models = {"Base model", "Search model"}
    assert examined() == {"App", "Tray", "Notifications", *models}
    desktop.start_tray()
    desktop.start_daemon()
    desktop.start_app()
    assert examined() == models


def test_a_broken_settings_file_is_shown_at_start_and_can_be_mended(desktop):
    file = Home(desktop.home).settings
    file.parent.mkdir()
    file.write_text("language = \n")
    desktop.start(*RETINUE)
    desktop.wait_for_focus("The settings file has a mistake")
    assert file.read_text() == "language = \n"
    file.write_text('language = "en"\n')
    desktop.xdotool("key", "Return")
    desktop.wait_for_focus("Retinue")


def test_the_demo_has_sample_data_and_leaves_nothing_behind(desktop):
    desktop.env["TMPDIR"] = str(desktop.folder)
    app = desktop.start(*RETINUE, "demo")
    desktop.wait_for_focus("Retinue")
    (home,) = desktop.folder.glob("retinue-demo-*")
    eventually((home / "app.address").exists)
    ran = desktop.run(
        *RETINUE, "--home", home, "ask", "how much did I spend on groceries last month"
    )
    assert "$" in ran.stdout
    desktop.xdotool("key", "ctrl+q")
    assert app.wait(PATIENCE_SECONDS) == 0
    assert not home.exists()
    assert not (desktop.home / "retinue.db").exists()


@pytest.mark.skipif(not shutil.which("fcitx5"), reason="it needs fcitx5 and fcitx5-pinyin")
def test_chinese_is_typed_under_fcitx5(desktop):
    profile = desktop.folder / ".config" / "fcitx5" / "profile"
    profile.parent.mkdir(parents=True)
    profile.write_text(
        "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n"
        "[Groups/0/Items/0]\nName=pinyin\n[GroupOrder]\n0=Default\n"
    )
    desktop.env |= {"QT_IM_MODULE": "fcitx", "XMODIFIERS": "@im=fcitx"}
    desktop.start_tray()
    desktop.start("fcitx5", "--disable=cloudpinyin")
    eventually(lambda: desktop.run("fcitx5-remote", "-n").returncode == 0)
    desktop.start_app()
    desktop.xdotool("key", HOTKEY)
    desktop.wait_for_focus("Quick input")
    eventually(lambda: desktop.run("fcitx5-remote", "-n").stdout.strip() == "pinyin")

    # This Escape drops the letters being composed, and leaves the box open.
    desktop.xdotool("key", "--delay", 50, *"cuo", "Escape", *"wufan", "space", *"35", "Return")
    eventually(lambda: desktop.call("ledger.query_transactions")["count"])
    (row,) = desktop.call("ledger.query_transactions")["transactions"]
    assert (row["note"], row["amount"]) == ("午饭", "35.00")
