"""Reading which report is wanted, and of which days."""

from collections.abc import Sequence

from retinue_agents.kit import Call, Clause, Context, Question, Reading, reads, rules_of
from retinue_agents.language.text import Span, without
from retinue_agents.language.time import Period, When, read_time
from retinue_agents.report.tools import Topic, generate_report

TERMS = rules_of("retinue_agents.report").terms

# What a kind of report covers when the sentence names no days. Any other covers this week.
_USUAL_PERIODS = {
    "daily": "today",
    "monthly": "this month",
    "quarterly": "this quarter",
    "yearly": "this year",
}


@reads(generate_report)
def read_order(clause: Clause, context: Context) -> list[Reading]:
    args = {"topic": _topic(clause)}
    reading = read_time(clause.text, context.viewpoint, "past")
    if reading.problem and reading.problem_span:
        resume = without(clause.text, [reading.problem_span])
        return [Question(args, text=context.say("which_days"), expects="time", resume=resume)]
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
