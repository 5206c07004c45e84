"""Choosing, naming and learning categories."""

from functools import cache, lru_cache
from itertools import chain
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

LONGEST_CATEGORY = 40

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
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_CATEGORY),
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


def payee_in(note: str) -> str:
    """The shop or the person that a note names, in the note's own spelling."""
    shops = (word.span for word in find_words(note) if word.rank == Rank.shops)
    folded = fold(note)
    said = (s for s in TERMS.spans("payee", folded) if not TERMS["not_a_payee"].match(s.of(folded)))
    named = next(chain(said, shops), None)
    return named.of(note).strip() if named else ""


def lessons_in(context: Context) -> dict[str, str]:
    """Words and their categories. The user keeps free text in the same memory, and may edit it."""
    return {
        words: category.strip()
        for words, category in context.memory.preference.items().items()
        if not words.startswith("habit:") and 0 < len(category.strip()) <= LONGEST_CATEGORY
    }


def teach(payee: str, note: str, category: str, context: Context) -> None:
    """Remember the category for the payee or, where there is none, for all the note's words."""
    words = payee or payee_in(note) or note
    if key_of(words):
        context.memory.preference.put(lesson_for(words, context) or words, category)


def lesson_for(words: str, context: Context) -> str | None:
    """These words as they were spelled when they were taught."""
    return next((each for each in lessons_in(context) if _spaced(each) == _spaced(words)), None)


class Lessons:
    """What corrections have taught, read once for any number of notes."""

    def __init__(self, context: Context) -> None:
        taught = lessons_in(context)
        self._taught = {_spaced(words): category for words, category in taught.items()}

    def category_of(self, note: str) -> str | None:
        if not self._taught:
            return None
        words = _spaced(note)
        known = [key for key in self._taught if key in words]
        if not known and len(note) > 1 and words.strip():
            known = [key for key in self._taught if words in key]  # the payee alone
            known = [] if known and find_words(note) else known
        return self._taught[max(known, key=len)] if known else None


@lru_cache(4096)
def _spaced(words: str) -> str:
    return f" {' '.join(key_of(words))} "


def taught_category(note: str, context: Context) -> str | None:
    return Lessons(context).category_of(note)


def listed_category(note: str, kind: Kind, *, typed: bool = True) -> str | None:
    """Only what was `typed` is searched for slips of the finger."""

    def fitting(words: list[Word]) -> list[Word]:
        return [word for word in words if word.category in (*_FOR_KIND[kind], OTHER)]

    words = fitting(find_words(note)) or (fitting(find_misspelt(note)) if typed else [])
    if len({word.category for word in words}) > 1:
        return max(words, key=lambda word: _weight(word, fold(note))).category
    return words[0].category if words else None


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
