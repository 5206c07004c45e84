"""Reading sentences about transactions that repeat."""

from retinue_agents.kit import (
    Call,
    Choice,
    Clause,
    Context,
    Question,
    Reading,
    RefusalError,
    reads,
)
from retinue_agents.language.text import fold
from retinue_agents.language.time import read_time
from retinue_agents.ledger.reading.days import Day
from retinue_agents.ledger.reading.details import description_of
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.values import currency_question, money_args
from retinue_agents.ledger.repeats import (
    Repeating,
    add_repeat,
    list_repeats,
    repeats_in,
    stop_repeat,
)


@reads(add_repeat)
def read_repeat(clause: Clause, context: Context) -> list[Reading]:
    """Unless the user asked for it outright, it is an offer: the words may only state a price."""
    whole = Part.of(clause)
    is_asked_for = whole.has("asks_to_repeat") or clause.addressed
    whens = read_time(clause.text, context.viewpoint, "future").whens
    when = next((when for when in whens if when.rrule), None)
    if when is None or when.rrule is None or len(whole.amounts) != 1:
        return []
    is_bill = whole.has("bill") or (whole.names_known_thing and "WEEKLY" not in when.rrule)
    if not is_asked_for and (when.start or not is_bill or whole.has("not_a_standing_order")):
        return []
    cuts = whole.find("asks_to_repeat")
    args = description_of(whole, Day(when.days.first if when.days else None), context, cutting=cuts)
    args |= money_args(whole.amounts[0], context) | {"rrule": when.rrule}
    return [currency_question(args, context) or Call(args, confirm=not is_asked_for)]


@reads(list_repeats)
def read_repeats_query(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})] if Part.of(clause).has("repeating") else []


@reads(stop_repeat)
def read_stop(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    is_plain = whole.has("repeating")
    words = fold(whole.words("{repeating}|{stop_wording}", cutting=whole.times)).split()
    fitting = [
        repeat
        for repeat in map(Repeating.of, repeats_in(context))
        if all(word in fold(repeat.next.describe(context)) for word in words)
        and (words or is_plain)
    ]
    if not fitting and is_plain:
        raise RefusalError(context.say("repeat.not_found"))
    if len(fitting) < 2:
        return [Call({"id": repeat.id}, confirm=not is_plain) for repeat in fitting]
    choices = tuple(Choice(repeat.describe(context), {"id": repeat.id}) for repeat in fitting)
    return [Question({}, text=context.say("ask.which"), expects="choice", choices=choices)]
