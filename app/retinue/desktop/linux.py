"""What Qt needs from a Linux system. It aborts the process when something is missing."""

import ctypes
import os
from collections.abc import MutableMapping
from pathlib import Path

from retinue.errors import RetinueError

# Each library, and its package in Debian and Ubuntu.
_FOR_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_M_ARENA_MAX = -8
_INSTEAD = 'Start Retinue from a desktop session, or use `retinue ask "lunch 12.50"`.'


def check_desktop() -> None:
    """Raise an error that says what to install or do, unless Qt can start."""
    on_x11 = _uses_x11()
    display = os.environ.get("DISPLAY")
    if on_x11 and not display:
        raise RetinueError(f"There is no display. {_INSTEAD}")
    needed = _FOR_QT | _FOR_X11 if on_x11 else _FOR_QT
    if missing := {name: package for name, package in needed.items() if not _loads(name)}:
        raise RetinueError(
            f"Qt cannot load {', '.join(missing)}. On Debian or Ubuntu: "
            f"`sudo apt install {' '.join(missing.values())}`. `retinue ask` works without."
        )
    if on_x11 and not _x_server_answers():
        raise RetinueError(f"The display {display} does not answer. {_INSTEAD}")


def reach_fcitx(environment: MutableMapping[str, str]) -> None:
    """PySide ships no fcitx plugin, but fcitx5 also speaks the IBus protocol."""
    if "fcitx" in (environment.get("QT_IM_MODULE") or environment.get("XMODIFIERS", "")):
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def share_one_heap() -> None:
    """glibc gives each thread a heap of its own, which only wastes memory under the GIL."""
    ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _uses_x11() -> bool:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith("wayland"):
        return platform.startswith("xcb")
    runtime, name = os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY")
    return not (name and Path(runtime, name).is_socket())


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    """Asked through the library that Qt uses, so that both agree on authorisation."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # It stays open: a server whose last client leaves resets itself, and turns Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
