"""The reports written so far: listing, reading, editing and deleting them."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from retinue_agents.documents.charts import Chart
from retinue_agents.kit import Args, Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.language.text import Language
from retinue_agents.report.figures import Figure
from retinue_agents.report.marks import with_links
from retinue_agents.report.store import (
    BUILT_IN_TEMPLATES,
    MOST_CHARACTERS,
    TEMPLATES,
    SavedReport,
    assets_of,
    find_report,
    load_report,
    names_like,
    newest_first,
    origin_of,
)

Name = Annotated[str, StringConstraints(pattern=r"^[^/\\\x00]+$", max_length=240)]
"""A report's file name, without `.md`."""


class Report(BaseModel):
    name: str
    path: Path
    title: str
    markdown: str
    edited: bool


def fields_of(report: SavedReport) -> Args:
    return {name: getattr(report, name) for name in Report.model_fields}


class History(ToolInput):
    limit: int = Field(100, ge=1)

    def describe(self, context: Context) -> str:
        return context.say("history")


class Reports(ToolResult):
    reports: list[Report]

    def describe(self, context: Context) -> str:
        lines = (f"{report.title} · {report.path}" for report in self.reports)
        return "\n".join(lines) or context.say("history.empty")


@tool(writes=False)
def list_reports(context: Context, history: History) -> Reports:
    """List the reports written so far, newest first."""
    reports = []
    for name in newest_first(context)[: history.limit]:
        with suppress(RefusalError):  # it is too long, or was deleted a moment ago
            reports.append(Report(**fields_of(load_report(name, context))))
    return Reports(reports=reports)


class Named(ToolInput):
    name: Name

    def describe(self, context: Context) -> str:
        return load_report(self.name, context).title


class Opened(Report, ToolResult):
    language: Language
    linked: str
    """The Markdown, with each figure as a link to its place in `figures`."""
    figures: list[Figure]
    charts: dict[str, Chart]
    order: Args | None
    """What generates it again."""
    awaits_summary: bool

    def describe(self, context: Context) -> str:
        return self.markdown


def awaits_summary(report: SavedReport, context: Context) -> bool:
    origin = report.origin
    wanted = origin and origin.evidence.facts and not (origin.summarized or report.edited)
    return bool(wanted) and context.model.available


@tool(writes=False)
def read_report(context: Context, named: Named) -> Opened:
    """Give a report with its charts, and with where the records behind each figure are."""
    report = load_report(named.name, context)
    origin, document = report.origin, report.document
    return Opened(
        **fields_of(report),
        language=document.language,
        linked=with_links(report.markdown, origin.text if origin else ""),
        figures=origin.figures if origin else [],
        charts=dict(document.charts),
        order=origin.order if origin else None,
        awaits_summary=awaits_summary(report, context),
    )


class Edit(Named):
    markdown: str = Field(max_length=MOST_CHARACTERS)
    before: str = Field(description="The text that the edit started from")

    def describe(self, context: Context) -> str:
        return context.say("edit", name=self.name)


class Changed(ToolResult):
    name: str
    path: Path
    receipt: str = Field(exclude=True)

    def describe(self, context: Context) -> str:
        return self.receipt


@tool(writes=True)
def edit_report(context: Context, edit: Edit) -> Changed:
    """Replace a report's text. If someone else has edited it meanwhile, both texts are kept."""
    name, report = edit.name, find_report(edit.name, context)
    if report and report.edited and report.markdown != edit.before:
        name = next(each for each in names_like(name) if not find_report(each, context))
        if origin := context.files.read(origin_of(edit.name)):
            context.files.write(origin_of(name), origin)
    path = context.files.write(f"{name}.md", edit.markdown)
    key = "edited" if name == edit.name else "edited.apart"
    return Changed(name=name, path=path, receipt=context.say(key, path=path))


class Deletion(Named):
    def describe(self, context: Context) -> str:
        return context.say("delete", title=super().describe(context))


@tool(writes=True)
def delete_report(context: Context, named: Deletion) -> Changed:
    """Delete a report and its charts."""
    report, assets = load_report(named.name, context), assets_of(named.name)
    context.files.delete(report.path.name)
    for path in (context.files.folder / assets).glob("*.*") if report.origin else ():
        context.files.delete(f"{assets}/{path.name}")
    receipt = context.say("deleted", title=report.title)
    return Changed(name=report.name, path=report.path, receipt=receipt)


class Templates(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("templates")


@tool(writes=True)
def copy_templates(context: Context, _: Templates) -> Changed:
    """Copy the templates to the reports folder, for changing. Earlier copies stay as they are."""
    for template in BUILT_IN_TEMPLATES.glob("*.jinja"):
        if not context.files.exists(name := f"{TEMPLATES}/{template.name}"):
            context.files.write(name, template.read_text("utf-8"))
    path = context.files.folder / TEMPLATES
    return Changed(name=TEMPLATES, path=path, receipt=context.say("templates.copied", path=path))
