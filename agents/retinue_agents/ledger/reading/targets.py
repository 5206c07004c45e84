"""Finding the recorded transactions that a sentence means."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from retinue_agents.kit import Args, Call, Choice, Context, Question, Reading, RefusalError
from retinue_agents.language.money import Amount
from retinue_agents.language.small_talk import trimmed
from retinue_agents.language.text import fold
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.queries import query_transactions
from retinue_agents.ledger.reading.days import periods_in
from retinue_agents.ledger.reading.labels import category_named, left_out_in, named_kind
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.values import bounds_in
from retinue_agents.ledger.search import Search
from retinue_agents.ledger.tables import Transaction
from retinue_agents.ledger.vocabulary import Rank, find_words

_LONGEST_NAME = 100
_MOST_CHOICES = 5
_MOST_CANDIDATES = 30


def subject_of(target: Part) -> str:
    cuts = [*target.times, *target.find("{leaves_out}|{amount_limit}")]
    return trimmed(target.words("{edit_wording}|{not_in_note}", cutting=cuts))


def written(context: Context, *, latest_only: bool) -> list[Entry]:
    """What this conversation, or its last writing sentence, recorded or changed. Newest first."""
    ids = [
        entry["id"]
        for turn in context.memory.session.turns()
        if turn.latest or (not latest_only and turn.tool != query_transactions.name)
        for entry in turn.result.get("transactions", [turn.result])
        if "id" in entry
    ]
    rows = (context.db.get(Transaction, id_) for id_ in dict.fromkeys(reversed(ids)))
    return [Entry.of(row) for row in rows if row]


def find_entries(target: Part, old: Sequence[Amount], context: Context) -> list[Entry]:
    """Those that fit the target's words and one of the `old` amounts, newest first."""
    whole, recent = Part.of(target.clause), written(context, latest_only=True)
    words, periods = subject_of(target), periods_in(target, context)
    is_unclear = any(target.cut(*span).has("last_one") for span in target.find("leaves_out"))
    if len(words) > _LONGEST_NAME or is_unclear:
        return []
    bounds = bounds_in(target, context)
    old = () if bounds else old
    search = Search(
        period=periods[0] if periods else None,
        kind=named_kind(target) if target.has("kind_noun") else None,
        claim="owed" if target.has("claimable") else None,
        amounts=tuple(amount.value for amount in old),
        without=left_out_in(target, context),
        **bounds,
    )
    if not (words or search.period or search.claim or old or bounds):
        if whole.has("everything") or search.without:
            return search.entries(context) if whole.has("money_word") else []
        if recent and not search.kind:
            return recent[:1] if whole.has("last_one") else recent
        return _last_recorded(search, context) if whole.has("money_word") else []
    found = _named(words, search, None if whole.has("every_one") else _MOST_CANDIDATES, context)
    # Among unread words, a note's name may be of what is to stay: "all but the hotel".
    if not (found or search.period or bounds or target.has("{every_one}|{leaves_out}|{spares}")):
        found = [
            e for e in written(context, latest_only=False) if e.note and fold(e.note) in fold(words)
        ]
    entries = [entry for entry in found if not old or entry.amount in search.amounts]
    if whole.has("last_one"):
        return entries[:1]
    just_now = [entry for entry in entries if entry in recent]
    return just_now if just_now and whole.has("{hesitation}|{just_now}") else entries


def _named(words: str, search: Search, limit: int | None, context: Context) -> list[Entry]:
    if not words:
        return search.entries(context, limit)
    if entries := replace(search, text=words).entries(context, limit):
        return entries
    if category := category_named(words, context):
        return replace(search, category=category).entries(context, limit)
    # Chinese has no spaces: 星巴克咖啡 must find a note that says 咖啡，星巴克.
    known = [word.span.of(words) for word in find_words(words) if word.rank > Rank.hints]
    is_all_known = len("".join(known)) == len(words)
    return replace(search, text=" ".join(known)).entries(context, limit) if is_all_known else []


def _last_recorded(search: Search, context: Context) -> list[Entry]:
    rows = (
        select(Transaction)
        .where(*search.conditions(context))
        .order_by(col(Transaction.serial).desc())
    )
    return [Entry.of(row) for row in context.db.exec(rows.limit(1))]


def act_on(entries: list[Entry], args: Args, whole: Part, context: Context) -> list[Reading]:
    """One record is changed at once, many need a yes, and a doubt about which is a question."""
    if not entries:
        if whole.has("money_word") or any(amount.explicit for amount in whole.amounts):
            raise RefusalError(context.say("not_found"))
        return []
    if len(entries) == 1:
        return [Call({"id": entries[0].id} | args, confirm=not args and whole.has("leaves_out"))]
    if whole.has("every_one"):
        return [Call({"id": [entry.id for entry in entries]} | args, confirm=True)]
    if whole.has("duplicate") and len({e.describe(context) for e in entries[:2]}) == 1:
        return [Call({"id": entries[0].id} | args)]
    choices = [Choice(e.describe(context), {"id": e.id}) for e in entries[:_MOST_CHOICES]]
    return [Question(args, text=context.say("ask.which"), expects="choice", choices=tuple(choices))]
