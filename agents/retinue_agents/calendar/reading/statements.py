"""Whether a clause that gives no order is meant for the calendar."""

from datetime import timedelta
from typing import Literal

from retinue_agents.calendar.reading.times import has_passed, start_of
from retinue_agents.calendar.reading.words import Words, says
from retinue_agents.kit import Clause, Context
from retinue_agents.language.time import When

_SHORT_NAME = 20
_RECENT = timedelta(days=60)

Verdict = Literal["ours", "doubtful", "not ours"]


def is_order(words: Words) -> bool:
    if words.says("call_me") and words.time.whens:
        return True
    nouns = "ringing_noun", "todo_marker", "into_calendar"
    adds_noun = words.says("add_verb") and words.says("noun")
    return adds_noun or words.says("remind", "wake", "scheduling", *nouns)


def is_duty(words: Words) -> bool:
    return words.says("duty", "chore") or has_deadline(words)


def has_deadline(words: Words) -> bool:
    return any(says(span.of(words.text), "deadline") for span in words.time.spans)


def judge(clause: Clause, words: Words, when: When | None, context: Context) -> Verdict:
    if clause.answer or (clause.addressed and clause.mood == "statement"):
        return "ours"
    if is_order(words):
        return "not ours" if words.says("negated_request") else "ours"
    if clause.mood != "statement" or words.says("past_tense", "inquiry"):
        return "not ours"
    if words.says("revision") and not says(words.text, "errand"):
        return "not ours"
    if clause.amounts and _is_payment_made(clause, words, when, context):
        return "not ours"
    if words.says("chatter"):
        is_later = when and when.days and when.days.first > context.today
        is_fixed = when and when.start and not when.rough and (is_later or words.says("occasion"))
        return "doubtful" if is_fixed else "not ours"
    if when is None:
        return "ours" if words.time.problem and words.says("occasion", "outing") else "doubtful"
    return _by_time(words, when, context)


def _by_time(words: Words, when: When, context: Context) -> Verdict:
    start = start_of(when)
    has_hour = when.start is not None and not when.rough
    is_planned = words.says("occasion", "outing") or is_duty(words)
    if start is None or when.days is None:
        return "not ours"
    if has_passed(start, context):
        is_slip = has_hour and words.says("occasion")
        return "ours" if is_slip else "not ours"
    if has_hour or when.rrule:
        # Few remarks give both a later day and an exact hour.
        is_fixed = has_hour and when.names_day and when.days.first > context.today
        return "ours" if is_planned or is_fixed else "doubtful"
    if when.days.first > context.today:
        is_range = when.days.first != when.days.last and says(words.text, "range_word")
        is_booked = words.says("occasion") or says(words.text, "all_day")
        is_booked |= (
            is_range and len(words.marked) <= _SHORT_NAME and not says(words.text, "weekend")
        )
        return "ours" if is_booked or is_duty(words) else "doubtful"
    # "Today" and "tonight" turn up in every kind of remark.
    return "doubtful" if is_planned and (when.start or not words.says("chore")) else "not ours"


def _is_payment_made(clause: Clause, words: Words, when: When | None, context: Context) -> bool:
    """The ledger looks back, so a weekday beside a price is the last one."""
    if when is None or when.days is None:
        return True
    looking_back = Words.read(clause.text, context, "past").time.whens
    if any(back.days and back.days.first > context.today for back in looking_back):
        return bool(when.rrule) and not when.start and not is_duty(words)
    if words.says("must") or has_deadline(words):
        return False
    days_back = [context.today - back.days.first for back in looking_back if back.days]
    if words.says("duty") and all(when.days.first - context.today < back for back in days_back):
        return False
    is_far_from_last = all(back > _RECENT for back in days_back)
    if (
        when.start
        and days_back
        and is_far_from_last
        and not any(a.explicit for a in clause.amounts)
    ):
        return False  # "defence June 3 at 1:30 in Baker 305"
    prices = [a for a in clause.amounts if not any(map(a.span.overlaps, words.time.spans))]
    is_later_day = when.names_day and when.days.first > context.today
    if prices:
        return not (is_later_day and when.start and not when.rough and words.says("occasion"))
    # The number may be the hour, as in "dentist friday 3".
    return not (is_later_day and words.says("occasion"))
