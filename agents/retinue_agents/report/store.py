"""The reports folder: a Markdown file for each report, and its origin and charts in `assets/`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from retinue_agents.documents.charts import Chart, svg
from retinue_agents.documents.markdown import Document
from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import Args, Context, RefusalError
from retinue_agents.language.text import Language, language_of
from retinue_agents.report.figures import Figure
from retinue_agents.report.marks import unmarked
from retinue_agents.report.reviewer import Evidence

TEMPLATES = "templates"
BUILT_IN_TEMPLATES = Path(__file__).with_name(TEMPLATES)
MOST_CHARACTERS = 1_000_000

_MOST_BYTES = 4 * MOST_CHARACTERS


class Origin(BaseModel):
    """A report as it was generated, by which the user's edits are told."""

    order: Args
    language: Language
    text: str
    """With its figures marked."""
    figures: list[Figure]
    charts: dict[str, Chart]
    evidence: Evidence
    summarized: bool = False


@dataclass(frozen=True)
class SavedReport:
    path: Path
    markdown: str
    origin: Origin | None
    """None for a file that the user put there."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def edited(self) -> bool:
        return self.origin is None or self.markdown != unmarked(self.origin.text)

    @property
    def document(self) -> Document:
        if self.origin is None:
            return Document(self.markdown, language_of(self.markdown, "en"))
        return Document(self.markdown, self.origin.language, self.origin.charts)

    @property
    def title(self) -> str:
        return self.document.title or self.name


def assets_of(name: str) -> str:
    return f"assets/{name}"


def origin_of(name: str) -> str:
    return f"{assets_of(name)}/origin.json"


def newest_first(context: Context) -> list[str]:
    paths = (path for path in context.files.folder.glob("*.md") if path.is_file())
    return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)]


def find_report(name: str, context: Context) -> SavedReport | None:
    path = context.files.folder / f"{name}.md"
    if path.is_file() and path.stat().st_size > _MOST_BYTES:
        raise RefusalError(context.say("too_long", path=path, most=MOST_CHARACTERS))
    markdown = context.files.read(path.name)
    if markdown is None:
        return None
    try:
        origin = Origin.model_validate_json(context.files.read(origin_of(name)) or "")
    except ValidationError:
        origin = None
    return SavedReport(path, markdown.removeprefix("\ufeff"), origin)


def load_report(name: str | None, context: Context) -> SavedReport:
    """The report of that name, or else the latest."""
    chosen = name or next(iter(newest_first(context)), None)
    if chosen and (report := find_report(chosen, context)):
        return report
    raise RefusalError(context.say("unknown", name=name) if name else context.say("history.empty"))


def names_like(name: str) -> Iterator[str]:
    return (f"{name}-{number}" if number > 1 else name for number in count(1))


def place_for(name: str, order: Args, context: Context) -> str:
    """A free name, or that of the same report while nobody has edited it."""

    def gives_way(report: SavedReport | None) -> bool:
        return not report or (not report.edited and getattr(report.origin, "order", None) == order)

    return next(each for each in names_like(name) if gives_way(find_report(each, context)))


def save_report(name: str, origin: Origin, context: Context) -> SavedReport:
    """Outside the journal, since a report is derived."""
    folder, markdown = context.files.folder, unmarked(origin.text)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for address, chart in origin.charts.items():
        replace_file(folder / address, svg(chart))
    replace_file(folder / origin_of(name), origin.model_dump_json())
    replace_file(folder / f"{name}.md", markdown)
    return SavedReport(folder / f"{name}.md", markdown, origin)
