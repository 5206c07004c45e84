"""An amount as the arguments of a tool."""

from retinue_agents.kit import Args, Choice, Context, Question
from retinue_agents.language.money import Amount, currency_of

_SHARING_THE_YEN_SIGN = ("JPY", "CNY")


def money_args(amount: Amount, context: Context) -> Args:
    """A bare number leaves the currency out. A sign that may mean either of two gives None."""
    if not (amount.currency or amount.sign):
        return {"amount": amount.value}
    return {"amount": amount.value, "currency": currency_of(amount, context.settings.currency)}


def currency_question(args: Args, context: Context) -> Question | None:
    if args.get("currency", "") is not None:
        return None
    choices = tuple(
        Choice(context.say(f"currency.{code}"), {"currency": code})
        for code in _SHARING_THE_YEN_SIGN
    )
    return Question(args, text=context.say("ask.currency"), expects="currency", choices=choices)
