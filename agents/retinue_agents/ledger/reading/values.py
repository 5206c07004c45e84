"""An amount as the arguments of a tool."""

from retinue_agents.kit import Args, Choice, Context, Question
from retinue_agents.language.money import Amount, currencies_sharing, currency_of
from retinue_agents.ledger.amounts import currency_label, from_minor
from retinue_agents.ledger.reading.part import Part

_BOUNDS = {
    "above": ("at_least", 1),
    "at_least": ("at_least", 0),
    "below": ("at_most", -1),
    "at_most": ("at_most", 0),
}


def money_args(amount: Amount, context: Context) -> Args:
    """A bare number leaves the currency out. A sign that may mean either of two gives None."""
    if not (amount.currency or amount.sign):
        return {"amount": amount.value}
    return {"amount": amount.value, "currency": currency_of(amount, context.settings.currency)}


def currency_question(args: Args, said: Part, context: Context) -> Question | None:
    if args.get("currency", "") is not None:
        return None
    home = context.settings.currency
    signs = (a.sign for a in said.amounts if a.sign and not currency_of(a, home))
    codes = dict.fromkeys(code for sign in signs for code in currencies_sharing(sign))
    choices = tuple(Choice(currency_label(code, context), {"currency": code}) for code in codes)
    return Question(args, text=context.say("ask.currency"), expects="currency", choices=choices)


def bounds_in(whole: Part, context: Context) -> Args:
    """An amount "over 100" is at least the smallest one above it."""
    bounds: Args = {}
    for amount in whole.amounts:
        currency = currency_of(amount, context.settings.currency) or context.settings.currency
        for term, (name, steps) in _BOUNDS.items():
            if any(span.overlaps(amount.span) for span in whole.find(term)):
                bounds |= {name: amount.value + from_minor(steps, currency), "currency": currency}
    return bounds
