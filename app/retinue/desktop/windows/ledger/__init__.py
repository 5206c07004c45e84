"""The ledger's window."""

from retinue.desktop.windows.ledger.view import LedgerView

__all__ = ["LedgerView"]
