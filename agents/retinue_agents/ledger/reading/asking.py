"""Reading a question about the ledger."""

from dataclasses import replace
from datetime import timedelta

from retinue_agents.kit import Args, Call, Clause, Context, Reading, reads
from retinue_agents.language.numbers import parse_number
from retinue_agents.language.text import Span, without
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.budgets import month_of
from retinue_agents.ledger.categories import EARNINGS, OTHER, choose_category, taught_category
from retinue_agents.ledger.entries import SHOWN
from retinue_agents.ledger.filters import whole_ledger
from retinue_agents.ledger.queries import Focus, query_transactions
from retinue_agents.ledger.reading.days import Day, day_question, periods_in, unread_time
from retinue_agents.ledger.reading.details import accounts_named, tags_in
from retinue_agents.ledger.reading.labels import category_named, left_out_in, named_kind
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.values import bounds_in
from retinue_agents.ledger.tables import Kind
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.vocabulary import Rank, find_words

# Each has a term `asks_<focus>` in rules.yaml. The first that occurs decides.
_FOCUSES: tuple[Focus, ...] = (
    "budget",
    "payees",
    "tags",
    "categories",
    "largest",
    "average",
    "net",
    "latest",
    "list",
)
_LATELY = timedelta(days=29)
_LONGEST_SUBJECT = 30
_SUBJECTS = ("category", "text", "without", "tag", "account")


@reads(query_transactions)
def read_queries(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if whole.has("asks_owed"):
        return [Call(_days(whole_ledger(context)) | {"claim": "owed", "focus": "list"})]
    focus: Focus = next((focus for focus in _FOCUSES if whole.has(f"asks_{focus}")), "total")
    filters = _filters(whole, focus, context)
    if whole.has("follow_up") and not whole.has("own_money"):
        return _followed_up(whole, filters, context)
    if not _is_about_own_money(whole, filters):
        return []
    args: Args = filters | _listing(whole, focus, filters)
    if spans := TERMS.spans("by_month", clause.folded):
        args["focus"] = "average" if focus == "total" else args["focus"]
        whole = Part.of(replace(clause, text=without(clause.text, spans)))  # it is not a repeat
    if words := unread_time(whole, context):
        return [day_question(args, Day(problem="no_such_day", words=words), whole, whole, context)]
    periods = _periods(whole, context) or [_usual_period(whole, args, context)]
    # "How much last month, and how many" is one question.
    leans = clause.previous is not None and not (whole.times or filters or whole.has("asks_budget"))
    asked = [_days(period) | args for period in periods]
    if len(periods) == 2 and whole.has("asks_comparison"):
        asked[0]["against"] = _days(periods[1])
    return [Call(a | more, leans=leans) for more in _each_subject(whole, context) for a in asked]


def _each_subject(whole: Part, context: Context) -> list[Args]:
    """As in "food and transport": each gets its own answer."""
    cuts = [*whole.times, *whole.find("leaves_out")]
    joints = whole.find("joins_subjects")
    sides = whole.stretches("joins_subjects")
    subjects = [_subject(side, cuts, context) for side in sides] if joints else []
    subjects = [{"category": None, "text": None} | each for each in subjects if each]
    is_one_name = any(w.span.overlaps(j) for j in joints for w in find_words(whole.text))
    return subjects if len(subjects) > 1 and not is_one_name else [{}]


def _listing(whole: Part, focus: Focus, filters: Args) -> Args:
    match = TERMS["how_many_rows"].search(whole.clause.folded)
    number = match and parse_number(next(filter(None, match.groups())))
    limit = min(int(number or SHOWN), SHOWN)
    ranked = {"focus": "list", "kind": filters.get("kind", "expense")}
    if whole.has("asks_smallest"):
        return ranked | {"order": "smallest", "limit": limit if number else 1}
    if focus == "largest" and number:
        return ranked | {"order": "largest", "limit": limit}
    return {"focus": focus, "limit": limit}


def _days(period: Period) -> Args:
    return {"from": period.first, "to": period.last}


def _periods(asked: Part, context: Context) -> list[Period]:
    """Each gets its own answer. A question that names none shares that of the one before."""
    periods = periods_in(asked, context)
    previous = asked.clause.previous
    if not periods and previous and Part.of(previous).has("how_much"):
        return periods_in(Part.of(previous), context)
    if asked.has("asks_comparison") and len(periods) == 1 and not asked.has("amount_limit"):
        month = month_of(context.today)
        # "More this month than last" leaves out the second "month".
        earlier = month_of(month.first - timedelta(days=1))
        periods = [month, earlier if periods == [month] and asked.has("than_last") else periods[0]]
    begun = [period for period in periods if period.first <= context.today]
    return list(dict.fromkeys(begun or periods))


def _followed_up(whole: Part, filters: Args, context: Context) -> list[Reading]:
    """After a question, "and last month?" or "what about taxis?" changes one thing in it."""
    turns, periods = context.memory.session.turns(), periods_in(whole, context)
    if not turns or turns[-1].tool != query_transactions.name or not (filters or periods):
        return []
    if not filters and whole.words("question_wording", cutting=whole.times):
        return []
    args = turns[-1].args | (dict.fromkeys(_SUBJECTS) | filters if filters else {})
    args |= {"against": None} if periods else {}
    return [Call(args | (_days(periods[0]) if periods else {}))]


def _is_about_own_money(whole: Part, filters: Args) -> bool:
    if whole.has("{price_inquiry}|{no_money_spent}|{advice}|{someone_elses_budget}"):
        return False
    if whole.clause.addressed or whole.has("{own_money}|{asks_budget}"):
        return True
    if (
        whole.times
        and whole.has("{how_much}|{asks_comparison}")
        and not whole.words("question_wording", cutting=whole.times)
    ):
        return True
    # "How much was lunch yesterday" is about a record, and "how much is lunch" is not.
    return bool(filters) and (bool(whole.times) or whole.has("looks_back"))


def _filters(whole: Part, focus: Focus, context: Context) -> Args:
    tags, cuts = tags_in(whole, context)
    accounts = accounts_named(whole, context)
    cuts += [span for _, span in accounts] + whole.find("{asks_payees}|{asks_tags}")
    filters = _subject(whole, cuts + whole.find("leaves_out"), context) | bounds_in(whole, context)
    if left_out := left_out_in(whole, context):
        filters["without"] = left_out
    filters |= ({"tag": tags[0]} if tags else {}) | (
        {"account": accounts[0][0]} if accounts else {}
    )
    if focus == "budget":
        return {"category": filters["category"]} if "category" in filters else {}
    kind: Kind | None = None if whole.has("asks_net") else named_kind(whole)
    if filters.get("category") in EARNINGS:
        kind = "income"
    return filters | ({"kind": kind} if kind else {})


def _subject(whole: Part, cuts: list[Span], context: Context) -> Args:
    """A category's name asks about all of it, and anything else about the notes that hold it."""
    words = whole.words("question_wording", cutting=[*whole.times, *cuts]).lstrip("#")
    if not words:
        return {}
    if category := category_named(words, context):
        return {"category": category}
    known = [word for word in find_words(words) if word.rank > Rank.hints]
    if not known:
        is_subject = whole.has("names_subject") and len(words) <= _LONGEST_SUBJECT
        is_taught = taught_category(words, context) is not None
        return {"text": words} if is_subject or is_taught else {}
    named = [word.category for word in known if word.rank == Rank.names]
    args: Args = {"category": named[0]} if named else {}
    if narrow := [word for word in known if word.rank < Rank.names]:
        args["text"] = narrow[-1].span.of(words)
        category = choose_category(args["text"], "expense", context)
        if narrow[-1].rank == Rank.goods and category != OTHER:
            args.setdefault("category", category)
    return args


def _usual_period(whole: Part, args: Args, context: Context) -> Period:
    month = month_of(context.today)
    names_shop = ("text" in args and "category" not in args) or "tag" in args
    if args["focus"] == "budget":
        return month
    if args["focus"] == "latest" or names_shop or whole.has("{ever}|{recent_rows}"):
        return Period(whole_ledger(context).first, month.last)
    return Period(context.today - _LATELY, context.today) if whole.has("lately") else month
