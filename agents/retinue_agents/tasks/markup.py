"""Markdown that both recipes write."""

from collections.abc import Iterable, Sequence

from retinue_agents.documents.markdown import plain


def table(heads: Sequence[str], rows: Iterable[Sequence[str]], *, texts: int) -> str:
    """The first `texts` columns hold words, and the rest figures."""
    rule = ["---" if place < texts else "---:" for place in range(len(heads))]
    head, *body = (map(plain, row) for row in (heads, *rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *body))
