"""What `retinue doctor` asks of the desktop, by the means that the app itself uses."""

import os
import sys
from collections.abc import Iterator

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from retinue.desktop.state import State
from retinue.desktop.system import this_system
from retinue.doctor.finding import Finding
from retinue.home import Home
from retinue.link.client import app_answers
from retinue_agents.kit.settings import Settings

_NOTIFICATIONS = "org.freedesktop.Notifications"


def examine_desktop(home: Home, settings: Settings | None) -> Iterator[Finding]:
    app = QApplication(["retinue"])
    is_running = app_answers(home)
    if is_running:
        yield Finding("App", "ok", f"It is running, on {app.platformName()}.")
    else:
        yield Finding(
            "App", "limited", "It is not running, so no reminder rings.", "Run `retinue`."
        )
    yield _tray()
    if settings:
        yield _hotkey(settings.hotkey, State.read(home).held_hotkey if is_running else "")
    yield _notifications()
    yield _fonts()
    if method := os.environ.get("QT_IM_MODULE"):
        yield Finding("Input method", "ok", f"It is reached through {method}.")


def _tray() -> Finding:
    if QSystemTrayIcon.isSystemTrayAvailable():
        return Finding("Tray", "ok", "There is one.")
    remedy = "On GNOME, install the AppIndicator extension. Elsewhere, add a tray to the panel."
    return Finding("Tray", "limited", "There is none, so a small window stands in.", remedy)


def _hotkey(keys: str, held_by_app: str) -> Finding:
    bind = "bind a key to the command `retinue` in the system's keyboard settings."
    if not keys:
        return Finding("Hotkey", "limited", "None is set.", f"Set one in Settings, or {bind}")
    if keys == held_by_app:
        return Finding("Hotkey", "ok", f"The app has {keys}.")
    hotkey = this_system().hotkey(lambda: None)
    is_free = hotkey.register(keys)
    hotkey.release()
    if is_free:
        return Finding("Hotkey", "ok", f"{keys} is free.")
    found = f"{keys} is another program's, or this desktop allows no hotkey."
    return Finding("Hotkey", "limited", found, f"Choose other keys in Settings, or {bind}")


def _notifications() -> Finding:
    if sys.platform != "linux":
        return Finding("Notifications", "ok", "If the system shows none, allow them for Retinue.")
    from PySide6.QtDBus import QDBusConnection, QDBusInterface

    # Introspection also starts a daemon that the bus can start.
    path, bus = "/" + _NOTIFICATIONS.replace(".", "/"), QDBusConnection.sessionBus()
    if bus.isConnected() and QDBusInterface(_NOTIFICATIONS, path, _NOTIFICATIONS, bus).isValid():
        return Finding("Notifications", "ok", "A daemon answers.")
    found = "No daemon answers, so reminders appear in a popup of Retinue's own."
    return Finding("Notifications", "limited", found, "Start one, such as dunst or mako.")


def _fonts() -> Finding:
    if families := QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        return Finding("Fonts", "ok", f"Chinese can be shown, in {families[0]}.")
    remedy = "Install one. On Debian or Ubuntu: `sudo apt install fonts-wqy-microhei`."
    return Finding("Fonts", "limited", "No font has Chinese characters.", remedy)
