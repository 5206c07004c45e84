"""Reading a new budget."""

from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, reads
from retinue_agents.ledger.budgets import remove_budget, set_budget
from retinue_agents.ledger.categories import listed_category
from retinue_agents.ledger.reading.labels import category_named
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.values import currency_question, money_args
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.vocabulary import Rank, find_words, key_of

_MOST_NAME_TOKENS = 3


@reads(set_budget)
def read_budgets(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if not whole.has("{budget}|{cap}"):
        return _corrected(whole, context)
    if whole.has("not_a_monthly_budget") or _is_an_occasions(whole):
        return []
    if not whole.has("{sets_budget}|{cap}") and (not whole.amounts or whole.has("budget_question")):
        return []
    parts = _parts(whole, context)
    # "Keep the volume under 20" limits no spending.
    if not whole.has("{budget}|{expense_name}"):
        parts = [part for part in parts if _is_known(_category(part, context), context)]
    return [_read(part, context) for part in parts]


@reads(remove_budget)
def read_budget_removal(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if not (whole.has("budget") and whole.has("drops_budget")):
        return []
    words = (
        ""
        if whole.has("overall")
        else whole.words("{drops_budget}|{budget_wording}", cutting=whole.times)
    )
    if not words:
        return [Call({})]
    return [
        Call(
            {
                "category": category_named(words, context)
                or listed_category(words, "expense")
                or words
            }
        )
    ]


def _is_an_occasions(whole: Part) -> bool:
    """As in "lunch with Bob tomorrow, budget 50"."""
    *earlier, last = whole.stretches()
    is_dated = any(each.times and each.subject and not each.has("budget") for each in earlier)
    return is_dated and last.has("bare_budget") and not TERMS["month"].search(whole.clause.folded)


def _corrected(whole: Part, context: Context) -> list[Reading]:
    """Another amount for the budget that the last sentence set."""
    latest = [turn for turn in context.memory.session.turns() if turn.latest]
    if [turn.tool for turn in latest] != [set_budget.name] or len(whole.amounts) != 1:
        return []
    if whole.times or whole.words("{pivot}|{edit_wording}"):
        return []
    args = latest[0].args | money_args(whole.amounts[0], context)
    call = Call(args, leans=whole.clause.previous is not None)
    return [currency_question(args, whole, context) or call]


def _is_known(category: str | None, context: Context) -> bool:
    return category is not None and category_named(category, context) is not None


def _parts(whole: Part, context: Context) -> list[Part]:
    """One for each category of "food budget 400, transport 100"."""
    parts = [whole]
    for amount in () if whole.clause.answer else whole.amounts[:-1]:
        head, tail = parts[-1].before(amount.span.end), parts[-1].after(amount.span.end)
        separators = tail.before(tail.amounts[0].span.start).find("{comma}|{conjunction}")
        if separators:
            head, tail = parts[-1].before(separators[-1].start), parts[-1].after(separators[-1].end)
        if _category(tail, context) not in (None, _category(head, context)):
            parts[-1:] = [head, tail]
    return parts


def _category(part: Part, context: Context) -> str | None:
    """Goods stand for their category, and any other name is a category of the user's own."""
    stretches = [
        stretch for stretch in part.stretches() if stretch.amounts or stretch.has("budget")
    ]
    said = (stretch.words("budget_wording", cutting=part.times) for stretch in stretches or [part])
    words = next(filter(None, said), None)
    if part.has("overall"):
        return None
    if not words:  # 医疗这块儿，每月预算1500
        topic = part.before(stretches[0].span.start).subject if stretches else ""
        named = (word.category for word in find_words(topic) if word.rank == Rank.names)
        return next(named, None)
    known = category_named(words, context) or listed_category(words, "expense")
    # Chinese names the category first, so what follows the amount is a remark: 定2200 不能再多了.
    is_remark = (
        part.amounts and part.has("han") and words in part.after(part.amounts[0].span.end).text
    )
    return known or (None if is_remark else words)


def _read(part: Part, context: Context) -> Reading:
    category = _category(part, context)
    args: Args = {"category": category} if category else {}
    amounts = part.amounts
    if part.clause.answer or part.has("from_to"):
        amounts = amounts[-1:]
    elif part.has("{other_period}|{by_amount}"):
        return Question(args, text=context.say("ask.monthly"), expects="money", resume=part.text)
    if len(amounts) != 1:
        return Question(args, text=context.say("ask.budget"), expects="money", resume=part.text)
    args |= money_args(amounts[0], context)
    is_new_category = category is not None and not _is_known(category, context)
    is_plain = part.has("sets_budget") and len(key_of(category or "")) <= _MOST_NAME_TOKENS
    leans = part.has("bare_budget") and bool(part.clause.previous and part.clause.previous.times)
    call = Call(args, confirm=is_new_category and not is_plain, leans=leans)
    return currency_question(args, part, context) or call
