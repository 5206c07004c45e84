"""Windows: RegisterHotKey, whose message arrives on the UI thread, and the Run key."""

import ctypes
import subprocess
import sys
from collections.abc import Callable
from ctypes.wintypes import MSG
from pathlib import Path

from PySide6.QtCore import (
    QAbstractNativeEventFilter,
    QCoreApplication,
    QKeyCombination,
    QSettings,
    Qt,
)

from retinue.desktop.system.base import System
from retinue.desktop.system.hotkey import FUNCTION_KEYS, Hotkey, mask_of

assert sys.platform == "win32"

_RUN_KEY = r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run"
_ID = 1
_WM_HOTKEY = 0x0312
_VK_F1 = 0x70
_MOD_NOREPEAT = 0x4000
_MASKS = {
    Qt.KeyboardModifier.AltModifier: 1,
    Qt.KeyboardModifier.ControlModifier: 2,
    Qt.KeyboardModifier.ShiftModifier: 4,
    Qt.KeyboardModifier.MetaModifier: 8,
}
# The keys whose virtual-key code is their code in Qt.
_SAME_CODE = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class _Listener(QAbstractNativeEventFilter):
    def __init__(self, pressed: Callable[[], None]) -> None:
        super().__init__()
        self._pressed = pressed

    def nativeEventFilter(self, _kind: object, message: int) -> tuple[bool, int]:  # noqa: N802
        is_hotkey = MSG.from_address(int(message)).message == _WM_HOTKEY
        if is_hotkey:
            self._pressed()
        return is_hotkey, 0


class WindowsHotkey(Hotkey):
    def __init__(self, pressed: Callable[[], None]) -> None:
        super().__init__(pressed)
        self._listener = _Listener(pressed)
        QCoreApplication.instance().installNativeEventFilter(self._listener)

    def release(self) -> None:
        ctypes.windll.user32.UnregisterHotKey(None, _ID)

    def _grab(self, keys: QKeyCombination) -> bool:
        codes = {code: code for code in _SAME_CODE}
        codes |= {key: code for code, key in enumerate(FUNCTION_KEYS, _VK_F1)}
        mask = mask_of(keys, _MASKS)
        code = codes.get(keys.key())
        return bool(
            code and ctypes.windll.user32.RegisterHotKey(None, _ID, mask | _MOD_NOREPEAT, code)
        )


class Windows(System):
    def hotkey(self, pressed: Callable[[], None]) -> Hotkey:
        return WindowsHotkey(pressed)

    def starts_at_login(self) -> bool:
        return QSettings(_RUN_KEY, QSettings.Format.NativeFormat).contains("Retinue")

    def start_at_login(self, command: list[str] | None) -> None:
        programs = QSettings(_RUN_KEY, QSettings.Format.NativeFormat)
        if command is None:
            programs.remove("Retinue")
            return
        program = Path(command[0])
        if program.name == "python.exe":  # it would keep a console open
            program = program.with_name("pythonw.exe")
        programs.setValue("Retinue", subprocess.list2cmdline([program, *command[1:]]))
