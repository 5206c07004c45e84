"""XGrabKey, on a connection of our own."""

from PySide6.QtCore import QKeyCombination, QSocketNotifier, Qt
from PySide6.QtGui import QKeySequence
from Xlib import XK, X, error
from Xlib.display import Display

from retinue.desktop.system.hotkey import Hotkey, mask_of

_MASKS = {
    Qt.KeyboardModifier.ShiftModifier: X.ShiftMask,
    Qt.KeyboardModifier.ControlModifier: X.ControlMask,
    Qt.KeyboardModifier.AltModifier: X.Mod1Mask,
    Qt.KeyboardModifier.MetaModifier: X.Mod4Mask,
}
# To X, Caps Lock and Num Lock are modifiers too, so each of their states needs its own grab.
_LOCK_STATES = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)
_LAST_LATIN_1 = 0xFF


class X11Hotkey(Hotkey):
    _held: tuple[Display, QSocketNotifier] | None = None

    def release(self) -> None:
        if self._held:
            (display, watcher), self._held = self._held, None
            watcher.setEnabled(False)
            display.screen().root.ungrab_key(X.AnyKey, X.AnyModifier)
            display.sync()
            display.close()

    def _grab(self, keys: QKeyCombination) -> bool:
        try:
            display = Display()
        except (error.DisplayError, error.XauthError):
            return False
        watcher = QSocketNotifier(display.fileno(), QSocketNotifier.Type.Read)
        watcher.activated.connect(lambda: self._read_events(display))
        self._held = display, watcher
        if not _grab_on(display, keys):
            self.release()
        return self._held is not None

    def _read_events(self, display: Display) -> None:
        while display.pending_events():
            if display.next_event().type == X.KeyPress:
                # Until the key is let go the keyboard would be ours, and typing would be lost.
                display.ungrab_keyboard(X.CurrentTime)
                display.flush()
                self._pressed()


def _grab_on(display: Display, keys: QKeyCombination) -> bool:
    code = display.keysym_to_keycode(_keysym(keys.key()))
    if not code:  # zero would grab every key
        return False
    mask = mask_of(keys, _MASKS)
    refusal = error.CatchError()
    for locks in _LOCK_STATES:
        display.screen().root.grab_key(
            code, mask | locks, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal
        )
    display.sync()
    return refusal.get_error() is None


def _keysym(key: Qt.Key) -> int:
    if key <= _LAST_LATIN_1:
        return ord(chr(key).lower())
    return XK.string_to_keysym(QKeySequence(key).toString())
