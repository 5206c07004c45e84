"""Gathering a report's parts from the other agents, and saving it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from retinue_agents.kit import Context
from retinue_agents.report.agenda import Agenda, Calendar, Group
from retinue_agents.report.evidence import evidence_of
from retinue_agents.report.money import Money, money_in
from retinue_agents.report.notes import notes_in
from retinue_agents.report.orders import Order
from retinue_agents.report.periods import Dates
from retinue_agents.report.store import Origin, SavedReport, assets_of, place_for, save_report

T = TypeVar("T")

_MOST_NAMED = 5

logger = logging.getLogger(__name__)


@dataclass
class Parts:
    money: Money | None = None
    agenda: Agenda | None = None
    notes: Group | None = None
    missing: list[str] = field(default_factory=list)
    """The agents that failed to answer."""
    left_out: list[str] = field(default_factory=list)
    """The titles that a work report took for personal."""

    @property
    def is_empty(self) -> bool:
        return not (self.money or self.agenda or self.notes is not None or self.missing)


def gather(order: Order, context: Context) -> Parts:
    parts, period, work_only = Parts(), order.period, order.topic == "work"

    def attempt(agent: str, fetch: Callable[[], T]) -> T | None:
        try:
            return fetch()
        except Exception:
            logger.exception("The %s agent gave a report nothing", agent)
            parts.missing.append(agent)
            return None

    if not work_only:
        parts.money = attempt("ledger", lambda: money_in(period, context))
    if order.topic != "spending":
        calendar = Calendar(period, context, work_only)
        parts.agenda = attempt("calendar", calendar.agenda)
        parts.left_out = list(dict.fromkeys(calendar.left_out.values()))
        parts.notes = attempt("notes", lambda: notes_in(period, context, work_only=work_only))
    return parts


def compose(order: Order, context: Context) -> tuple[SavedReport, list[str]]:
    """The report, and remarks on it for the user alone."""
    from retinue_agents.report.rendering import TemplateFaultError, render  # Jinja is heavy

    writing = replace(context, language=order.language or context.language)
    parts, period = gather(order, writing), order.period
    args = order.as_json() | {"language": writing.language, "format": None}
    name = place_for(f"{order.topic}-{order.first}-{order.last}", args, context)
    under_way = period.first <= context.today < period.last
    values = vars(parts) | {
        "title": f"{order.kind(writing)} · {Dates.of(writing).period(period)}",
        "as_of": Dates.of(writing, period.last.year).day(context.today) if under_way else "",
        "empty": parts.is_empty,
    }
    del values["left_out"]
    remarks = [context.say(f"missing.{agent}") for agent in parts.missing]
    if parts.left_out:
        titles = context.say("comma").join(parts.left_out[:_MOST_NAMED])
        remarks.append(
            context.say("left_out", titles=titles + "…" * bool(parts.left_out[_MOST_NAMED:]))
        )
    template = f"{order.topic}.md.jinja"
    try:
        page = render(template, values, assets_of(name), writing, own=True)
    except TemplateFaultError as fault:
        remarks.append(context.say("templates.broken", cause=fault))
        page = render(template, values, assets_of(name), writing, own=False)
    origin = Origin(
        order=args,
        language=writing.language,
        text=page.text,
        figures=page.figures,
        charts=page.charts,
        evidence=evidence_of(period, parts.money, parts.agenda, parts.notes, writing),
    )
    return save_report(name, origin, context), remarks
