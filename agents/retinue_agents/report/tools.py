"""The report agent's tools."""

from pathlib import Path

from retinue_agents.kit import Context, RefusalError, ToolResult, tool
from retinue_agents.report.composing import compose
from retinue_agents.report.exporting import export, export_report
from retinue_agents.report.history import (
    Report,
    copy_templates,
    delete_report,
    edit_report,
    fields_of,
    list_reports,
    read_report,
)
from retinue_agents.report.orders import Order
from retinue_agents.report.scheduling import deliver_report, list_schedules, schedule_report
from retinue_agents.report.summary import write_summary

__all__ = [
    "copy_templates",
    "delete_report",
    "deliver_report",
    "edit_report",
    "export_report",
    "generate_report",
    "list_reports",
    "list_schedules",
    "read_report",
    "schedule_report",
    "write_summary",
]


class Written(Report, ToolResult):
    exported: Path | None = None
    remarks: list[str]
    """For the user, and not part of the report."""

    def describe(self, context: Context) -> str:
        receipt = context.say("written", title=self.title, path=self.exported or self.path)
        return "\n".join([receipt, *self.remarks])


@tool(writes=False)
def generate_report(context: Context, order: Order) -> Written:
    """Write a review, a spending report or a work report of a period."""
    report, remarks = compose(order, context)
    written = Written(**fields_of(report), remarks=remarks)
    try:
        written.exported = export(report, order.format, context) if order.format else None
    except RefusalError as refusal:
        written.remarks.append(str(refusal))
    return written
