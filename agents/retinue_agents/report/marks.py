"""Where the figures stand in a report. The saved Markdown has no trace of this."""

import re
from difflib import SequenceMatcher

FIGURE_ADDRESS = "#figure-"

# Control characters, which `plain` keeps out of the user's text.
_FIGURE = re.compile("\x02([^\x02\x03]*)\x03([0-9]+)\x04")


def marked(text: str, number: int) -> str:
    return f"\x02{text}\x03{number}\x04"


def unmarked(text: str) -> str:
    return _FIGURE.sub(r"\1", text)


def with_links(markdown: str, original: str) -> str:
    """Each figure as a link, on the lines that the user has left as `original` had them."""
    lines, originals = markdown.splitlines(), original.splitlines()
    matcher = SequenceMatcher(None, lines, list(map(unmarked, originals)), autojunk=False)
    for here, there, count in matcher.get_matching_blocks():
        lines[here : here + count] = originals[there : there + count]
    return _FIGURE.sub(rf"[\1]({FIGURE_ADDRESS}\2)", "\n".join(lines))
