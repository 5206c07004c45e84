"""Reading what was spent or received."""

from dataclasses import replace
from typing import Literal

from retinue_agents.kit import Args, Call, Choice, Clause, Context, Question, Reading, reads
from retinue_agents.language.money import Amount, currency_of, find_currency, format_money
from retinue_agents.language.mood import mood_of
from retinue_agents.language.small_talk import content_words
from retinue_agents.ledger.amounts import MOST_MINOR_UNITS, to_minor
from retinue_agents.ledger.categories import listed_category, taught_category
from retinue_agents.ledger.reading.days import Day, day_in, day_question, shared_day
from retinue_agents.ledger.reading.details import description_of
from retinue_agents.ledger.reading.labels import own_category, stated_category
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.purchases import Price, prices_of, purchases_in
from retinue_agents.ledger.reading.values import currency_question, money_args
from retinue_agents.ledger.refunds import purchase_for
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.transactions import record_transaction
from retinue_agents.ledger.vocabulary import find_words, key_of

Evidence = Literal["sure", "doubtful"]

_MOST_PURCHASES = 40
_MOST_UNKNOWN_TOKENS = 8
_MOST_CHOICES = 5
_MOST_TURNS = 8
_FETCHED = ("food", "groceries")


@reads(record_transaction)
def read_records(clause: Clause, context: Context) -> list[Reading]:
    if clause.previous and clause.previous.amounts and Part.of(clause).has("only_details"):
        return [Call({}, leans=True)]
    whole = _affirmed(Part.of(clause))
    if whole is None or len(clause.amounts) > _MOST_PURCHASES or whole.has("about_other_things"):
        return []
    parts = [whole] if clause.answer else _own_purchases(whole)
    evidence = [_evidence(part, context) for part in parts]
    if None in evidence and "sure" not in evidence:
        return []
    readings: list[Reading] = []
    for part, weight, day in zip(parts, evidence, _days(parts, context), strict=True):
        if weight and not _is_a_plan(part, day):
            reading = _read(part, day, context)
            leans = _leans(part) or whole.has("opens_with_detail")
            readings.append(replace(reading, leans=leans, doubtful="sure" not in evidence))
    return readings


def _affirmed(whole: Part) -> Part | None:
    """In "skipped breakfast, lunch 14" the negation and the purchase stand apart."""
    if whole.clause.mood != "negation" or whole.clause.answer:
        return whole
    for turn in whole.find("affirms")[:_MOST_TURNS]:
        sides = whole.before(turn.start), whole.after(turn.end)
        for denied, told in (sides, sides[::-1]):
            if denied.amounts or denied.has("denies_payment"):
                continue
            is_purchase = told.names_known_thing or told.has("settled")
            if is_purchase and mood_of(told.outline) == "statement":
                return told
    return None


def _own_purchases(whole: Part) -> list[Part]:
    """Whoever spent the money goes on spending until the sentence says "I"."""
    own, is_own = [], True
    for part in purchases_in(whole):
        is_own = not _is_someone_elses(part) and (is_own or part.has("speaker"))
        if is_own:
            own.append(part)
    return own


def _is_someone_elses(part: Part) -> bool:
    spender = TERMS["other_spender"].search(part.outline)
    if not spender or (part.has("to_speaker") and part.has("{received}|{repaid}|{refund}|{share}")):
        return False
    return not (spender["name"] and find_words(spender["name"]))


def _is_asked_for(part: Part) -> bool:
    return part.clause.addressed or part.clause.answer is not None or part.has("asks_to_record")


def _is_a_plan(part: Part, day: Day) -> bool:
    """A day to come is the calendar's, unless the words insist that the money has moved."""
    is_past_tense = part.has("settled") and not part.has("tenseless")
    return day.problem in ("future_day", "repeats") and not (is_past_tense or _is_asked_for(part))


def _leans(part: Part) -> bool:
    if _may_be_a_name(part):  # the hotel's price shows that "flight 412" is one too
        return True
    if not content_words(part.subject) and not (part.amounts and part.has("stands_alone")):
        return True
    if TERMS["time_rate"].search(part.with_money_marked) and not part.names_known_thing:
        return True
    previous = part.clause.previous
    if previous is None:
        return False
    if not part.subject and Part.of(previous).has("forgot_to_enter"):
        return True
    if not previous.amounts:  # "returned the shoes, refund 60"
        return not part.words("{refund}|{received}", "not_in_note", cutting=part.times)
    if previous.previous is None and _ends_with_day(part) and not previous.times:
        return previous.mood == "statement" and not Part.of(previous).has("{command}|{budget}")
    # "food budget 400, transport 100"
    is_bare = not (part.has("{settled}|{speaker}") or part.times)
    return is_bare and previous.mood != "question" and Part.of(previous).has("{budget}|{cap}")


def _ends_with_day(part: Part) -> bool:
    """Such a day may be meant for the purchase before too, so the two are read together."""
    return bool(part.times and part.amounts) and part.times[0] > part.amounts[0].span


def _evidence(part: Part, context: Context) -> Evidence | None:
    """How plainly the words tell of money that has moved. None if they do not."""
    if part.clause.answer:
        return "sure"
    is_settled, is_known = part.has("settled"), _is_known(part, context)
    if not part.amounts:
        return "sure" if _lacks_only_an_amount(part, is_known=is_known) else None
    is_unspent = part.has("not_yet_spent") or (_may_be_a_name(part) and not is_known)
    if part.has("command") or (is_unspent and not is_settled):
        return None
    if is_settled or part.has("asks_to_enter"):
        return "sure"
    if not prices_of(part) and not part.has("{company}|{split_bill}|{undiscounted}|%|percent|折"):
        return None  # a list price, a unit price or a balance
    if part.has("instruction"):
        return None if part.times or not part.has("money_verb") else "doubtful"
    is_explicit = any(a.explicit or a.signed or _has_cents(a) for a in part.amounts)
    if (
        is_known
        or is_explicit
        or part.clause.addressed
        or part.has("{money_word}|{own_transfer}|{earnings}|{category_word}|{priced_thing}")
    ):
        return "sure"
    if part.subject and not content_words(part.subject):
        return None
    if _continues_a_list(part) or _continues_a_payment(part):
        return "sure"
    is_short = 0 < len(key_of(part.subject)) <= _MOST_UNKNOWN_TOKENS or part.has("only_an_amount")
    is_short = is_short or part.has("closes_a_story")
    return "doubtful" if is_short and part.has("bare_shape") and not part.has("numbering") else None


def _lacks_only_an_amount(part: Part, *, is_known: bool) -> bool:
    is_settled = part.has("settled")
    is_purchase = (
        part.has("{bought}|{was_paid}")
        or (is_settled and (is_known or part.has("{own_transfer}|{refund}")))
        or (
            part.has("fetched")
            and listed_category(part.subject, "expense", typed=False) in _FETCHED
        )
    )
    is_request = part.has("asks_to_record") and (
        is_known or is_settled or part.has("money_word") or not part.subject
    )
    is_wanted = is_purchase or is_request or (part.clause.addressed and is_known)
    return is_wanted and not part.has("{command}|{no_money_spent}|{other_record}")


def _continues_a_list(part: Part) -> bool:
    """As "shims 6" does in "lumber 212, shims 6"."""
    previous = part.clause.previous and Part.of(part.clause.previous)
    is_item = bool(part.subject) and part.has("bare_shape") and not part.has("numbering")
    return bool(is_item and previous and previous.has("bare_shape") and previous.names_known_thing)


def _continues_a_payment(part: Part) -> bool:
    """As "45 for water" does in "paid 120 for power and 45 for water"."""
    previous = part.clause.previous
    earlier = (
        Part.of(previous) if previous and not part.span.start else part.cut(0, part.span.start)
    )
    return part.has("another_payment") and bool(earlier.amounts) and earlier.has("paid_out")


def _has_cents(amount: Amount) -> bool:
    """Two decimals that could not be the minutes of an hour."""
    return amount.value.as_tuple().exponent == -2 and (amount.value > 24 or amount.value % 1 >= 0.6)


def _is_known(part: Part, context: Context) -> bool:
    if not part.subject or part.names_known_thing:
        return part.names_known_thing
    return bool(taught_category(part.subject, context) or own_category(part.subject, context))


def _days(parts: list[Part], context: Context) -> list[Day]:
    """A day holds for the purchases after it and, if it ends the sentence, for all of them."""
    if not parts:
        return []
    own = [day_in(part, context) for part in parts]
    last = parts[-1]
    is_for_all = _ends_with_day(last) and not last.find("afterthought")
    is_for_all = is_for_all and not any(part.times for part in parts[:-1])
    current = own[-1] if is_for_all else own[0]
    if not (current.date or current.problem or parts[0].times):
        current = shared_day(last.clause, context)
    days = []
    for day in own:
        current = day if day.date or day.problem else current
        days.append(replace(current, label=day.label))
    return days


def _read(part: Part, day: Day, context: Context) -> Reading:
    args = description_of(part, day, context)
    answer = part.clause.answer
    prices = (answer and prices_of(part.after(answer.start))) or prices_of(part)
    if len(prices) == 1:
        args |= _money(prices[0], part, context)
    if day.problem:
        return day_question(args, day, part, part, context)
    if question := _question(part, prices, args, context):
        # The day may have come from a neighbour, which is not read again.
        opening = f"{day.date} " if day.date and not part.times else ""
        return replace(question, resume=opening + part.text.strip(" ,，"))
    if args["kind"] == "refund" and not stated_category(part, context):
        args |= _purchase(args, context)
    return Call(args, confirm=_may_be_a_name(part))


def _purchase(refund: Args, context: Context) -> Args:
    """A refund belongs in its purchase's category, whatever its own words suggest."""
    currency = refund.get("currency") or context.settings.currency
    minor = min(to_minor(refund["amount"], currency), MOST_MINOR_UNITS)
    found = purchase_for(
        refund["note"], minor, currency, refund.get("date", context.today), context
    )
    return {"refund_of": found.id, "category": found.category} if found else {}


def _may_be_a_name(part: Part) -> bool:
    """As in "flight 370", when nothing else speaks of money."""
    amounts, previous = part.clause.amounts, part.clause.previous
    if len(amounts) != 1 or (previous and previous.amounts) or _is_asked_for(part):
        return False
    is_bare = not (amounts[0].explicit or amounts[0].value % 1 or part.has("settled"))
    return is_bare and part.has("number_as_name")


def _money(price: Price, part: Part, context: Context) -> Args:
    """A currency may be named apart from the amount: "40 for dinner, in euros"."""
    named = find_currency(part.clause.text)
    if named and named[1].overlaps(part.span) and not price.source.currency:
        return {"amount": price.value, "currency": named[0]}
    return money_args(price.source, context) | {"amount": price.value}


def _question(part: Part, prices: list[Price], args: Args, context: Context) -> Question | None:
    if not prices:
        key = "ask.share" if part.amounts and part.has("split_bill") else "ask.amount"
        return Question(args, text=context.say(key), expects="money")
    if len(prices) > 1:
        choices = tuple(_choices(prices[:_MOST_CHOICES], context))
        return Question(
            args, text=context.say("ask.which_amount"), expects="money", choices=choices
        )
    if "kind" not in args:
        kinds = (Choice(context.say(f"moved.{k}"), {"kind": k}) for k in ("transfer", "expense"))
        return Question(args, text=context.say("ask.kind"), expects="choice", choices=tuple(kinds))
    if part.has("only_an_amount") and not part.clause.addressed:
        return Question(args, text=context.say("ask.subject"), expects="text")
    return currency_question(args, part, context)


def _choices(prices: list[Price], context: Context) -> list[Choice]:
    return [
        Choice(
            format_money(price.value, currency, context.language),
            {"amount": price.value, "currency": currency},
        )
        for price in prices
        if (currency := currency_of(price.source, context.settings.currency))
    ]
