"""Reading sentences about transactions that repeat."""

from retinue_agents.kit import (
    Args,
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
from retinue_agents.ledger.reading.targets import written
from retinue_agents.ledger.reading.values import currency_question, money_args
from retinue_agents.ledger.repeats import (
    Repeating,
    add_repeat,
    change_repeat,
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
    return [currency_question(args, whole, context) or Call(args, confirm=not is_asked_for)]


@reads(list_repeats)
def read_repeats_query(clause: Clause, context: Context) -> list[Reading]:
    return [] if clause.amounts else [Call({})]


@reads(stop_repeat)
def read_stop(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    return _for_one(whole, {}, context) if whole.has("stops") else []


@reads(change_repeat)
def read_new_price(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if len(whole.amounts) != 1 or not whole.has("changes_price"):
        return []
    if not whole.has("repeating") and _is_just_recorded(whole, context):
        return []
    amount = whole.amounts[0]
    money = money_args(amount, context) if amount.currency else {"amount": amount.value}
    return _for_one(whole, money, context)


def _is_just_recorded(whole: Part, context: Context) -> bool:
    name = fold(whole.words("stop_wording"))
    return any(name in fold(entry.note) for entry in written(context, latest_only=True))


def _for_one(whole: Part, args: Args, context: Context) -> list[Reading]:
    """The repeat that the words name. Unless they speak of a repeat outright, it needs a yes."""
    is_plain = whole.has("repeating")
    words = fold(whole.words("{repeating}|{stop_wording}", cutting=whole.times)).split()
    fitting = [
        Choice(repeat.describe(context), {"id": repeat.id} | _with_currency(args, repeat))
        for repeat in map(Repeating.of, repeats_in(context))
        if all(word in fold(repeat.next.describe(context)) for word in words)
        and (words or is_plain)
    ]
    if not fitting and is_plain:
        raise RefusalError(context.say("repeat.not_found"))
    if len(fitting) < 2:
        return [Call(choice.args, confirm=not is_plain) for choice in fitting]
    return [Question({}, text=context.say("ask.which"), expects="choice", choices=tuple(fitting))]


def _with_currency(money: Args, repeat: Repeating) -> Args:
    return money and {"currency": repeat.next.currency} | money
