"""The hub's own tools."""

from retinue.own.keeping import back_up, list_expired
from retinue.own.memory import forget, import_memory, list_memory, remember
from retinue.own.preferences import set_preference
from retinue.own.undoing import redo, undo

__all__ = [
    "back_up",
    "forget",
    "import_memory",
    "list_expired",
    "list_memory",
    "redo",
    "remember",
    "set_preference",
    "undo",
]
