"""A report in the format in which it is sent."""

from pathlib import Path

from pydantic import Field

from retinue_agents.documents.chat import as_text
from retinue_agents.documents.markdown import Document, as_markdown
from retinue_agents.documents.pdf import NoChineseFontError, as_pdf
from retinue_agents.documents.saving import replace_file
from retinue_agents.documents.web import as_html
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.report.history import Name
from retinue_agents.report.orders import Format
from retinue_agents.report.store import SavedReport, load_report, names_like

_EXPORTS = "exports"
_MOST_PDF_CHARACTERS = 100_000
_AS_TEXT = {"html": as_html, "md": as_markdown, "txt": as_text}


class Export(ToolInput):
    name: Name | None = Field(None, description="By default, the latest report")
    format: Format = "pdf"
    path: Path | None = Field(None, description="By default, a new file in reports/exports")
    overwrite: bool = False

    def describe(self, context: Context) -> str:
        title = load_report(self.name, context).title
        return context.say("export", title=title, format=self.format.upper())


class Exported(ToolResult):
    path: Path

    def describe(self, context: Context) -> str:
        return context.say("exported", path=self.path)


@tool(writes=False)
def export_report(context: Context, order: Export) -> Exported:
    """Save a report, with the user's edits, as PDF, HTML, Markdown or plain text."""
    report = load_report(order.name, context)
    if path := order.path:
        if not path.is_absolute() or not path.parent.is_dir() or path.is_dir():
            raise RefusalError(context.say("export.no_place", path=path))
        is_report = path.parent.resolve() == context.files.folder.resolve() and path.suffix == ".md"
        if path.exists() and (is_report or not order.overwrite):
            raise RefusalError(context.say("export.exists", path=path))
    return Exported(path=export(report, order.format, context, path))


def export(report: SavedReport, form: Format, context: Context, path: Path | None = None) -> Path:
    content = _converted(report.document, form, context)
    places = (context.files.folder / _EXPORTS / f"{n}.{form}" for n in names_like(report.name))
    path = path or next(place for place in places if not place.exists())
    try:
        replace_file(path, content)
    except OSError as error:
        raise RefusalError(context.say("export.failed", path=path, cause=error.strerror)) from error
    return path


def _converted(document: Document, form: Format, context: Context) -> bytes | str:
    if form == "pdf" and len(document.markdown) > _MOST_PDF_CHARACTERS:
        raise RefusalError(context.say("export.too_long", most=_MOST_PDF_CHARACTERS))
    try:
        return as_pdf(document) if form == "pdf" else _AS_TEXT[form](document)
    except NoChineseFontError as error:
        raise RefusalError(context.say("no_font")) from error
