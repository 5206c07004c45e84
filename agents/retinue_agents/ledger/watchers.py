"""What the user may want to hear from the ledger."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from retinue_agents.kit import Context, Finding
from retinue_agents.ledger.budgets import budgets_in, month_of
from retinue_agents.ledger.repeats import Repeating, occurrences, repeats_in

_NOTICE = timedelta(days=3)
_SHORTEST_BILLING_PERIOD = timedelta(days=14)


def findings(context: Context) -> Iterator[Finding]:
    for use in budgets_in(month_of(context.today), context):
        if use.level:
            fact = f"{use.id} {use.amount} {use.month} {use.level}"
            why = context.say("why.budget", percent=use.level)
            yield Finding("budget", fact, use.warning(context), why)
    for repeat in repeats_in(context, context.today + _NOTICE):
        entry = Repeating.of(repeat).next
        first, *later = islice(occurrences(repeat.rrule, repeat.start, repeat.due), 2)
        is_frequent = any(day - first < _SHORTEST_BILLING_PERIOD for day in later)
        if entry.kind in ("expense", "transfer") and first > context.today and not is_frequent:
            text = context.say("bill_due", entry=entry.describe(context))
            why = context.say("why.bill", days=_NOTICE.days)
            yield Finding("bill", f"{repeat.id} {first}", text, why)
