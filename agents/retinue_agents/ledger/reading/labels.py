"""The kind and the category that a sentence names."""

from itertools import chain

from sqlmodel import text

from retinue_agents.kit import Context
from retinue_agents.language.text import Span, fold
from retinue_agents.ledger.categories import BUILT_IN, EARNINGS
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.tables import Kind
from retinue_agents.ledger.vocabulary import Rank, find_words, key_of

# Terms of rules.yaml. The first that occurs decides.
_SIGNS_OF_KIND: dict[str, Kind] = {
    "to_be_claimed": "expense",
    "repaid": "income",
    "refund": "refund",
    "paid_in": "income",
    "own_transfer": "transfer",
    "received": "income",
    "paid_out": "expense",
    "earnings": "income",
}
_NAMES_OF_KIND: tuple[Kind, ...] = ("refund", "income", "transfer", "expense")
# Plain SQL, since this runs for every purchase and building it costs more than running it.
_OWN_CATEGORY = text(
    "SELECT category FROM ledger_transaction WHERE category IN (:typed, :lower, :capital)"
    " UNION ALL SELECT category FROM ledger_budget WHERE category IN (:typed, :lower, :capital)"
    " LIMIT 1"
)


def kind_of(part: Part) -> Kind | None:
    """None for money moved with no word of where to: it may or may not have been spent."""
    for term, kind in _SIGNS_OF_KIND.items():
        if part.has(term):
            return kind
    if any(amount.signed == "+" for amount in part.amounts[:1]):
        return "income"
    if part.has("moved") and not part.words("not_in_note", "moved", cutting=part.times):
        return None
    is_earned = any(word.category in EARNINGS and word.rank for word in find_words(part.subject))
    return "income" if is_earned else "expense"


def named_kind(part: Part) -> Kind | None:
    return next((kind for kind in _NAMES_OF_KIND if part.has(f"{kind}_name")), None)


def category_named(words: str, context: Context) -> str | None:
    """The built-in or own category whose name is just these words."""
    for word in find_words(words):
        if word.rank == Rank.names and key_of(word.span.of(words)) == key_of(words):
            return word.category
    return own_category(words, context)


def own_category(name: str, context: Context) -> str | None:
    """The user's own category of that name, if a transaction or a budget has it."""
    if not name or fold(name) in BUILT_IN:
        return None
    spellings = {"typed": name, "lower": fold(name), "capital": name.capitalize()}
    own: str | None = context.db.scalar(_OWN_CATEGORY, spellings)
    return own


def stated_category(part: Part, context: Context) -> tuple[str, Span] | None:
    """A category given outright, as in "under gifts" or "category pets", and where."""
    for marker in part.find("category_marker"):
        rest = part.after(marker.end)
        name = next((rest.before(span.start) for span in rest.find("end_of_name")), rest)
        if part.cut(*marker).text == "#":
            name = next(
                (name.before(span.end) for span in part.after(marker.start).find("tag")), name
            )
        words = name.words("category_word")
        # With #, a name that is no category yet is a tag.
        is_plain = part.cut(*marker).has("category_word") and part.cut(*marker).text != "#"
        if words and (category := category_named(words, context) or (is_plain and words)):
            return category, Span(marker.start, name.span.end)
    return None


def left_out_in(part: Part, context: Context) -> list[str]:
    """The categories or words after "except" or 除了."""
    lists = (part.cut(*span).stretches("joins_subjects") for span in part.find("leaves_out"))
    names = (each.words("leaving_wording") for each in chain(*lists))
    return [category_named(name, context) or name for name in names if name]
