"""Reading which report is wanted, and of which days."""

from collections.abc import Sequence
from datetime import time
from typing import get_args

from retinue_agents.kit import (
    Args,
    Call,
    Clause,
    Context,
    Question,
    Reading,
    RefusalError,
    reads,
    rules_of,
)
from retinue_agents.language.text import Language, Span, without
from retinue_agents.language.time import Period, When, read_time
from retinue_agents.language.time.repeats import WEEKDAY_CODES
from retinue_agents.report.orders import Format, Topic
from retinue_agents.report.settings import ReportSettings, Schedule
from retinue_agents.report.store import load_report
from retinue_agents.report.tools import (
    copy_templates,
    delete_report,
    export_report,
    generate_report,
    list_reports,
    list_schedules,
    schedule_report,
)

TERMS = rules_of("retinue_agents.report").terms

# What a kind of report covers when the sentence names no days. Any other covers this week.
_USUAL_PERIODS = {
    "daily": "today",
    "monthly": "this month",
    "quarterly": "this quarter",
    "yearly": "this year",
}
_EVERY = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month"}
_WEEKDAYS = {code: number for number, code in enumerate(WEEKDAY_CODES, 1)}
_LAST_OF_MONTH = 31
_END_OF_DAY = time(18)


@reads(generate_report)
def read_order(clause: Clause, context: Context) -> list[Reading]:
    if TERMS["users_own_work"].search(clause.folded):
        return []
    args = {"topic": _topic(clause)} | _options(clause)
    reading = read_time(clause.text, context.viewpoint, "past")
    if reading.problem and reading.problem_span:
        resume = without(clause.text, [reading.problem_span])
        return [Question(args, text=context.say("which_days"), expects="time", resume=resume)]
    if any(when.rrule and when.start and not when.rough for when in reading.whens):
        return []  # 每周五3点写周报 is the user's own appointment
    periods = _periods(clause, reading.whens)
    if not periods:
        usual = (name for term, name in _USUAL_PERIODS.items() if TERMS[term].search(clause.folded))
        whens = read_time(next(usual, "this week"), context.viewpoint, "past").whens
        periods = [when.days for when in whens if when.days]
    first, last = min(days.first for days in periods), max(days.last for days in periods)
    return [Call({"from": first, "to": last, **args})]


def _periods(clause: Clause, whens: Sequence[When]) -> list[Period]:
    """Those beside the request, where there are any: "we talk tonight, so report on May"."""
    request = TERMS["request"].search(clause.folded)
    dated = [when for when in whens if when.days and not when.rrule]
    beside = [when for when in dated if request and when.spans[0].overlaps(Span(*request.span()))]
    return [when.days for when in beside or dated if when.days]


def _topic(clause: Clause) -> Topic:
    if TERMS["spending"].search(clause.folded):
        return "spending"
    return "work" if TERMS["work"].search(clause.folded) else "review"


def _options(clause: Clause) -> Args:
    options = {"language": get_args(Language), "format": get_args(Format)}
    return {
        option: value
        for option, values in options.items()
        for value in values
        if TERMS[f"{option}_{value}"].search(clause.folded)
    }


@reads(export_report)
def read_export(clause: Clause, context: Context) -> list[Reading]:
    follows_report = any(turn.just_said for turn in context.memory.session.turns())
    if TERMS["bare_format"].search(clause.outline) and not (clause.addressed or follows_report):
        return []
    return [Call({"format": _options(clause).get("format", "pdf")})]


@reads(list_reports)
def read_history(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]


@reads(delete_report)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    """It asks first, since the latest report may not be the one in view."""
    return [Call({"name": load_report(None, context).name}, confirm=True)]


@reads(list_schedules)
def read_schedules(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]


@reads(copy_templates)
def read_templates(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]


@reads(schedule_report)
def read_schedule(clause: Clause, context: Context) -> list[Reading]:
    if TERMS["stop"].search(clause.folded):
        return [Call({"stop": [each.model_dump(mode="json") for each in _named(clause, context)]})]
    repeats = [
        when for when in read_time(clause.text, context.viewpoint, "future").whens if when.rrule
    ]
    if not repeats:
        return []
    schedule = _schedule(_topic(clause), repeats[0]) if len(repeats) == 1 else None
    if schedule is None:
        raise RefusalError(context.say("schedule.unsupported"))
    return [Call({"start": schedule.model_dump(mode="json")})]


def _named(clause: Clause, context: Context) -> list[Schedule]:
    """The schedules that fit whatever the clause says of their kind."""
    named = list(ReportSettings.of(context.settings).scheduled)
    if lengths := [name for name in _EVERY.values() if TERMS[f"each_{name}"].search(clause.folded)]:
        named = [each for each in named if each.every in lengths]
    if TERMS["topic"].search(clause.folded):
        named = [each for each in named if each.topic == _topic(clause)]
    if not named:
        raise RefusalError(context.say("schedule.none"))
    return named


def _schedule(topic: Topic, when: When) -> Schedule | None:
    """None for a repeat that a schedule cannot hold, such as every other week."""
    rule = dict(part.partition("=")[::2] for part in (when.rrule or "").split(";"))
    every = _EVERY.get(rule.pop("FREQ"))
    stated: Args = {"topic": topic, "every": every}
    if every == "week" and rule.get("BYDAY") in _WEEKDAYS:
        stated["day"] = _WEEKDAYS[rule.pop("BYDAY")]
    elif every == "month":
        day = rule.pop("BYMONTHDAY", "1")
        stated["day"] = day if day.isdigit() else _LAST_OF_MONTH if day == "-1" else None
    elif every == "day":
        stated["at"] = _END_OF_DAY
    if when.start:
        stated["at"] = when.start.time()
    return None if rule or None in stated.values() else Schedule.model_validate(stated)
