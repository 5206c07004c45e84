"""What Qt leaves to each operating system: the global hotkey, and starting at login."""

import sys

from retinue.desktop.system.base import System


def this_system() -> System:
    if sys.platform == "win32":
        from retinue.desktop.system.win32 import Windows

        return Windows()
    if sys.platform == "darwin":
        from retinue.desktop.system.macos import MacOS

        return MacOS()
    from retinue.desktop.system.xdg import Freedesktop

    return Freedesktop()
