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
        yield Finding("ok", "app.running", platform=app.platformName())
    else:
        yield Finding("limited", "app.stopped")
    has_tray = QSystemTrayIcon.isSystemTrayAvailable()
    yield Finding("ok", "tray.fine") if has_tray else Finding("limited", "tray.none")
    if settings:
        yield _hotkey(settings.hotkey, State.read(home).held_hotkey if is_running else "")
    yield _notifications()
    if families := QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        yield Finding("ok", "fonts.fine", family=families[0])
    else:
        yield Finding("limited", "fonts.none")
    if method := os.environ.get("QT_IM_MODULE"):
        yield Finding("ok", "input.fine", method=method)


def _hotkey(keys: str, held_by_app: str) -> Finding:
    if not keys:
        return Finding("limited", "hotkey.none")
    if keys == held_by_app:
        return Finding("ok", "hotkey.held", keys=keys)
    hotkey = this_system().hotkey(lambda: None)
    if not hotkey.register(keys):
        return Finding("limited", "hotkey.taken", keys=keys)
    hotkey.release()
    return Finding("ok", "hotkey.free", keys=keys)


def _notifications() -> Finding:
    if sys.platform != "linux":
        return Finding("ok", "notifications.unknown")
    from PySide6.QtDBus import QDBusConnection, QDBusInterface

    # Introspection also starts a daemon that the bus can start.
    path, bus = "/" + _NOTIFICATIONS.replace(".", "/"), QDBusConnection.sessionBus()
    if bus.isConnected() and QDBusInterface(_NOTIFICATIONS, path, _NOTIFICATIONS, bus).isValid():
        return Finding("ok", "notifications.fine")
    return Finding("limited", "notifications.none")
