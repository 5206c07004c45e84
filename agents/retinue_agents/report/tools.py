"""Writing reports, and listing those written."""

from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from retinue_agents.kit import Context, PeriodInput, ToolInput, ToolResult, tool
from retinue_agents.language.time import Period, format_period
from retinue_agents.report.facts import entries_in, money_in
from retinue_agents.report.rendering import render

Topic = Literal["review", "spending", "work"]


class Order(PeriodInput):
    topic: Topic = Field("review", description="A work report leaves out all money")

    @property
    def period(self) -> Period:
        return Period(self.first, self.last)

    def describe(self, context: Context) -> str:
        period = format_period(self.period, context.today, context.language)
        return context.say(f"title.{self.topic}", period=period)


class Report(BaseModel):
    path: Path
    title: str
    markdown: str


class Written(Report, ToolResult):
    def describe(self, context: Context) -> str:
        return context.say("written", title=self.title, path=self.path)


@tool(writes=False)
def generate_report(context: Context, order: Order) -> Written:
    """Write a report of a period's spending and calendar to a Markdown file."""
    # A file outlives "this week", so its title gives the dates in full.
    dates = context.say("dates", first=order.first, last=order.last)
    title = context.say(f"title.{order.topic}", period=dates)
    markdown = render(
        context,
        title=title,
        money=None if order.topic == "work" else money_in(order.period, context),
        schedule={
            kind: entries_in(order.period, kind, context)
            for kind in (() if order.topic == "spending" else ("event", "todo"))
        },
    )
    path = _save_as_new(context.files.folder, f"{order.topic} {order.first} {order.last}", markdown)
    return Written(path=path, title=title, markdown=markdown)


def _save_as_new(folder: Path, name: str, markdown: str) -> Path:
    """Never over an earlier report, which the user may have edited."""
    folder.mkdir(mode=0o700, exist_ok=True)
    candidates = (folder / (f"{name} ({n}).md" if n > 1 else f"{name}.md") for n in count(1))
    path = next(path for path in candidates if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(markdown)
    return path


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
    paths = sorted(context.files.folder.glob("*.md"), key=lambda path: -path.stat().st_mtime_ns)
    texts = {path: context.files.read(path.name) or "" for path in paths[: history.limit]}
    return Reports(
        reports=[
            Report(
                path=path, title=text.partition("\n")[0].lstrip("# ") or path.stem, markdown=text
            )
            for path, text in texts.items()
        ]
    )
