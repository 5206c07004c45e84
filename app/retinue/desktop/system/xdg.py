"""Linux, and the other desktops that follow freedesktop.org."""

import re
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtGui import QGuiApplication

from retinue.desktop.system.base import SystemWithLoginFile
from retinue.desktop.system.hotkey import Hotkey
from retinue.desktop.theme import ICON_FILE


class Freedesktop(SystemWithLoginFile):
    def hotkey(self, pressed: Callable[[], None]) -> Hotkey:
        if QGuiApplication.platformName() != "xcb":
            return Hotkey(pressed)
        from retinue.desktop.system.x11 import X11Hotkey

        return X11Hotkey(pressed)

    @property
    def login_file(self) -> Path:
        return user_config_path() / "autostart" / "retinue.desktop"

    def login_entry(self, command: list[str]) -> str:
        quoted = " ".join('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
        # The line is unescaped as any value is, before its words are unquoted.
        line = quoted.replace("\\", "\\\\").replace("\n", r"\n").replace("%", "%%")
        return f"[Desktop Entry]\nType=Application\nName=Retinue\nIcon={ICON_FILE}\nExec={line}\n"
