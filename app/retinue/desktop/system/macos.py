"""macOS: Carbon's RegisterEventHotKey, which needs no permission, and a launch agent."""

import ctypes
import plistlib
from collections.abc import Callable
from ctypes import byref, c_int32, c_uint32, c_ulong, c_void_p
from pathlib import Path

from PySide6.QtCore import QKeyCombination, Qt

from retinue.desktop.system.base import SystemWithLoginFile
from retinue.desktop.system.hotkey import FUNCTION_KEYS, Hotkey, mask_of

_LABEL = "app.retinue.Retinue"
_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_KEYBOARD_EVENTS, _HOTKEY_PRESSED = int.from_bytes(b"keyb"), 5
_MASKS = {
    Qt.KeyboardModifier.ControlModifier: 0x100,  # Command
    Qt.KeyboardModifier.ShiftModifier: 0x200,
    Qt.KeyboardModifier.AltModifier: 0x800,
    Qt.KeyboardModifier.MetaModifier: 0x1000,  # Control
}
# A virtual key's code is its place on an ANSI keyboard, in this order.
_PLACES = "ASDFHGZXCV\0BQWERYT123465=97-80]OU[IP\0LJ'K;\\,/NM.\0 `"
_CODES = {ord(key): code for code, key in enumerate(_PLACES)} | dict(
    zip(FUNCTION_KEYS, (122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111), strict=False)
)
_Handler = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p)


class _Pair(ctypes.Structure):
    """Both an EventTypeSpec and an EventHotKeyID."""

    _fields_ = (("first", c_uint32), ("second", c_uint32))


class MacHotkey(Hotkey):
    def __init__(self, pressed: Callable[[], None]) -> None:
        super().__init__(pressed)
        self._carbon = ctypes.CDLL(_CARBON)
        self._carbon.GetApplicationEventTarget.restype = c_void_p
        self._target = c_void_p(self._carbon.GetApplicationEventTarget())
        self._held = c_void_p()
        self._handler = _Handler(self._handle)
        events = _Pair(_KEYBOARD_EVENTS, _HOTKEY_PRESSED)
        self._carbon.InstallEventHandler(
            self._target, self._handler, c_ulong(1), byref(events), None, None
        )

    def release(self) -> None:
        if self._held:
            self._carbon.UnregisterEventHotKey(self._held)
            self._held = c_void_p()

    def _grab(self, keys: QKeyCombination) -> bool:
        code, name = _CODES.get(keys.key()), _Pair(int.from_bytes(b"Rtnu"), 1)
        return code is not None and not self._carbon.RegisterEventHotKey(
            code, mask_of(keys, _MASKS), name, self._target, 0, byref(self._held)
        )

    def _handle(self, *_: object) -> int:
        self._pressed()
        return 0


class MacOS(SystemWithLoginFile):
    def hotkey(self, pressed: Callable[[], None]) -> Hotkey:
        return MacHotkey(pressed)

    @property
    def login_file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"

    def login_entry(self, command: list[str]) -> str:
        agent = {"Label": _LABEL, "ProgramArguments": command, "RunAtLoad": True}
        return plistlib.dumps(agent).decode()
