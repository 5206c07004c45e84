"""Answering a bare question, such as "what's the wifi password?", from the user's notes."""

from retinue_agents.documents.text_outline import shortened
from retinue_agents.general.terms import TERMS
from retinue_agents.kit import Clause, Context
from retinue_agents.language.small_talk import content_words
from retinue_agents.language.text import fold

_MOST_WORDS = 6
_MOST_SHOWN = 3
_PASSAGE_LENGTH = 300


def noted_about(clause: Clause, context: Context) -> str:
    """The passages that hold every word of its subject. A looser match would be noise."""
    if clause.mood != "question" and not TERMS["looking"].search(clause.folded):
        return ""
    words = content_words(TERMS["asking"].sub(" ", clause.folded))
    if not 0 < len(words) <= _MOST_WORDS:
        return ""
    search = {"query": " ".join(words), "by_meaning": False}
    try:
        hits = context.colleagues.request("notes.search_notes", search)["hits"]
    except Exception:  # noqa: BLE001  Notes on an unplugged drive must not end all conversation.
        return ""
    texts = [hit["text"] for hit in hits if all(_holds(hit["text"], word) for word in words)]
    lines = [f"· {shortened(text, _PASSAGE_LENGTH)}" for text in texts[:_MOST_SHOWN]]
    return "\n".join([context.say("noted"), *lines]) if lines else ""


def _holds(text: str, word: str) -> bool:
    """Chinese has no spaces to tell its words by, so each character counts by itself."""
    parts = [word.removesuffix("s")] if word.isascii() else word
    return all(part in fold(text) for part in parts)
