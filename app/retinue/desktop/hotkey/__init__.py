"""The global hotkey. Qt has none, so each system has a class of its own."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from retinue.desktop.hotkey.base import Hotkey


def system_hotkey(pressed: Callable[[], None]) -> Hotkey:
    if sys.platform == "win32":
        from retinue.desktop.hotkey.win32 import WindowsHotkey

        return WindowsHotkey(pressed)
    if sys.platform == "linux" and QGuiApplication.platformName() == "xcb":
        from retinue.desktop.hotkey.x11 import X11Hotkey

        return X11Hotkey(pressed)
    return Hotkey(pressed)
