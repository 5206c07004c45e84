"""The reports window: history, preview, editing and export."""

from retinue.desktop.windows.report.view import ReportView

__all__ = ["ReportView"]
