"""Choosing, naming and learning categories."""

from functools import cache
from typing import Annotated, get_args

from pydantic import AfterValidator, StringConstraints, ValidationInfo

from retinue_agents.kit import Context
from retinue_agents.language.data import word_list
from retinue_agents.language.text import Language, fold
from retinue_agents.ledger.tables import Kind
from retinue_agents.ledger.terms import TERMS
from retinue_agents.ledger.vocabulary import Rank, Word, find_misspelt, find_words, key_of

OTHER = "other"
EARNINGS = ("salary", "bonus", "reimbursement")
SPENDING = (
    *("food", "groceries", "transport", "shopping", "housing", "utilities"),
    *("health", "entertainment", "education", "travel", "gifts"),
)
BUILT_IN = (*SPENDING, *EARNINGS, OTHER)

_FOR_KIND: dict[Kind, tuple[str, ...]] = {
    "expense": SPENDING,
    "refund": SPENDING,
    "income": (*EARNINGS, "gifts"),
    "transfer": (),
}
_CONFIDENT = 0.6
_EXAMPLES_PER_LANGUAGE = 6


def label_of(category: str, context: Context) -> str:
    return context.say(f"category.{category}") if category in BUILT_IN else category


def _canonical(name: str, info: ValidationInfo) -> str:
    """A built-in category may be given by its label, in any language."""
    assert isinstance(info.context, Context)
    say = info.context.phrases.say
    labels = {
        fold(say(language, f"category.{category}")): category
        for category in BUILT_IN
        for language in get_args(Language)
    }
    return labels.get(fold(name), name)


Category = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40),
    AfterValidator(_canonical),
]


def choose_category(note: str, kind: Kind, context: Context, said: str = "") -> str:
    """By what corrections taught, then by the word lists, then by meaning.

    `said` holds words that the note leaves out and that may still give a hint, such as "ate".
    """
    return (
        taught_category(note, context)
        or listed_category(note, kind)
        or listed_category(said, kind)
        or _category_by_meaning(note, kind, context)
        or OTHER
    )


def teach(note: str, category: str, context: Context) -> None:
    """Remember the category for the note's payee or, where it names none, for all its words."""
    payee = TERMS["payee"].search(fold(note))
    if key := " ".join(key_of(payee[0] if payee else note)):
        context.memory.preference.put(key, category)


def taught_category(note: str, context: Context) -> str | None:
    taught, words = context.memory.preference.items(), f" {' '.join(key_of(note))} "
    known = [key for key in taught if f" {key} " in words]
    if not known and len(note) > 1 and words.strip() and not find_words(note):
        known = [key for key in taught if words in f" {key} "]  # the payee alone
    return taught[max(known, key=len)] if known else None


def listed_category(note: str, kind: Kind) -> str | None:
    def fitting(words: list[Word]) -> list[Word]:
        return [word for word in words if word.category in (*_FOR_KIND[kind], OTHER)]

    folded = fold(note)
    words = fitting(find_words(note)) or fitting(find_misspelt(note))
    return max(words, key=lambda word: _weight(word, folded)).category if words else None


def _weight(word: Word, folded: str) -> tuple[int, ...]:
    """What was bought counts for more than where or why, and a compound's last word for most.

    Anything at all may be a gift, so that word outweighs the rest.
    """
    before = folded[: word.span.start]
    rank = min(word.rank, Rank.goods)
    if TERMS["purpose"].search(before):
        rank = min(rank, Rank.shops)
    is_gift = word.category == "gifts" and word.rank >= Rank.goods
    depth = len(TERMS.spans("preposition", before))
    return is_gift, rank, -depth, word.category != OTHER, word.span.end


def _category_by_meaning(note: str, kind: Kind, context: Context) -> str | None:
    if not note or _FOR_KIND[kind] != SPENDING:
        return None
    weights = context.meaning.weigh(note, _examples())
    return next((category for category, weight in weights.items() if weight >= _CONFIDENT), None)


@cache
def _examples() -> dict[str, list[str]]:
    """The first goods of each list are its most typical. Names and vague words are "other"."""
    examples: dict[str, list[str]] = {category: [] for category in (*SPENDING, OTHER)}
    for language in get_args(Language):
        lists = word_list(f"categories_{language}")
        for category, words in examples.items():
            words += lists[category]["goods"].split(", ")[:_EXAMPLES_PER_LANGUAGE]
        examples[OTHER] += lists[OTHER]["hints"].split(", ")
    return examples
