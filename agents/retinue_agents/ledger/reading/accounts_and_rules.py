"""Reading sentences about balances, exchange rates and what was learned."""

from decimal import Decimal

from retinue_agents.kit import Args, Call, Clause, Context, Reading, reads
from retinue_agents.language.money import Amount, currency_of, find_currency
from retinue_agents.language.text import Span, fold
from retinue_agents.ledger.accounts import list_accounts, set_balance
from retinue_agents.ledger.categories import lesson_for
from retinue_agents.ledger.learning import forget_learned, list_learned
from retinue_agents.ledger.rates import set_rate
from retinue_agents.ledger.reading.details import accounts_named
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.values import currency_question, money_args
from retinue_agents.ledger.terms import TERMS

_LONGEST_ACCOUNT = 30


@reads(set_balance)
def read_balance(clause: Clause, context: Context) -> list[Reading]:
    """Unless the user asked for it, it is an offer: the words may only be a remark."""
    whole = Part.of(clause)
    known = accounts_named(whole, context)
    is_asked_for = whole.has("sets_balance") or clause.addressed
    name = known[0][0] if known else whole.words("zero", "balance_wording", cutting=whole.times)
    amounts = whole.amounts or [Amount(Decimal(0), span) for span in whole.find("zero")]
    if len(amounts) != 1 or not 0 < len(name) <= _LONGEST_ACCOUNT:
        return []
    if not (is_asked_for or known or TERMS["account"].search(fold(name))):
        return []
    args: Args = {"account": name} | money_args(amounts[0], context)
    if amounts[0].signed == "-" or whole.has("debt"):
        args["amount"] = -args["amount"]
    return [currency_question(args, whole, context) or Call(args, confirm=not is_asked_for)]


@reads(list_accounts)
def read_balance_query(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if known := accounts_named(whole, context):
        return [Call({"account": name}) for name, _ in known]
    is_asked = whole.has("{balance_word}|{asks_holdings}|{account}.{0,2}还[有剩]多少")
    return [Call({})] if is_asked and not whole.has("other_balance") else []


@reads(set_rate)
def read_rate(clause: Clause, context: Context) -> list[Reading]:
    """As in "set the euro rate to 1.08" and 汇率设为100日元=4.8元."""
    home, amounts = context.settings.currency, clause.amounts
    is_asked_for = Part.of(clause).has("sets_rate") or clause.addressed
    if len(amounts) == 2 and all(amount.value for amount in amounts):
        worth = {currency_of(amount, home): amount.value for amount in amounts}
        foreign = next((code for code in worth if code != home), None)
        if not foreign or home not in worth:
            return []
        rate = round(worth[home] / worth[foreign], 10).normalize()
    elif (number := TERMS["rate_figure"].search(clause.folded)) and (
        named := find_currency(clause.text[: number.start()])
    ):
        foreign, rate = named[0], Decimal(number[0])
    else:
        return []
    return [Call({"currency": foreign, "rate": f"{rate:f}"}, confirm=not is_asked_for)]


@reads(list_learned)
def read_learned_query(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})] if Part.of(clause).has("learned_categories") else []


@reads(forget_learned)
def read_forgetting(clause: Clause, context: Context) -> list[Reading]:
    match = TERMS["forgets_category"].search(clause.folded)
    words = match and Span(*match.span(match.lastindex or 0)).of(clause.text)
    return [Call({"words": words})] if words and lesson_for(words, context) else []
