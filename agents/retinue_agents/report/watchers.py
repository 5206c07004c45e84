"""Telling of scheduled reports, and offering one."""

from collections.abc import Iterator

from retinue_agents.kit import Args, Context, Finding
from retinue_agents.report.orders import days_of
from retinue_agents.report.scheduling import covered, deliveries, in_words, last_and_next
from retinue_agents.report.settings import ReportSettings, Schedule

_OFFERED = Schedule()
_ENOUGH_FOR_A_REVIEW = 5


def findings(context: Context) -> Iterator[Finding]:
    scheduled = ReportSettings.of(context.settings).scheduled
    for schedule in scheduled:
        last = deliveries(context).get(schedule.key)
        if last and last.notice:
            why = context.say("ready.why", what=in_words(schedule, context))
            yield Finding("report", f"{schedule.key} {last.day}", last.notice, why, expected=True)
    if not scheduled and _is_time_to_offer(context):
        yield Finding("report_offer", "offer", context.say("offer"), context.say("offer.why"))


def _is_time_to_offer(context: Context) -> bool:
    """On Friday afternoon, to someone who has never had a schedule and has a week to review."""
    today = context.today
    if last_and_next(_OFFERED, context.now)[0].date() != today or deliveries(context):
        return False
    week = days_of(covered(_OFFERED, today, context.settings.week_start))
    asked: dict[str, Args] = {
        "ledger.query_transactions": week | {"limit": 0},
        "calendar.list_events": week,
    }
    counts = (context.colleagues.request(tool, args)["count"] for tool, args in asked.items())
    return bool(sum(counts) >= _ENOUGH_FOR_A_REVIEW)
