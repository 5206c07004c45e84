"""RegisterHotKey. Its message arrives in the queue of the UI thread."""

import ctypes
import sys
from collections.abc import Callable
from ctypes.wintypes import MSG

from PySide6.QtCore import QAbstractNativeEventFilter, QCoreApplication, QKeyCombination, Qt

from retinue.desktop.hotkey.base import FUNCTION_KEYS, Hotkey

assert sys.platform == "win32"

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
        mask = sum(bit for modifier, bit in _MASKS.items() if modifier & keys.keyboardModifiers())
        code = codes.get(keys.key())
        return bool(
            code and ctypes.windll.user32.RegisterHotKey(None, _ID, mask | _MOD_NOREPEAT, code)
        )
