"""The items of a list: one to a line, or after a heading with commas between."""

import re

_BULLET = re.compile(r"[ \t]*[-*+] (\[[ xX]\] )?")
_ON_ONE_LINE = re.compile(r"[^:：\n]{0,40}(?:\blist|清单) ?[:：] ?([^\n]*)", re.IGNORECASE)
_COMMA = re.compile(r"[,;] ?|[，、；]")
_AND = re.compile(rf"\band\b|[和跟与]|{_COMMA.pattern}", re.IGNORECASE)


def with_addition(text: str, line: str) -> str:
    """A list goes on as a list. Any other text gets a new paragraph."""
    kept = text.rstrip("\r\n")
    if (inline := _ON_ONE_LINE.fullmatch(kept)) and not line.startswith("#"):
        comma = _COMMA.search(inline[1])
        usual = "、" if "清单" in kept else ", "
        return f"{kept}{(comma[0] if comma else usual) if inline[1] else ''}{line}\n"
    item = _BULLET.match(kept.rpartition("\n")[2])
    if item and not line.startswith("#") and not _BULLET.match(line):
        line = re.sub(r"\[[xX]\]", "[ ]", item[0]) + line
    gap = "\n" if item and _BULLET.match(line) else "\n\n"
    return f"{kept}{gap if kept else ''}{line}\n"


def without_items(text: str, items: str) -> str | None:
    """ "mac and cheese" is one item if the list has it so, and else two. None if one is missing."""
    if (rest := _without_item(text, items)) != text:
        return rest
    for item in filter(None, map(str.strip, _AND.split(items))):
        if (shorter := _without_item(rest, item)) == rest:
            return None
        rest = shorter
    return rest if rest != text else None


def _without_item(text: str, item: str) -> str:
    """Only a whole item goes: "milk" leaves "oat milk"."""
    words, comma = re.escape(item), f"(?:{_COMMA.pattern})"
    ways = (
        rf"^(?:{_BULLET.pattern})?{words}[ \r]*(?:\n|\Z)",
        rf"{comma}{words}(?={comma}|[ \r.。]*$)",
        rf"(?:(?<=[:：])|(?<=: )|^){words}(?:{comma}|(?=[ \r.。]*$))",
    )
    return re.sub("|".join(ways), "", text, count=1, flags=re.IGNORECASE | re.MULTILINE)
