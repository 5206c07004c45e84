"""What every system's hotkey has in common."""

import re
import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeySequence

FUNCTION_KEYS = range(Qt.Key.Key_F1, Qt.Key.Key_F24 + 1)

_META = re.compile(r"\b(super|win|windows|cmd)\b", re.IGNORECASE)
_COMMANDING = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def keys_named(name: str) -> QKeySequence:
    return QKeySequence(_as_qt_has_it(_META.sub("Meta", name).replace(" ", "")))


def name_of(keys: QKeySequence) -> str:
    return _as_qt_has_it(keys.toString()).replace("Meta", "Super")


def _as_qt_has_it(name: str) -> str:
    """On macOS, Qt calls the Command key Ctrl and the Control key Meta. This swaps both ways."""
    swapped = {"ctrl": "Meta", "meta": "Ctrl"} if sys.platform == "darwin" else {}
    return "+".join(swapped.get(key.lower(), key) for key in name.split("+"))


def parse_keys(text: str) -> QKeyCombination | None:
    """None unless it is one combination, which would not take a typing key from other programs."""
    sequence = keys_named(text)
    if sequence.count() != 1:
        return None
    keys: QKeyCombination = sequence[0]  # type: ignore[index]
    is_safe = keys.keyboardModifiers() & _COMMANDING or keys.key() in FUNCTION_KEYS
    return keys if is_safe and keys.key() != Qt.Key.Key_unknown else None


def mask_of(keys: QKeyCombination, bits: Mapping[Qt.KeyboardModifier, int]) -> int:
    return sum(bit for modifier, bit in bits.items() if modifier & keys.keyboardModifiers())


class Hotkey:
    """By itself, it serves the systems that allow no hotkey, such as Wayland."""

    def __init__(self, pressed: Callable[[], None]) -> None:
        self._pressed = pressed

    def register(self, text: str) -> bool:
        """False if the keys cannot be read, are another program's, or the system allows none."""
        keys = parse_keys(text)
        return keys is not None and self._grab(keys)

    def release(self) -> None:
        """Give back the keys, if any are held."""

    def _grab(self, keys: QKeyCombination) -> bool:
        return False
